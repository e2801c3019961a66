"""This module has what admins do to a tournament, and ends it with its final post."""

from typing import NamedTuple

from bot.engine import LANGUAGES, MODES
from bot.enums import AuditAction, JobKind, OutboxKind, Priority, TournamentState
from bot.errors import Refusal
from bot.services import cards, word_plans
from bot.services.common import Caller, StepwiseRead, audit, calendar
from bot.services.standings import tournament_scores, tournament_tables
from bot.services.standings.tournament_tables import TournamentTable
from bot.storage import Db, games, jobs, places, posts, standings, tournaments
from bot.storage.jobs import Job
from bot.storage.posts import Post
from bot.storage.tournaments import MAX_DAYS as MAX_DAYS
from bot.storage.tournaments import Tournament

MAX_AT_ONCE = 3
MAX_NAME_LENGTH = 40
TEAMS = range(2, 9)
USUAL_DAYS = 7

_FINAL_ROWS = 10


class TournamentOptions(NamedTuple):
    """These are an admin's choices for a new tournament. Whatever is None gets a default."""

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
    tournament_scores.start_next_editions(db, place.id, today)
    if len(tournaments.ending_from(db, place.id, today)) >= MAX_AT_ONCE:
        raise Refusal(
            "This server has {most} tournaments running or planned, which is the limit. Wait for "
            "one to end, or cancel it in `/admin tournament`.",
            most=MAX_AT_ONCE,
        )
    first_day = max(today + 1, options.first_day or 0)
    language = LANGUAGES[options.language or place.language]
    word_plans.check_title(db, caller, options.name, language)
    tournament = tournament_scores.create(
        db,
        place_id=place.id,
        name=_tidy(options.name),
        mode=MODES[options.game or place.usual_game].variant(language).key,
        first_day=first_day,
        last_day=first_day + options.days - 1,
        best=best,
    )
    _changed(db, caller, tournament, AuditAction.TOURNAMENT_CREATED)
    return tournament


def rename(db: Db, caller: Caller, tournament_id: int, name: str) -> None:
    old = tournament_tables.find(db, caller, tournament_id)
    word_plans.check_title(db, caller, name, MODES[old.mode].language)
    renamed = tournaments.update(db, old.id, name=_tidy(name))
    _changed(db, caller, renamed, AuditAction.TOURNAMENT_RENAMED, old_name=old.title)


def set_teams(db: Db, caller: Caller, tournament_id: int, role_ids: list[int], size: int) -> None:
    """Choose a tournament's teams, or none. Once it has started, that is for its next edition."""
    tournament = tournament_tables.find(db, caller, tournament_id)
    has_started = tournament.first_day <= calendar.today(
        places.get(db, caller.place_id), caller.now
    )
    if has_started and not tournament.repeats:
        raise Refusal("This tournament has started, so its teams can't change.")
    if role_ids and len(role_ids) not in TEAMS:
        raise Refusal(
            "Choose {least} to {most} roles, or none for a tournament without teams.",
            least=TEAMS[0],
            most=TEAMS[-1],
        )
    teams = " ".join(map(str, role_ids))
    tournaments.update(db, tournament.id, next_teams=teams, next_team_size=size)
    if not has_started:
        tournaments.update(db, tournament.id, teams=teams, team_size=size)
    _changed(db, caller, tournament, AuditAction.TOURNAMENT_TEAMS)


def set_repeating(db: Db, caller: Caller, tournament_id: int, *, repeats: bool) -> None:
    tournament = _running(db, caller, tournament_id)
    # A first edition loses its number again, since there will be no second.
    edition = max(1, tournament.edition) if repeats or tournament.edition > 1 else 0
    tournaments.update(db, tournament.id, repeats=repeats, edition=edition)
    _changed(db, caller, tournament, AuditAction.REPEAT_ON if repeats else AuditAction.REPEAT_OFF)


def cancel(db: Db, caller: Caller, tournament_id: int) -> None:
    tournament = _running(db, caller, tournament_id)
    tournaments.update(db, tournament.id, state=TournamentState.CANCELLED, repeats=False)
    _changed(db, caller, tournament, AuditAction.TOURNAMENT_CANCELLED)


def end_step(db: Db, job: Job, now: int) -> Job | None:
    """End a tournament once its last puzzle can no longer be played, and post its final table."""
    tournament, place = tournaments.get(db, job.subject_id), places.get(db, job.place_id)
    if tournament is None or tournament.state != TournamentState.RUNNING:
        return None
    today = calendar.today(place, now)
    if today <= tournament.last_day:
        return job.again_at(calendar.end_of(place, tournament.last_day))
    if tournament.repeats:
        tournament_scores.start_next_editions(db, place.id, today)
        cards.refresh(db, place, now)
    if (tournament.mode, tournament.last_day) in games.dailies_in_play(db, place.id):
        return None  # The end of that game schedules this again.
    tournament = tournaments.update(db, tournament.id, state=TournamentState.FINISHED)
    if _award_trophies(db, tournament) and place.recap_channel_id and not place.removed_at:
        where = {"place_id": place.id, "channel_id": place.recap_channel_id}
        post = posts.create(db, kind=OutboxKind.TOURNAMENT, tournament_id=tournament.id, **where)
        posts.enqueue_redraw(db, post, Priority.NEWS)
    return None


def redraw_step(db: Db, job: Job, now: int) -> None:
    """Correct whatever shows a tournament's table: today's card, or its trophies and final post."""
    tournament = tournaments.get(db, job.subject_id)
    if tournament and tournament.state == TournamentState.FINISHED:
        _award_trophies(db, tournament)
        if post := posts.of_tournament(db, tournament.id):
            posts.enqueue_redraw(db, post, Priority.CORRECTION)
    else:
        cards.refresh(db, places.get(db, job.place_id), now)


def final_table(db: Db, post: Post, now: int) -> StepwiseRead[TournamentTable | None]:
    if not (tournament := tournaments.get(db, post.tournament_id)):
        return None
    table = yield from tournament_tables.read(db, tournament, now, _FINAL_ROWS)
    return table._replace(winners=tournaments.count_winners(db, tournament))


def _award_trophies(db: Db, tournament: Tournament) -> bool:
    """Store who has won a finished tournament. Return False if nobody has played in it."""
    source = tournaments.ranking_query(tournament.id)
    top = standings.page(db, tournament.place_id, source, 1, 0)
    teams = tournament_tables.team_rows(db, tournament)
    winning_teams = " ".join(str(team.role_id) for team in teams if team.rank == 1 and team.points)
    top_score = top[0].score if top else 0
    tournaments.update(db, tournament.id, top_score=top_score, winning_teams=winning_teams)
    return bool(top)


def _running(db: Db, caller: Caller, tournament_id: int) -> Tournament:
    tournament = tournament_tables.find(db, caller, tournament_id)
    if tournament.last_day < calendar.today(places.get(db, caller.place_id), caller.now):
        raise Refusal("That tournament is over.")
    return tournament


def _changed(
    db: Db, caller: Caller, tournament: Tournament, action: AuditAction, old_name: str | None = None
) -> None:
    audit.record(db, caller, action, name=tournament.title, old_name=old_name)
    jobs.schedule(db, Job(JobKind.REDRAW_TOURNAMENT, tournament.place_id, tournament.id))


def _tidy(name: str) -> str:
    if tidy := " ".join(name.split())[:MAX_NAME_LENGTH]:
        return tidy
    raise Refusal("A tournament needs a name.")
