"""Ending games. Whatever ends one, it goes through `finish`."""

from bot.core.codes import GameChange, Outcome
from bot.core.service import calendar, listeners
from bot.core.service.rules import RULES
from bot.core.storage import Db, contests, games, places
from bot.core.storage.games import GameRow


def finish(db: Db, game: GameRow, outcome: Outcome, timestamp: float) -> GameRow:
    place, now = places.get(db, game.place_id), int(timestamp)
    day = RULES[game.kind].day_of(game, calendar.today(place, now))
    finished_ms = max(game.started_ms, round(timestamp * 1000))  # a job knows only the second
    season = game.season or place.season_on(day)
    game = games.update(
        db,
        game.id,
        outcome=outcome,
        finished_ms=finished_ms,
        day=day,
        season=season,
        alternatives=None,
    )
    return listeners.game_changed(db, game, GameChange.FINISHED, now)


def end_if_overdue(db: Db, game: GameRow, now: int) -> GameRow:
    """End a game whose deadline has passed, so that it holds even if the scheduler is behind."""
    if game.outcome or game.is_open(now):
        return game
    contest = contests.get(db, game.contest_id)
    closed_early = contest and contest.deadline > (game.deadline or 0)
    return finish(db, game, Outcome.STOPPED if closed_early else timeout_outcome(db, game), now)


def timeout_outcome(db: Db, game: GameRow) -> Outcome:
    return Outcome.TIMED_OUT if game.cheated else RULES[game.kind].timeout_outcome(db, game)
