"""This module ends games. Whatever ends one, it goes through `finish`."""

from bot.enums import Forgiveness, GameChange, GameKind, JobKind, Outcome
from bot.services.common import calendar, listeners
from bot.storage import Db, contests, forgiven_days, games, jobs, outages, places
from bot.storage.forgiven_days import EVERYONE
from bot.storage.games import GameRow
from bot.storage.jobs import Job


def finish(db: Db, game: GameRow, outcome: Outcome, timestamp: float) -> GameRow:
    place, now = places.get(db, game.place_id), int(timestamp)
    day = game.number if game.kind == GameKind.DAILY else calendar.today(place, now)
    finished_ms = max(game.started_ms, round(timestamp * 1000))  # a job knows only the second
    game = games.update(
        db,
        game.id,
        outcome=outcome,
        finished_ms=finished_ms,
        day=day,
        season=game.season or place.season_on(day or 0),
    )
    jobs.cancel(db, JobKind.END_DAILY, place.id, game.id)
    return listeners.game_changed(db, game, GameChange.FINISHED, now)


def end_if_overdue(db: Db, game: GameRow, now: int) -> GameRow:
    """End a game whose deadline has passed, so that it holds even if the scheduler is behind."""
    if game.outcome or game.is_open(now):
        return game
    contest = contests.get(db, game.contest_id) if game.contest_id else None
    closed_early = contest and contest.deadline > (game.deadline or 0)
    return finish(db, game, Outcome.STOPPED if closed_early else timeout_outcome(db, game), now)


def timeout_outcome(db: Db, game: GameRow) -> Outcome:
    """Return how an overdue game ends. An outage makes it no loss, unless it was one already."""
    day = game.number or 0
    forgiven = forgiven_days.between(db, game.place_id, EVERYONE, day, day).get(day)
    interrupted = forgiven == Forgiveness.OUTAGE or outages.was_offline(db, game.deadline or 0)
    return Outcome.INTERRUPTED if interrupted and not game.cheated else Outcome.TIMED_OUT


def end_daily_step(db: Db, job: Job, now: int) -> Job | None:
    """End a daily at its deadline, which a change of time zone may have moved."""
    game = games.get(db, job.subject_id)
    if game is None or end_if_overdue(db, game, now).outcome:
        return None
    return job.again_at(game.deadline or now)
