"""Results of the Times's Wordle, each player's totals, and the boards read from them."""

from typing import NamedTuple

from bot.history.results import PUZZLE_ZERO
from bot.storage import Db, sql
from bot.storage.standings import MINIMUM_GAMES, TIER, RankingQuery

FIRST_ID = 1_000_000_000_000  # games' ids stay below it

_LOSS = 7
# Left to itself, SQLite goes through the whole server's results in `nyt_by_number`.
_THEIRS = "nyt_results INDEXED BY nyt_by_player WHERE place_id = ? AND player_id = ? AND NOT voided"
_THEIR_TALLIES = "nyt_tallies INDEXED BY nyt_tallies_by_player WHERE place_id = ? AND player_id = ?"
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
    """From JSON. Returns how many were new."""
    statement = """INSERT OR IGNORE INTO nyt_results
        (place_id, player_id, number, guesses, hard, import_id)
        SELECT ?, ?, json_extract(value, '$[0]'), json_extract(value, '$[1]'),
            json_extract(value, '$[2]'), ? FROM json_each(?)"""
    return db.execute(statement, (place_id, player_id, import_id, results)).rowcount


def remove_some(db: Db, import_id: int) -> int | None:
    """One player's results from an import. Returns the player, or None if none are left."""
    player_id: int | None = sql.value(
        db, "SELECT player_id FROM nyt_results WHERE import_id = ?", import_id
    )
    db.execute(
        "DELETE FROM nyt_results WHERE import_id = ? AND player_id = ?", (import_id, player_id)
    )
    return player_id


def get(db: Db, result_id: int) -> NytResult | None:
    row = db.execute("SELECT * FROM nyt_results WHERE id = ?", (result_id,)).fetchone()
    return NytResult._make(row) if row else None


def set_voided(db: Db, result_id: int, *, voided: bool) -> None:
    sql.update(db, "nyt_results", result_id, voided=voided)


def of_player(
    db: Db, place_id: int, player_id: int, limit: int = -1, offset: int = 0
) -> list[NytResult]:
    """Newest first. There is one a day at most."""
    query = """SELECT * FROM nyt_results WHERE place_id = ? AND player_id = ?
        ORDER BY number DESC LIMIT ? OFFSET ?"""
    return list(map(NytResult._make, db.execute(query, (place_id, player_id, limit, offset))))


def guess_counts(db: Db, place_id: int, player_id: int) -> dict[int, int]:
    query = f"SELECT guesses, count(*) FROM {_THEIRS} GROUP BY 1"
    return dict(db.execute(query, (place_id, player_id)))


def recount(db: Db, place_id: int, player_id: int) -> int:
    """Returns how many results that went through."""
    whose = (place_id, player_id)
    query = f"SELECT number, guesses FROM {_THEIRS} ORDER BY number"
    played = wins = points = best = streak = latest = 0
    for number, guesses in db.execute(query, whose):
        won = guesses < _LOSS
        streak = (streak * (number == latest + 1) + 1) * won
        played, wins, points = played + 1, wins + won, points + _LOSS - guesses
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
            player_id, count(*), sum(guesses < {_LOSS}), sum({_LOSS} - guesses)
            FROM {_THEIRS} GROUP BY first"""
        db.execute(statement, whose)


def tallies(db: Db, place_id: int, player_id: int) -> list[NytTally]:
    query = f"SELECT {', '.join(NytTally._fields)} FROM {_THEIR_TALLIES}"
    return list(map(NytTally._make, db.execute(query, (place_id, player_id))))


def totals(db: Db, place_id: int, player_id: int) -> NytTotals:
    query = f"""SELECT {", ".join(NytTotals._fields)} FROM nyt_totals
        WHERE place_id = ? AND player_id = ?"""
    return NytTotals(*db.execute(query, (place_id, player_id)).fetchone() or ())


def any_in(db: Db, place_id: int) -> bool:
    return bool(sql.value(db, "SELECT 1 FROM nyt_totals WHERE place_id = ?", place_id))


def any_streak_through(db: Db, place_id: int, number: int) -> bool:
    query = """SELECT 1 FROM nyt_totals
        WHERE place_id = ?1 AND latest >= ?2 AND latest - streak < ?2"""
    return bool(sql.value(db, query, place_id, number))


def players_after(db: Db, place_id: int, player_id: int, limit: int) -> list[int]:
    query = """SELECT player_id FROM nyt_totals WHERE place_id = ? AND player_id > ?
        ORDER BY player_id LIMIT ?"""
    return sql.column(db, query, place_id, player_id, limit)


def points(period: str, first: int) -> RankingQuery:
    return _board("points AS score, points AS figure, played, wins, 0", period, first)


def averages(period: str, first: int) -> RankingQuery:
    mean = "1.0 * points / played"
    score = f"min(played, {MINIMUM_GAMES}) * {TIER} + {mean}"
    return _board(
        f"{score} AS score, {_LOSS} - {mean} AS figure, played, wins, played", period, first
    )


def streaks(alive_from: int | None) -> RankingQuery:
    """Those that reach a puzzle; or with none, each player's longest."""
    figure = "best" if alive_from is None else "streak"
    query = f"""SELECT player_id, {figure} AS score, {figure} AS figure, played, wins, 0 AS breadth
        FROM nyt_totals WHERE place_id = :place AND {figure} > 0 AND latest >= :alive"""
    return RankingQuery(query, {"alive": alive_from or 0})


def _board(columns: str, period: str, first: int) -> RankingQuery:
    """Of the period that begins with a puzzle. It reads one row a player."""
    match period:
        case "all":
            rows = "nyt_totals WHERE place_id = :place"
        case "today":
            rows = f"""(SELECT player_id, 1 AS played, guesses < {_LOSS} AS wins,
                {_LOSS} - guesses AS points FROM nyt_results INDEXED BY nyt_by_number
                WHERE place_id = :place AND number = :first AND NOT voided)"""
        case _:
            rows = "nyt_tallies WHERE place_id = :place AND period = :period AND first = :first"
    query = f"SELECT player_id, {columns} AS breadth FROM {rows}"
    return RankingQuery(query, {"period": period, "first": first})
