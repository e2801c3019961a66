from typing import NamedTuple

from bot.core.storage import Db, sql
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member


class RiddleRow(NamedTuple):
    game_id: int
    level: int
    given: int  # rows


_THEIRS = "riddles WHERE place_id = ? AND player_id = ?"


def add(db: Db, game: GameRow, level: int, given: int) -> None:
    statement = "INSERT INTO riddles VALUES (?, ?, ?, ?, ?)"
    db.execute(statement, (game.place_id, game.player_id, game.id, level, given))


def of_game(db: Db, game: GameRow) -> RiddleRow:
    source = f"{_THEIRS} AND game_id = ?"
    return sql.select(db, RiddleRow, source, game.place_id, game.player_id, game.id)[0]


def latest(db: Db, member: Member) -> RiddleRow | None:
    return sql.first(db, RiddleRow, f"{_THEIRS} ORDER BY game_id DESC", *member)
