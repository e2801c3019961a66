"""Reading what /play shows: today's dailies, and the player's other open games."""

from typing import NamedTuple

from bot.cogs.play import storage as play_storage
from bot.core.service import Caller, attempts, calendar, variants
from bot.core.service.games import opening
from bot.core.service.games.boards import Board, board_of
from bot.core.storage import Db, games, places, preferences
from bot.engine import USUAL_LENGTH, Language


class DailyStatus(NamedTuple):
    mode: str
    board: Board | None  # None until they begin it
    is_new: bool  # whether they have never played this game here
    is_spent: bool  # whether they played it before deleting their data


class Home(NamedTuple):
    today: int
    day_ends: int
    dailies: list[DailyStatus]
    under_way: list[Board]
    language: Language
    length: int  # the word length that the practice buttons use
    is_solo: bool


def home(db: Db, caller: Caller) -> Home:
    place = places.get(db, caller.place_id)
    today, played = calendar.today(place, caller.now), games.modes_played(db, place.id, caller.id)

    def daily(mode: str) -> DailyStatus:
        row = play_storage.attempt(db, place.id, caller.id, mode, today)
        is_spent = not row and attempts.was_made(db, caller.id, place.id, mode, today)
        board = board_of(db, row, caller.id) if row else None
        return DailyStatus(mode, board, mode not in played, is_spent)

    language = variants.language_of(db, caller)
    shown = variants.in_order(set(variants.dailies_in(language)), language, place.games[0])
    boards = opening.unfinished_boards(db, caller)
    return Home(
        today=today,
        day_ends=calendar.end_of(place, today),
        dailies=list(map(daily, shown)),
        under_way=[each for each in boards if each.number != today or each.mode.key not in shown],
        language=language,
        length=preferences.get(db, caller.id).length or USUAL_LENGTH,
        is_solo=place.id == caller.id,
    )


def usual_game(db: Db, caller: Caller) -> str:
    return places.get(db, caller.place_id).usual_game
