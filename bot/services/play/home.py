"""Where a player stands: today's dailies, and their other games under way."""

from typing import NamedTuple

from bot.engine import GAMES
from bot.services import Caller
from bot.services.common import calendar
from bot.services.play import opening
from bot.services.play.boards import Board, board_of
from bot.services.standings import scoring
from bot.storage import Db, games, places


class Daily(NamedTuple):
    mode: str
    board: Board | None  # None until they begin it
    streak: int


class Home(NamedTuple):
    today: int
    day_ends: int
    dailies: list[Daily]
    under_way: list[Board]


def home(db: Db, caller: Caller) -> Home:
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)

    def daily(mode: str) -> Daily:
        row = games.attempt(db, place.id, caller.id, mode, today)
        streak = scoring.current_streak(db, place.id, caller.id, mode=mode, today=today)
        return Daily(mode, board_of(db, row, caller.id) if row else None, streak)

    others = [board for board in opening.open_boards(db, caller) if board.number != today]
    return Home(today, calendar.end_of(place, today), list(map(daily, GAMES)), others)
