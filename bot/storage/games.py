"""Games and their moves."""

from typing import Any, NamedTuple

import orjson

from bot.engine import CHEAT_CODE, MODES, Game
from bot.storage import Db, sql

# What ranks, on the daily or the practice board.
RANKED = """(kind IN ('daily', 'practice') AND outcome IS NOT NULL AND seed IS NULL
    AND NOT (cheated OR hints OR voided))"""
# One board for a whole channel. Its `player_id` is only whoever started it.
SHARED = "(games.kind = 'coop')"
# Games that are part of somebody else's result too, and so outlast their player's other data.
ENTANGLED = f"(games.kind = 'duel' OR {SHARED})"


class GameRow(NamedTuple):
    id: int
    place_id: int
    player_id: int
    kind: str
    mode: str
    secret: str
    word_list: str
    started_at: int
    hard: int
    public: int
    seed: int | None
    number: int | None
    contest_id: int | None
    deadline: int | None
    hints: int
    hint_turn: int
    hint_step: int
    voided: int
    posted: int
    outcome: str | None
    finished_at: int | None
    turns: int
    cheated: int
    day: int | None
    season: int | None
    streak: int
    ranked: int
    shared: int
    words: str | None  # the guesses, with spaces between

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(self.words.split()) if self.words else ()

    @property
    def game(self) -> Game:
        return Game(MODES[self.mode], self.secret, bool(self.hard), self.guesses)

    def is_open(self, now: int) -> bool:
        return self.outcome is None and (self.deadline is None or now < self.deadline)


_DERIVED = {
    "ranked": RANKED,
    "shared": SHARED,
    "words": """(SELECT group_concat(word, ' ')
        FROM (SELECT word FROM moves WHERE game_id = games.id ORDER BY turn))""",
}
_COLUMNS = ", ".join(_DERIVED.get(field, field) for field in GameRow._fields)
# One JSON column, because Python 3.11's sqlite3 hands over the GIL once for every column.
_SELECT = f"SELECT json_array({_COLUMNS}) FROM games WHERE "


def _all(db: Db, where: str, *parameters: Any) -> list[GameRow]:
    return [GameRow._make(orjson.loads(row)) for (row,) in db.execute(_SELECT + where, parameters)]


def _first(db: Db, where: str, *parameters: Any) -> GameRow | None:
    return next(iter(_all(db, where, *parameters)), None)


def create(db: Db, **columns: Any) -> GameRow:
    return _all(db, "id = ?", sql.insert(db, "games", **columns))[0]


def update(db: Db, game_id: int, **columns: Any) -> GameRow:
    sql.update(db, "games", game_id, **columns)
    return _all(db, "id = ?", game_id)[0]


def delete(db: Db, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def add_move(
    db: Db, game: GameRow, word: str, *, player_id: int, interaction_id: int
) -> GameRow | None:
    """The game one move on, or None if this interaction has made its move already."""
    turns, cheated = game.turns + 1, game.cheated or word == CHEAT_CODE
    statement = "INSERT INTO moves VALUES (?, ?, ?, ?, ?) ON CONFLICT (interaction_id) DO NOTHING"
    if not db.execute(statement, (game.id, turns, word, player_id, interaction_id)).rowcount:
        return None
    sql.update(db, "games", game.id, turns=turns, cheated=cheated)
    return game._replace(turns=turns, cheated=cheated, words=f"{game.words or ''} {word}")


def movers(db: Db, game_id: int) -> list[int]:
    return sql.column(db, "SELECT player_id FROM moves WHERE game_id = ? ORDER BY turn", game_id)


def get(db: Db, game_id: int | None) -> GameRow | None:
    return _first(db, "id = ?", game_id)


def under_way(db: Db, place_id: int, player_id: int, limit: int = -1) -> list[GameRow]:
    """Newest first."""
    where = "place_id = ? AND player_id = ? AND outcome IS NULL ORDER BY id DESC LIMIT ?"
    return _all(db, where, place_id, player_id, limit)


def open_practice(db: Db, place_id: int, player_id: int, mode: str) -> GameRow | None:
    where = "place_id = ? AND player_id = ? AND mode = ? AND kind = 'practice' AND outcome IS NULL"
    return _first(db, where, place_id, player_id, mode)


def count_before(db: Db, game: GameRow, most: int) -> int:
    """The player's earlier games of that mode, counted no further than `most`."""
    query = """SELECT count(*) FROM (SELECT 1 FROM games
        WHERE place_id = ? AND player_id = ? AND mode = ? AND id < ? LIMIT ?)"""
    return int(sql.value(db, query, game.place_id, game.player_id, game.mode, game.id, most))


def last_finished(db: Db, place_id: int, player_id: int) -> GameRow | None:
    where = """id = (SELECT id FROM games WHERE place_id = ? AND player_id = ?
        AND outcome IS NOT NULL ORDER BY finished_at DESC, id DESC LIMIT 1)"""
    return _first(db, where, place_id, player_id)


def attempt(db: Db, place_id: int, player_id: int, mode: str, number: int) -> GameRow | None:
    where = "place_id = ? AND player_id = ? AND mode = ? AND number = ?"
    return _first(db, where, place_id, player_id, mode, number)


def last_daily(db: Db, game: GameRow, *, before: int) -> GameRow | None:
    """The same player's last finished daily of that mode, before a day."""
    where = """place_id = ? AND player_id = ? AND mode = ? AND number < ? AND kind = 'daily'
        AND outcome IS NOT NULL ORDER BY number DESC LIMIT 1"""
    return _first(db, where, game.place_id, game.player_id, game.mode, before)


def same_series(db: Db, game: GameRow) -> list[GameRow]:
    where = "place_id = ? AND player_id = ? AND mode = ? AND kind = ? ORDER BY number, id"
    return _all(db, where, game.place_id, game.player_id, game.mode, game.kind)


def in_contest(db: Db, contest_id: int, player_id: int) -> GameRow | None:
    return _first(db, "contest_id = ? AND player_id = ?", contest_id, player_id)


def of_day(db: Db, place_id: int, number: int) -> list[GameRow]:
    return _all(db, "place_id = ? AND number = ? AND kind = 'daily' ORDER BY id", place_id, number)


def of_contest(db: Db, contest_id: int) -> list[GameRow]:
    return _all(db, "contest_id = ? ORDER BY player_id", contest_id)


def of_player(
    db: Db, place_id: int, player_id: int, limit: int = -1, offset: int = 0
) -> list[GameRow]:
    """Newest first, with the shared games in which they guessed."""
    where = f"""id IN (
        SELECT id FROM games WHERE place_id = ?1 AND player_id = ?2
        UNION SELECT games.id FROM contests JOIN games ON contest_id = contests.id
            JOIN moves ON game_id = games.id
            WHERE contests.place_id = ?1 AND {SHARED} AND moves.player_id = ?2
        ORDER BY 1 DESC LIMIT ?3 OFFSET ?4) ORDER BY id DESC"""
    return _all(db, where, place_id, player_id, limit, offset)


def of_place(db: Db, place_id: int, limit: int, offset: int) -> list[GameRow]:
    where = """id IN (SELECT id FROM games WHERE place_id = ? ORDER BY id DESC LIMIT ? OFFSET ?)
        ORDER BY id DESC"""
    return _all(db, where, place_id, limit, offset)


def overdue(db: Db, now: int, limit: int) -> list[GameRow]:
    where = "outcome IS NULL AND deadline <= ? AND contest_id IS NULL ORDER BY deadline LIMIT ?"
    return _all(db, where, now, limit)


def dailies_in_play(db: Db, place_id: int) -> set[tuple[str, int | None]]:
    query = """SELECT mode, number FROM games INDEXED BY games_open
        WHERE place_id = ? AND outcome IS NULL AND kind = 'daily'"""
    return set(db.execute(query, (place_id,)))


def anyone_won(db: Db, place_id: int, number: int) -> bool:
    query = f"""SELECT 1 FROM games WHERE place_id = ?1 AND number = ?2 AND outcome = 'won'
        AND {RANKED} AND player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)"""
    return bool(sql.value(db, query, place_id, number))
