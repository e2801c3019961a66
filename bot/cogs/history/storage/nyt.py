from typing import NamedTuple

from bot.cogs.history.readers.messages import LOSS
from bot.cogs.history.readers.results import PUZZLE_ZERO
from bot.cogs.standings.storage import MINIMUM_GAMES, QUALIFYING_BONUS, RankingQuery
from bot.core.storage import Db, sql

FIRST_ID = 1_000_000_000_000  # games' ids stay below it

# Left to itself, SQLite goes through the whole server's results in `nyt_by_number`.
_THEIRS = "nyt_results INDEXED BY nyt_by_player WHERE place_id = ? AND player_id = ? AND NOT voided"
_THEIR_TALLIES = "nyt_tallies INDEXED BY nyt_tallies_by_player WHERE place_id = ? AND player_id = ?"
# Whether a duplicate takes over a result whose import is undone. It does if it was recorded, or if
# its own import is listed. One that added nothing isn't listed, and so could never be undone.
_IS_HEIR = """(nyt_duplicates.import_id = 0 OR EXISTS (SELECT 1 FROM imports
    WHERE imports.id = nyt_duplicates.import_id AND state = 'done' AND (added OR carried)))"""
_DATE = f"'{PUZZLE_ZERO}', number || ' days'"
# The number of the first puzzle in a result's week, which begins on Monday, and in its month.
_FIRST_IN = {
    "week": f"number - (number + {PUZZLE_ZERO.weekday()}) % 7",
    "month": f"number + 1 - strftime('%d', {_DATE})",
}


class NytResult(NamedTuple):
    id: int
    place_id: int
    player_id: int
    number: int
    guesses: int
    hard: int
    import_id: int | None
    voided: int


class NytTotals(NamedTuple):
    played: int = 0
    wins: int = 0
    points: int = 0
    best: int = 0
    streak: int = 0
    latest: int = 0


class NytTally(NamedTuple):
    period: str
    first: int
    played: int
    wins: int
    points: int


def add(db: Db, place_id: int, player_id: int, results: str, import_id: int | None) -> int:
    """Store a player's results from JSON, and return how many were new.

    One that another import has brought already is kept aside, in case that import is undone.
    """
    incoming = """(SELECT json_extract(value, '$[0]') AS number,
        json_extract(value, '$[1]') AS guesses, json_extract(value, '$[2]') AS hard
        FROM json_each(?4)) AS incoming"""
    duplicates = f"""INSERT OR IGNORE INTO nyt_duplicates
        SELECT ?1, ?2, number, coalesce(?3, 0), incoming.guesses, incoming.hard
        FROM {incoming} CROSS JOIN nyt_results INDEXED BY nyt_by_player USING (number)
        WHERE place_id = ?1 AND player_id = ?2 AND import_id != coalesce(?3, 0)"""
    new = f"""INSERT OR IGNORE INTO nyt_results
        (place_id, player_id, import_id, number, guesses, hard)
        SELECT ?1, ?2, ?3, number, guesses, hard FROM {incoming}"""
    parameters = (place_id, player_id, import_id, results)
    db.execute(duplicates, parameters)
    return db.execute(new, parameters).rowcount


def count_next_players(db: Db, import_id: int, after_id: int) -> tuple[int, int, int] | None:
    """Return an import's next player, their results in it, and how many an undo would leave."""
    query = f"""SELECT player_id, count(*), sum(EXISTS (SELECT 1 FROM nyt_duplicates
            WHERE (place_id, player_id, number) = (own.place_id, own.player_id, own.number)
            AND {_IS_HEIR}))
        FROM nyt_results AS own WHERE import_id = ?1 AND player_id = (
            SELECT min(player_id) FROM nyt_results WHERE import_id = ?1 AND player_id > ?2)
        GROUP BY player_id"""
    return next(iter(db.execute(query, (import_id, after_id)).fetchall()), None)


def remove_some(db: Db, place_id: int, import_id: int) -> int | None:
    """Remove one player's results from an import. Return the player, or None if none are left."""
    query = """SELECT player_id FROM nyt_results WHERE import_id = ?1
        UNION ALL SELECT player_id FROM nyt_duplicates WHERE import_id = ?1"""
    player_id: int | None = sql.value(db, query, import_id)
    theirs = "WHERE import_id = ? AND player_id = ?"
    db.execute(f"DELETE FROM nyt_duplicates {theirs}", (import_id, player_id))
    for number in sql.column(db, f"SELECT number FROM nyt_results {theirs}", import_id, player_id):
        _replace_with_duplicate(db, place_id, player_id, number)
    db.execute(f"DELETE FROM nyt_results {theirs}", (import_id, player_id))
    return player_id


def _replace_with_duplicate(db: Db, *key: int | None) -> None:
    """Hand a result, by its place, player and number, to the next import that brought it."""
    same = "place_id = ?1 AND player_id = ?2 AND number = ?3"
    db.execute(f"DELETE FROM nyt_duplicates WHERE {same} AND NOT {_IS_HEIR}", key)
    take = f"""DELETE FROM nyt_duplicates WHERE {same} AND import_id = (
        SELECT min(import_id) FROM nyt_duplicates WHERE {same})
        RETURNING import_id, guesses, hard"""
    for import_id, guesses, hard in db.execute(take, key).fetchall():
        statement = f"UPDATE nyt_results SET import_id = ?4, guesses = ?5, hard = ?6 WHERE {same}"
        db.execute(statement, (*key, import_id or None, guesses, hard))
        statement = "UPDATE imports SET added = added + 1, repeated = max(repeated - 1, 0)"
        db.execute(f"{statement} WHERE id = ?", (import_id,))


def correct(db: Db, result: NytResult, guesses: int, *, hard: bool) -> None:
    """Give a result a recorded score. It then counts, and no longer belongs to any import."""
    sql.update(db, "nyt_results", result.id, guesses=guesses, hard=hard, import_id=None, voided=0)
    db.execute("UPDATE imports SET added = added - 1 WHERE id = ?", (result.import_id,))
    statement = """DELETE FROM nyt_duplicates
        WHERE place_id = ? AND player_id = ? AND number = ? AND import_id = 0"""
    db.execute(statement, (result.place_id, result.player_id, result.number))


def of_puzzle(db: Db, place_id: int, player_id: int, number: int) -> NytResult | None:
    source = "nyt_results WHERE place_id = ? AND player_id = ? AND number = ?"
    return sql.first(db, NytResult, source, place_id, player_id, number)


def get(db: Db, result_id: int) -> NytResult | None:
    return sql.first(db, NytResult, "nyt_results WHERE id = ?", result_id)


def set_voided(db: Db, result_id: int, *, voided: bool) -> None:
    sql.update(db, "nyt_results", result_id, voided=voided)


def of_player(
    db: Db, place_id: int, player_id: int, limit: int = -1, offset: int = 0
) -> list[NytResult]:
    """Return a player's results, newest first. There is one a day at most."""
    query = """SELECT * FROM nyt_results WHERE place_id = ? AND player_id = ?
        ORDER BY number DESC LIMIT ? OFFSET ?"""
    return list(map(NytResult._make, db.execute(query, (place_id, player_id, limit, offset))))


def guess_counts(db: Db, place_id: int, player_id: int) -> dict[int, int]:
    query = f"SELECT guesses, count(*) FROM {_THEIRS} GROUP BY 1"
    return dict(db.execute(query, (place_id, player_id)))


def recount(db: Db, place_id: int, player_id: int) -> int:
    """Work out a player's totals and tallies again, and return how many results they have."""
    whose = (place_id, player_id)
    query = f"SELECT number, guesses FROM {_THEIRS} ORDER BY number"
    played = wins = points = best = streak = latest = 0
    for number, guesses in db.execute(query, whose):
        played += 1
        if guesses < LOSS:
            wins, points = wins + 1, points + LOSS - guesses
            streak = streak + 1 if number == latest + 1 else 1
        else:
            streak = 0
        best, latest = max(best, streak), number
    db.execute("DELETE FROM nyt_totals WHERE place_id = ? AND player_id = ?", whose)
    if played:
        row = (*whose, played, wins, points, best, streak, latest)
        db.execute("INSERT INTO nyt_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
    _tally(db, place_id, player_id)
    return played


def _tally(db: Db, place_id: int, player_id: int) -> None:
    whose = (place_id, player_id)
    db.execute(f"DELETE FROM {_THEIR_TALLIES}", whose)
    for period, first in _FIRST_IN.items():
        statement = f"""INSERT INTO nyt_tallies SELECT place_id, '{period}', {first} AS first,
            player_id, count(*), sum(guesses < {LOSS}), sum({LOSS} - guesses)
            FROM {_THEIRS} GROUP BY first"""
        db.execute(statement, whose)


def tallies(db: Db, place_id: int, player_id: int) -> list[NytTally]:
    return sql.select(db, NytTally, _THEIR_TALLIES, place_id, player_id)


def totals(db: Db, place_id: int, player_id: int) -> NytTotals:
    source = "nyt_totals WHERE place_id = ? AND player_id = ?"
    return sql.first(db, NytTotals, source, place_id, player_id) or NytTotals()


def any_in(db: Db, place_id: int) -> bool:
    return sql.exists(db, "SELECT 1 FROM nyt_totals WHERE place_id = ?", place_id)


def any_streak_through(db: Db, place_id: int, number: int) -> bool:
    """Return whether anybody's latest streak includes the puzzle with that number."""
    query = """SELECT 1 FROM nyt_totals
        WHERE place_id = ?1 AND latest >= ?2 AND latest - streak < ?2"""
    return sql.exists(db, query, place_id, number)


def players_after(db: Db, place_id: int, player_id: int, limit: int) -> list[int]:
    query = """SELECT player_id FROM nyt_totals WHERE place_id = ? AND player_id > ?
        ORDER BY player_id LIMIT ?"""
    return sql.column(db, query, place_id, player_id, limit)


def points(period: str, first: int) -> RankingQuery:
    return _ranking_query("points AS score, points AS figure, played, wins, 0", period, first)


def averages(period: str, first: int) -> RankingQuery:
    mean = "1.0 * points / played"
    score = f"min(played, {MINIMUM_GAMES}) * {QUALIFYING_BONUS} + {mean}"
    return _ranking_query(
        f"{score} AS score, {LOSS} - {mean} AS figure, played, wins, played", period, first
    )


def streaks(alive_from: int | None) -> RankingQuery:
    """Rank the streaks that reach a puzzle, or each player's longest if none is given."""
    figure = "best" if alive_from is None else "streak"
    query = f"""SELECT player_id, {figure} AS score, {figure} AS figure, played, wins,
        0 AS qualifying_count FROM nyt_totals
        WHERE place_id = :place AND {figure} > 0 AND latest >= :alive"""
    return RankingQuery(query, {"alive": alive_from or 0})


def _ranking_query(columns: str, period: str, first: int) -> RankingQuery:
    """Rank the period whose first puzzle is `first`. The query reads one row a player."""
    match period:
        case "all":
            rows = "nyt_totals WHERE place_id = :place"
        case "today":
            rows = f"""(SELECT player_id, 1 AS played, guesses < {LOSS} AS wins,
                {LOSS} - guesses AS points FROM nyt_results INDEXED BY nyt_by_number
                WHERE place_id = :place AND number = :first AND NOT voided)"""
        case _:
            rows = "nyt_tallies WHERE place_id = :place AND period = :period AND first = :first"
    query = f"SELECT player_id, {columns} AS qualifying_count FROM {rows}"
    return RankingQuery(query, {"period": period, "first": first})


def anyone_won(db: Db, place_id: int, number: int) -> bool:
    query = f"""SELECT 1 FROM nyt_results INDEXED BY nyt_by_number
        WHERE place_id = ? AND number = ? AND guesses < {LOSS} AND NOT voided"""
    return sql.exists(db, query, place_id, number)
