"""Self-reported results, and the totals that are counted from each player's."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.cogs.history.readers.games import GAMES, PUZZLE_ZERO, WORDLE
from bot.core.storage import Db, sql
from bot.core.storage.players import Member

FIRST_ID = 1_000_000_000_000  # games' ids stay below it

# Left to itself, SQLite goes through the whole server's results in `reported_by_number`.
_THEIRS = """reported_results INDEXED BY reported_by_player
    WHERE place_id = ? AND player_id = ? AND game = ? AND NOT voided"""
_THEIR_TALLIES = """reported_tallies INDEXED BY reported_tallies_by_player
    WHERE place_id = ? AND player_id = ? AND game = ?"""
SAME = "place_id = ?1 AND player_id = ?2 AND game = ?3 AND number = ?4"
# Whether a duplicate takes over a result whose import is undone. It does if it was recorded, or if
# its own import is listed. One that added nothing isn't listed, and so could never be undone.
_IS_HEIR = """(reported_duplicates.import_id = 0 OR EXISTS (SELECT 1 FROM imports
    WHERE imports.id = reported_duplicates.import_id AND state = 'done' AND (added OR carried)))"""
# The number of the first puzzle in a result's week, which begins on Monday, and in its month.
_FIRST_IN = {
    "week": f"number - (number + {PUZZLE_ZERO.weekday()}) % 7",
    "month": f"number + 1 - strftime('%d', '{PUZZLE_ZERO}', number || ' days')",
}


class Key(NamedTuple):
    place_id: int
    player_id: int
    game: str
    number: int


class Result(NamedTuple):
    id: int
    place_id: int
    player_id: int
    game: str
    number: int
    score: int
    hard: int
    import_id: int | None
    voided: int
    pasted: int | None
    recapped: int | None

    @property
    def key(self) -> Key:
        return Key(self.place_id, self.player_id, self.game, self.number)


class Totals(NamedTuple):
    played: int = 0
    wins: int = 0
    total: int = 0
    best: int = 0
    streak: int = 0
    latest: int = 0


def add(db: Db, place_id: int, player_id: int, results: str, import_id: int | None) -> int:
    """Store a player's results from JSON, and return how many were new.

    One that another import has brought already is kept aside, in case that import is undone.
    """
    incoming = f"""(SELECT json_extract(value, '$[0]') AS number,
        json_extract(value, '$[1]') AS score, json_extract(value, '$[2]') AS hard,
        coalesce(json_extract(value, '$[3]'), '{WORDLE}') AS game FROM json_each(?4)) AS incoming"""
    duplicates = f"""INSERT OR REPLACE INTO reported_duplicates
        SELECT ?1, ?2, game, number, coalesce(?3, 0), incoming.score, incoming.hard FROM {incoming}
        CROSS JOIN reported_results INDEXED BY reported_by_player USING (game, number)
        WHERE place_id = ?1 AND player_id = ?2 AND import_id != coalesce(?3, 0)"""
    new = f"""INSERT OR IGNORE INTO reported_results
        (place_id, player_id, import_id, game, number, score, hard, pasted)
        SELECT ?1, ?2, ?3, game, number, score, hard, iif(?3, NULL, score) FROM {incoming}"""
    parameters = (place_id, player_id, import_id, results)
    db.execute(duplicates, parameters)
    return db.execute(new, parameters).rowcount


def count_next_players(db: Db, import_id: int, after_id: int) -> tuple[int, int, int] | None:
    """Return an import's next player, their results in it, and how many an undo would leave."""
    query = f"""SELECT player_id, count(*), sum(EXISTS (SELECT 1 FROM reported_duplicates
            WHERE (place_id, player_id, game, number)
            = (own.place_id, own.player_id, own.game, own.number) AND {_IS_HEIR}))
        FROM reported_results AS own WHERE import_id = ?1 AND player_id = (
            SELECT min(player_id) FROM reported_results WHERE import_id = ?1 AND player_id > ?2)
        GROUP BY player_id"""
    return next(iter(db.execute(query, (import_id, after_id)).fetchall()), None)


def remove_some(db: Db, place_id: int, import_id: int) -> tuple[int, list[tuple[str, int]]] | None:
    """Remove one player's results from an import. Return the player, with those puzzles."""
    query = """SELECT player_id FROM reported_results WHERE import_id = ?1
        UNION ALL SELECT player_id FROM reported_duplicates WHERE import_id = ?1"""
    if not (player_id := sql.number(db, query, import_id)):
        return None
    theirs, whose = "WHERE import_id = ? AND player_id = ?", (import_id, player_id)
    db.execute(f"DELETE FROM reported_duplicates {theirs}", whose)
    puzzles = db.execute(f"SELECT game, number FROM reported_results {theirs}", whose).fetchall()
    for puzzle in puzzles:
        _replace_with_duplicate(db, Key(place_id, player_id, *puzzle))
    db.execute(f"DELETE FROM reported_results {theirs}", whose)
    return player_id, puzzles


def _replace_with_duplicate(db: Db, key: Key) -> None:
    """Hand a result to the next import that brought it."""
    db.execute(f"DELETE FROM reported_duplicates WHERE {SAME} AND NOT {_IS_HEIR}", key)
    take = f"""DELETE FROM reported_duplicates WHERE {SAME} AND import_id = (
        SELECT min(import_id) FROM reported_duplicates WHERE {SAME})
        RETURNING import_id, score, hard"""
    for import_id, score, hard in db.execute(take, key).fetchall():
        statement = f"""UPDATE reported_results
            SET import_id = ?5, score = ?6, hard = ?7, pasted = iif(?5, NULL, ?6) WHERE {SAME}"""
        db.execute(statement, (*key, import_id or None, score, hard))
        statement = "UPDATE imports SET added = added + 1, repeated = max(repeated - 1, 0)"
        db.execute(f"{statement} WHERE id = ?", (import_id,))


def correct(db: Db, result: Result, score: int, *, hard: bool) -> None:
    """Give a result a recorded score. It then counts, and rests on no import or recap."""
    changes = {"score": score, "pasted": score, "recapped": None, "import_id": None, "voided": 0}
    sql.update(db, "reported_results", result.id, hard=hard, **changes)
    db.execute("UPDATE imports SET added = added - 1 WHERE id = ?", (result.import_id,))
    db.execute(f"DELETE FROM reported_duplicates WHERE {SAME} AND import_id = 0", result.key)
    db.execute(f"DELETE FROM reported_pastes WHERE {SAME}", result.key)


def remove(db: Db, result: Result) -> None:
    db.execute("UPDATE imports SET added = added - 1 WHERE id = ?", (result.import_id,))
    for table in ("reported_results", "reported_duplicates", "reported_pastes"):
        db.execute(f"DELETE FROM {table} WHERE {SAME}", result.key)


def set_sources(db: Db, result: Result, **sources: int | None) -> None:
    """Change the paste or the recap that a result rests on, and remove one that has neither."""
    sql.update(db, "reported_results", result.id, **sources)
    unfounded = (
        "id = ? AND pasted IS NULL AND recapped IS NULL AND import_id IS NULL AND NOT voided"
    )
    db.execute(f"DELETE FROM reported_results WHERE {unfounded}", (result.id,))
    statement = """UPDATE reported_results SET score = coalesce(recapped, pasted, score)
        WHERE id = ? AND import_id IS NULL"""
    db.execute(statement, (result.id,))


def of_puzzle(db: Db, key: Key) -> Result | None:
    return sql.first(db, Result, f"reported_results WHERE {SAME}", *key)


def recapped(db: Db, place_id: int, number: int) -> list[Result]:
    source = """reported_results INDEXED BY reported_by_number
        WHERE place_id = ? AND number = ? AND game = ? AND recapped"""
    return sql.select(db, Result, source, place_id, number, WORDLE)


def get(db: Db, result_id: int) -> Result | None:
    return sql.first(db, Result, "reported_results WHERE id = ?", result_id)


def set_voided(db: Db, result_id: int, *, voided: bool) -> None:
    sql.update(db, "reported_results", result_id, voided=voided)


def of_player(
    db: Db, place_id: int, player_id: int, limit: int = -1, offset: int = 0, game: str | None = None
) -> list[Result]:
    """Return a player's results, newest first. Each game has one a day at most."""
    source = """reported_results INDEXED BY reported_by_player WHERE place_id = ? AND player_id = ?
        AND game = coalesce(?, game) ORDER BY number DESC, game LIMIT ? OFFSET ?"""
    return sql.select(db, Result, source, place_id, player_id, game, limit, offset)


def scores_since(db: Db, member: Member, game: str, number: int) -> dict[int, int]:
    query = f"SELECT number, score FROM {_THEIRS} AND number >= ? ORDER BY number"
    return dict(db.execute(query, (*member, game, number)))


def score_counts(db: Db, member: Member, game: str) -> dict[int, int]:
    return dict(db.execute(f"SELECT score, count(*) FROM {_THEIRS} GROUP BY 1", (*member, game)))


def recount(db: Db, member: Member, games: Iterable[str]) -> int:
    """Work out a player's totals and tallies again, and return how many results that took."""
    return sum(_recount(db, member, game) for game in set(games))


def _recount(db: Db, member: Member, game: str) -> int:
    whose, played = (*member, game), scores_since(db, member, game, 0)
    wins = best = streak = latest = 0
    for number, score in played.items():
        is_win = GAMES[game].is_win(score)
        streak = (streak + 1 if number == latest + 1 else 1) if is_win else 0
        wins, best, latest = wins + is_win, max(best, streak), number
    db.execute("DELETE FROM reported_totals WHERE (place_id, player_id, game) = (?, ?, ?)", whose)
    if played:
        totals = Totals(len(played), wins, sum(played.values()), best, streak, latest)
        row = (member.place_id, game, member.player_id, *totals)
        db.execute("INSERT INTO reported_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    db.execute(f"DELETE FROM {_THEIR_TALLIES}", whose)
    for period, first in _FIRST_IN.items():
        statement = f"""INSERT INTO reported_tallies SELECT place_id, game, '{period}',
            {first} AS first, player_id, count(*), sum(score IS NOT ?), sum(score)
            FROM {_THEIRS} GROUP BY first"""
        db.execute(statement, (GAMES[game].loss, *whose))
    return len(played)


def totals(db: Db, member: Member, game: str) -> Totals:
    source = "reported_totals WHERE place_id = ? AND player_id = ? AND game = ?"
    return sql.first(db, Totals, source, *member, game) or Totals()


def any_streak_through(db: Db, place_id: int, number: int) -> bool:
    """Return whether anybody's latest Wordle streak includes the puzzle with that number."""
    query = """SELECT 1 FROM reported_totals
        WHERE place_id = ?1 AND game = ?3 AND latest >= ?2 AND latest - streak < ?2"""
    return sql.exists(db, query, place_id, number, WORDLE)


def players_after(db: Db, place_id: int, player_id: int, limit: int) -> list[int]:
    """Return the next players who have Wordle results."""
    query = """SELECT player_id FROM reported_totals WHERE place_id = ? AND game = ?
        AND player_id > ? ORDER BY player_id LIMIT ?"""
    return sql.column(db, query, place_id, WORDLE, player_id, limit)


def anyone_won(db: Db, place_id: int, number: int) -> bool:
    query = """SELECT 1 FROM reported_results INDEXED BY reported_by_number
        WHERE place_id = ? AND number = ? AND game = ? AND score != ? AND NOT voided"""
    return sql.exists(db, query, place_id, number, WORDLE, GAMES[WORDLE].loss)


def first_game(db: Db, import_id: int) -> str | None:
    query = "SELECT game FROM reported_results WHERE import_id = ? LIMIT 1"
    return next(iter(sql.column(db, query, import_id)), None)


def games_in(db: Db, place_id: int) -> list[str]:
    return sql.distinct(db, "reported_totals", "game", place_id=place_id)
