"""Points and streaks, and keeping the tallies in step with the games."""

from bot.engine import MODES
from bot.services.common import calendar
from bot.services.common.change import Change
from bot.storage import Db, games, places, standings
from bot.storage.games import GameRow
from bot.storage.standings import Source
from bot.terms import Kind, Outcome

_ANY_DAY = 2**31


def points(game: GameRow) -> int:
    if not (game.ranked and game.outcome == Outcome.WON):
        return 0
    return max(1, MODES[game.mode].loss_cost - game.turns)


def react(db: Db, game: GameRow, change: Change, now: int) -> None:
    if change is Change.REVISED or (change is Change.FINISHED and _out_of_order(db, game)):
        recount(db, game)
    elif change is Change.FINISHED:
        _count(db, game)


def recount(db: Db, changed: GameRow) -> None:
    """Count again all of that player's games of the same kind and mode."""
    standings.clear_series(db, changed)
    for game in games.same_series(db, changed):
        _count(db, game)


def _out_of_order(db: Db, game: GameRow) -> bool:
    """Whether this is yesterday's daily, finished after today's."""
    latest = games.last_daily(db, game, before=_ANY_DAY) if game.kind == Kind.DAILY else None
    return latest is not None and latest.id != game.id


def _streak_into(db: Db, game: GameRow, day: int) -> int:
    """The streak that a win on `day` would extend."""
    last = games.last_daily(db, game, before=day)
    if last and last.number and last.number >= _last_required_day(db, game.place_id, day):
        return last.streak
    return 0


def current_streak(db: Db, place_id: int, player_id: int, *, mode: str, today: int) -> int:
    return standings.figure(db, place_id, current_streaks(db, place_id, mode, today), player_id)


def current_streaks(db: Db, place_id: int, mode: str, today: int) -> Source:
    yesterday = _last_required_day(db, place_id, today)
    return standings.current_streaks(mode, yesterday, _last_required_day(db, place_id, yesterday))


def _last_required_day(db: Db, place_id: int, day: int) -> int:
    """The day before `day`, passing over any that a change of zone cut short."""
    rest = places.rest_days(db, place_id)
    day -= 1
    while day in rest:
        day -= 1
    return day


def _count(db: Db, game: GameRow) -> None:
    day, season = game.day, game.season
    if day is None or season is None:
        return
    earned = points(game)
    if game.kind == Kind.DAILY:
        before = _streak_into(db, game, day)
        game = games.update(db, game.id, streak=before + 1 if earned else 0)
        standings.set_streak(db, game)
    if game.ranked:
        standings.add(db, game, calendar.periods(day, season).items(), earned)
