from typing import NamedTuple

from bot.cogs.standings.storage import TALLIES, RankingQuery
from bot.core.storage import Db, games, sql
from bot.core.storage.games import GameRow
from bot.core.storage.places import Puzzle

_NEWEST = """FROM contests INDEXED BY contests_by_channel WHERE channel_id = ?1
    AND kind = 'nonstop' ORDER BY id DESC"""


def record_attempt(db: Db, game: GameRow, player_id: int, now: int) -> None:
    """Record that a player has tried to guess on a shared board, and was turned away."""
    statement = """INSERT INTO guessers (game_id, player_id, place_id, moved_at) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET moved_at = excluded.moved_at"""
    db.execute(statement, (game.id, player_id, game.place_id, now))


def last_move(db: Db, game: GameRow) -> tuple[int, int] | None:
    """Return who made a shared board's last move, and when."""
    query = """SELECT player_id, moved_at FROM moves JOIN guessers USING (game_id, player_id)
        WHERE game_id = ? AND turn = ?"""
    found: tuple[int, int] | None = db.execute(query, (game.id, game.turns)).fetchone()
    return found


class NonstopChannel(NamedTuple):
    channel_id: int
    place_id: int
    mode: str
    list_id: int | None
    pause: int


def get(db: Db, channel_id: int) -> NonstopChannel | None:
    return sql.first(db, NonstopChannel, "nonstop_channels WHERE channel_id = ?", channel_id)


def of_place(db: Db, place_id: int) -> list[NonstopChannel]:
    return sql.select(db, NonstopChannel, "nonstop_channels WHERE place_id = ?", place_id)


def channel_ids(db: Db) -> set[int]:
    return set(sql.column(db, "SELECT channel_id FROM nonstop_channels"))


def put(db: Db, channel: NonstopChannel) -> None:
    db.execute("INSERT OR REPLACE INTO nonstop_channels VALUES (?, ?, ?, ?, ?)", channel)


def delete(db: Db, channel_id: int) -> None:
    db.execute("DELETE FROM nonstop_channels WHERE channel_id = ?", (channel_id,))


def recent_secrets(db: Db, channel_id: int, limit: int) -> list[str]:
    """Return a channel's latest words, oldest first."""
    return sql.column(db, f"SELECT secret {_NEWEST} LIMIT ?2", channel_id, limit)[::-1]


def others_guessed_since(db: Db, channel_id: int, player_id: int, time: int) -> bool:
    """Return whether anyone else has guessed since a time, at this word or the one before."""
    query = f"""SELECT 1 FROM games JOIN guessers ON game_id = games.id
        WHERE contest_id IN (SELECT id {_NEWEST} LIMIT 2)
        AND guessers.player_id != ?2 AND moved_at >= ?3"""
    return sql.exists(db, query, channel_id, player_id, time)


def ranking_query(mode: str, period: str, ordinal: int) -> RankingQuery:
    query = f"""SELECT player_id, points AS score, points AS figure, played, wins,
        0 AS qualifying_count {TALLIES} AND kind = 'nonstop' AND ordinal = :ordinal"""
    return RankingQuery(query, {"mode": mode, "period": period, "ordinal": ordinal})


def newest_game(db: Db, channel_id: int) -> GameRow | None:
    return games.first(db, f"contest_id = (SELECT id {_NEWEST})", channel_id)


def solved_before(db: Db, game: GameRow) -> int:
    """Return how many words in a row the channel had solved before this one."""
    return sql.value(db, "SELECT solved_before FROM contests WHERE id = ?", game.contest_id) or 0


def set_solved_before(db: Db, contest_id: int, count: int) -> None:
    sql.update(db, "contests", contest_id, solved_before=count)


def replace_word(db: Db, game: GameRow, mode: str, puzzle: Puzzle, list_id: int | None) -> None:
    assert game.contest_id
    sql.update(db, "contests", game.contest_id, mode=mode, **puzzle._asdict())
    sql.update(db, "games", game.id, mode=mode, list_id=list_id, **puzzle._asdict())
