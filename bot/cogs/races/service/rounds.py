"""Moving a race from round to round, and keeping its result right afterwards."""

from bot.cogs.badges.service import awarding
from bot.cogs.races import codes, storage
from bot.cogs.races.storage import Race, Round
from bot.core.codes import ContestState, GameChange, Outcome, Priority
from bot.core.service.calendar import MINUTE
from bot.core.service.contests import lifecycle
from bot.core.service.games import vocabulary
from bot.core.service.rules import RULES
from bot.core.storage import Db, contests, games, jobs, outages, posts
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job
from bot.engine import MODES

PAUSE = 10  # seconds between rounds
LONGEST_OUTAGE = 10 * MINUTE  # After this long, the players have gone.

_PAUSE_BEFORE_PODIUM = 5  # seconds


def live(db: Db, race_id: int) -> Contest | None:
    """Return the round that is being played, if there is one."""
    newest = [contests.get(db, each.id) for each in storage.rounds(db, race_id)[-1:]]
    return next((each for each in newest if each and each.closed_at is None), None)


def start(db: Db, contest: Contest, number: int, now: int) -> None:
    """Start a round of a race, with a word that the race hasn't used."""
    race, mode, used = (
        storage.get(db, contest.id),
        MODES[contest.mode],
        storage.secrets(db, contest.id),
    )
    # Dailies play no part in the draw, so it gives nothing away about them.
    if race.list_id:
        mode, puzzle = vocabulary.listed_puzzle(db, contest.word_list, mode.base, race.length, used)
    else:
        puzzle = vocabulary.random_puzzle(db, race.place_id, mode, used)
    nobody = lifecycle.nobody(race.place_id, contest.channel_id, now)
    new = lifecycle.create(db, nobody, codes.ROUND, mode.key, puzzle, race.seconds)
    storage.add_round(db, new, race, number, now * 1000)


def next_round_at(race: Race, ended: Round, closed_at: int) -> int:
    """Return when the next round starts or, after the last one, when the podium comes."""
    is_last = ended.counts and ended.number == race.rounds
    return closed_at + (_PAUSE_BEFORE_PODIUM if is_last else PAUSE)


def on_contest_closed(db: Db, contest: Contest, now: int) -> None:
    if ended := storage.get_round(db, contest.id):
        if now >= contest.deadline and outages.was_offline(db, contest.deadline):
            storage.discount_round(db, ended.id)
            ended = ended._replace(counts=False)
        else:
            storage.note_who_sat_out(db, ended)
        due_at = next_round_at(storage.get(db, ended.race_id), ended, now)
        jobs.schedule(db, Job(codes.NEXT_ROUND, contest.place_id, ended.race_id, due_at))
    elif contest.kind == codes.RACE and contest.state == ContestState.CLOSED:
        # The podium is a new message, since the lobby is far up the channel by now.
        if post := posts.of_contest(db, contest.id):
            posts.set_message(db, post, None)
        _reassess_badges(db, contest.id, contest.winner_id)
        for last in storage.rounds(db, contest.id)[-1:]:
            _clear_countdown(db, last)


def next_round_step(db: Db, job: Job, now: int) -> Job | None:
    """Start the next round, play a spoiled one again, or end the race."""
    contest = contests.get(db, job.subject_id)
    if contest is None or contest.closed_at is not None:
        return None
    race, last = storage.get(db, contest.id), storage.rounds(db, contest.id)[-1]
    number = last.number + 1 if last.counts else last.number
    last_contest = contests.get(db, last.id)
    began = (last_contest.deadline if last_contest else now) - race.seconds
    is_abandoned = all(
        each.has_left or each.sat_out >= storage.IDLE_ROUNDS for each in storage.racers(db, race.id)
    )
    if (
        number > race.rounds
        or is_abandoned
        or outages.longest_since(db, began, now) >= LONGEST_OUTAGE
    ):
        lifecycle.close(db, contest, now)
    elif outages.was_offline(db, now):  # nobody could play it
        return job.again_at(now + PAUSE)
    else:
        start(db, contest, number, now)
        _clear_countdown(db, last)
    return None


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    """Have a race recounted if a game changes after the posts that show it were drawn."""
    if game.kind != codes.ROUND or change is GameChange.MOVED:
        return
    if not (its_round := storage.get_round(db, game.contest_id)):
        return
    if change is GameChange.FINISHED:
        # Only a solve that was sent in time, but handled after the round, changes the standings.
        contest = contests.get(db, its_round.id)
        if not (contest and contest.closed_at and game.outcome == Outcome.WON):
            return
    jobs.schedule(db, Job(codes.RECOUNT_RACE, game.place_id, its_round.race_id))


def recount_step(db: Db, job: Job, now: int) -> None:
    """Draw a race's posts again, and correct its winner."""
    if not (race := contests.get(db, job.subject_id)):
        return
    for each in storage.rounds(db, race.id):
        lifecycle.redraw(db, each.id, Priority.CORRECTION)
    if race.state == ContestState.CLOSED:
        lifecycle.redraw(db, race.id, Priority.CORRECTION)
        winner_id = RULES[race.kind].winner(db, race)
        contests.update(db, race.id, winner_id=winner_id)
        for player_id in {race.winner_id, winner_id}:
            _reassess_badges(db, race.id, player_id)


def _clear_countdown(db: Db, ended: Round) -> None:
    """Have a round's post redrawn once what it counts down to has come."""
    lifecycle.redraw(db, ended.id, Priority.CORRECTION)


def _reassess_badges(db: Db, race_id: int, player_id: int | None) -> None:
    for game_id in storage.game_ids(db, race_id, player_id or 0).values():
        if game := games.get(db, game_id):
            awarding.reassess(db, game)
