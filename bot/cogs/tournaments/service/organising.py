"""What admins do to a tournament, and its end with a final post."""

from typing import NamedTuple

from bot.cogs.history.readers.games import GAMES as REPORTED
from bot.cogs.history.storage import recording
from bot.cogs.plans import service as plans
from bot.cogs.play import storage as play_storage
from bot.cogs.standings import storage as standings_storage
from bot.cogs.tournaments import codes, storage
from bot.cogs.tournaments.codes import TournamentState
from bot.cogs.tournaments.service import scores, tables
from bot.cogs.tournaments.service.tables import TournamentTable
from bot.cogs.tournaments.storage import MAX_DAYS as MAX_DAYS
from bot.cogs.tournaments.storage import Tournament
from bot.core.codes import Priority
from bot.core.service import Caller, StepwiseRead, audit, calendar, listeners
from bot.core.storage import Db, jobs, places, posts
from bot.core.storage.jobs import Job
from bot.core.storage.posts import Post
from bot.engine import LANGUAGES, MODES
from bot.errors import Refusal

MAX_AT_ONCE = 3
MAX_NAME_LENGTH = 40
TEAMS = range(2, 9)
USUAL_DAYS = 7

_FINAL_ROWS = 10


class TournamentOptions(NamedTuple):
    """An admin's choices for a new tournament. Whatever is None gets a default."""

    name: str
    days: int = USUAL_DAYS
    best: int | None = None
    game: str | None = None
    language: str | None = None
    first_day: int | None = None


def usual_best(days: int) -> int:
    """Return how many days count unless the admin says otherwise, which is five in seven."""
    return round(days * 5 / 7)


def create(db: Db, caller: Caller, options: TournamentOptions) -> Tournament:
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    best = options.best or usual_best(options.days)
    if best > options.days:
        raise Refusal(
            "A tournament of {days} days can't count the best {best}. Choose fewer best days.",
            days=options.days,
            best=best,
        )
    scores.start_next_editions(db, place.id, today)
    if len(storage.ending_from(db, place.id, today)) >= MAX_AT_ONCE:
        raise Refusal(
            "This server has {most} tournaments running or planned, which is the limit. Wait for "
            "one to end, or cancel it in `/admin tournament`.",
            most=MAX_AT_ONCE,
        )
    first_day = max(today + 1, options.first_day or 0)
    language = LANGUAGES[options.language or place.language]
    plans.check_title(db, caller, options.name, language)
    game = options.game or place.usual_game
    if game in recording.games_off(db, place.id):
        raise Refusal(
            "That game is turned off. You can turn it on in `/admin import`, where results are "
            "recorded."
        )
    mode = game if game in REPORTED else MODES[game].variant(language).key
    days = range(first_day, first_day + options.days)
    tournament = scores.create(db, place.id, _tidy(options.name), mode, days, best)
    _changed(db, caller, tournament, codes.TOURNAMENT_CREATED)
    return tournament


def rename(db: Db, caller: Caller, tournament_id: int, name: str) -> None:
    old = tables.find(db, caller, tournament_id)
    usual = LANGUAGES[places.get(db, caller.place_id).language]
    plans.check_title(db, caller, name, MODES[old.mode].language if old.dailies else usual)
    renamed = storage.update(db, old.id, name=_tidy(name))
    _changed(db, caller, renamed, codes.TOURNAMENT_RENAMED, old_name=old.title)


def set_teams(db: Db, caller: Caller, tournament_id: int, role_ids: list[int], size: int) -> None:
    """Choose a tournament's teams, or none. Once it has started, that is for its next edition."""
    tournament = tables.find(db, caller, tournament_id)
    has_started = tournament.first_day <= calendar.today_in(db, caller.place_id, caller.now)
    if not tournament.dailies:
        raise Refusal("A tournament on self-reported results has no teams.")
    if has_started and not tournament.repeats:
        raise Refusal("This tournament has started, so its teams can't change.")
    if role_ids and len(role_ids) not in TEAMS:
        raise Refusal(
            "Choose {least} to {most} roles, or none for a tournament without teams.",
            least=TEAMS[0],
            most=TEAMS[-1],
        )
    teams = " ".join(map(str, role_ids))
    storage.update(db, tournament.id, next_teams=teams, next_team_size=size)
    if not has_started:
        storage.update(db, tournament.id, teams=teams, team_size=size)
    _changed(db, caller, tournament, codes.TOURNAMENT_TEAMS)


def set_repeating(db: Db, caller: Caller, tournament_id: int, *, repeats: bool) -> None:
    tournament = _running(db, caller, tournament_id)
    # A first edition loses its number again, since there will be no second.
    edition = max(1, tournament.edition) if repeats or tournament.edition > 1 else 0
    storage.update(db, tournament.id, repeats=repeats, edition=edition)
    _changed(db, caller, tournament, codes.REPEAT_ON if repeats else codes.REPEAT_OFF)


def cancel(db: Db, caller: Caller, tournament_id: int) -> None:
    tournament = _running(db, caller, tournament_id)
    storage.update(db, tournament.id, state=TournamentState.CANCELLED, repeats=False)
    _changed(db, caller, tournament, codes.TOURNAMENT_CANCELLED)


def end_step(db: Db, job: Job, now: int) -> Job | None:
    """End a tournament once its last puzzle can no longer be played, and post its final table."""
    tournament, place = storage.get(db, job.subject_id), places.get(db, job.place_id)
    if tournament is None or tournament.state != TournamentState.RUNNING:
        return None
    today = calendar.today(place, now)
    if today <= tournament.last_day:
        return job.again_at(calendar.end_of(place, tournament.last_day))
    if tournament.repeats:
        scores.start_next_editions(db, place.id, today)
        listeners.today_changed(db, place.id, now)
    if (tournament.mode, tournament.last_day) in play_storage.dailies_in_play(db, place.id):
        return None  # The end of that game schedules this again.
    tournament = storage.update(db, tournament.id, state=TournamentState.FINISHED)
    if _award_trophies(db, tournament) and place.home_channel_id and not place.removed_at:
        post = storage.create_final_post(db, tournament, place.home_channel_id)
        posts.enqueue_redraw(db, post, Priority.NEWS)
    return None


def redraw_step(db: Db, job: Job, now: int) -> None:
    """Correct whatever shows a tournament's table: today's card, or its trophies and final post."""
    tournament = storage.get(db, job.subject_id)
    if tournament and tournament.state == TournamentState.FINISHED:
        _award_trophies(db, tournament)
        if post := storage.final_post(db, tournament.id):
            posts.enqueue_redraw(db, post, Priority.CORRECTION)
    else:
        listeners.today_changed(db, job.place_id, now)


def final_table(db: Db, post: Post, now: int) -> StepwiseRead[TournamentTable | None]:
    if not (tournament := storage.of_final_post(db, post)):
        return None
    table = yield from tables.read(db, tournament, now, _FINAL_ROWS)
    return table._replace(winners=storage.count_winners(db, tournament))


def _award_trophies(db: Db, tournament: Tournament) -> bool:
    """Store who has won a finished tournament. Return False if nobody has played in it."""
    source = storage.ranking_query(tournament.id)
    top = standings_storage.page(db, tournament.place_id, source, 1, 0)
    teams = tables.team_rows(db, tournament)
    winning_teams = " ".join(str(team.role_id) for team in teams if team.rank == 1 and team.points)
    top_score = top[0].score if top else 0
    storage.update(db, tournament.id, top_score=top_score, winning_teams=winning_teams)
    return bool(top)


def _running(db: Db, caller: Caller, tournament_id: int) -> Tournament:
    tournament = tables.find(db, caller, tournament_id)
    if tournament.last_day < calendar.today_in(db, caller.place_id, caller.now):
        raise Refusal("That tournament is over.")
    return tournament


def _changed(
    db: Db, caller: Caller, tournament: Tournament, action: str, old_name: str | None = None
) -> None:
    audit.record(db, caller, action, name=tournament.title, old_name=old_name)
    jobs.schedule(db, Job(codes.REDRAW_TOURNAMENT, tournament.place_id, tournament.id))


def _tidy(name: str) -> str:
    if tidy := " ".join(name.split())[:MAX_NAME_LENGTH]:
        return tidy
    raise Refusal("A tournament needs a name.")
