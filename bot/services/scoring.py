"""Points and streaks, and keeping the tallies in step with the games."""

from bot.engine import MODES
from bot.services import calendar
from bot.storage import Db, games, places, standings
from bot.storage.games import GameRow, Kind, Outcome
from bot.storage.standings import Source

_ANY_DAY = 2**31


def points(game: GameRow) -> int:
    if not (game.ranked and game.outcome == Outcome.WON):
        return 0
    return max(1, MODES[game.mode].loss_cost - len(game.guesses))


def record(db: Db, game: GameRow) -> None:
    """Count a game that has just ended."""
    if game.kind == Kind.DAILY:
        latest = games.last_daily(db, game.place_id, game.player_id, game.mode, _ANY_DAY)
        if latest and latest.id != game.id:  # yesterday's, finished after today's
            recount(db, game)
            return
    _count(db, game)


def recount(db: Db, changed: GameRow) -> None:
    """Count again all of that player's games of the same kind and mode."""
    standings.clear_like(db, changed)
    for game in games.like(db, changed):
        _count(db, game)


def _streak_into(db: Db, place_id: int, player_id: int, mode: str, day: int) -> int:
    """The streak that a win on `day` would extend."""
    last = games.last_daily(db, place_id, player_id, mode, before=day)
    if last and last.number and last.number >= _last_required_day(db, place_id, day):
        return last.streak
    return 0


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
        before = _streak_into(db, game.place_id, game.player_id, game.mode, day)
        game = games.update(db, game.id, streak=before + 1 if earned else 0)
        standings.set_streak(db, game)
    if game.ranked:
        standings.add(db, game, calendar.periods(day, season).items(), earned)
