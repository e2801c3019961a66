from typing import NamedTuple

from bot.cogs.standings.storage import RankingQuery
from bot.core.storage import Db, sql
from bot.core.storage.players import Member

_A_WIN = 1_000_000  # more than anyone's guesses


class Special(NamedTuple):
    week: int
    kind: str
    mode: str


class Entry(NamedTuple):
    """One of a player's games in a special."""

    week: int
    part: int
    game_id: int
    given: int


def is_on(db: Db, place_id: int) -> bool:
    return not sql.exists(db, "SELECT NOT has_specials FROM places WHERE id = ?", place_id)


def switch(db: Db, place_id: int, *, on: bool) -> None:
    sql.upsert(db, "places", place_id, has_specials=on)


def get(db: Db, place_id: int, week: int) -> Special | None:
    return sql.first(db, Special, "specials WHERE place_id = ? AND week = ?", place_id, week)


def deals(db: Db, place_id: int, week: int) -> str:
    query = "SELECT deals FROM specials WHERE place_id = ? AND week = ?"
    return sql.value(db, query, place_id, week) or ""


def add(db: Db, place_id: int, special: Special, dealt: str) -> None:
    """Store a week's words unless it has some, and drop those of earlier weeks."""
    statement = """INSERT INTO specials VALUES (?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET deals = coalesce(deals, excluded.deals)"""
    db.execute(statement, (place_id, *special, dealt))
    statement = (
        "UPDATE specials SET deals = NULL WHERE place_id = ? AND week < ? AND deals NOT NULL"
    )
    db.execute(statement, (place_id, special.week))


def forget_deals(db: Db) -> None:
    db.execute("UPDATE specials SET deals = NULL WHERE deals NOT NULL")


def add_entry(db: Db, member: Member, entry: Entry) -> None:
    db.execute("INSERT INTO special_games VALUES (?, ?, ?, ?, ?, ?)", (*member, *entry))


def entries(db: Db, member: Member, week: int) -> list[Entry]:
    source = "special_games WHERE place_id = ? AND player_id = ? AND week = ? ORDER BY part"
    return sql.select(db, Entry, source, *member, week)


def entry_of(db: Db, game_id: int) -> Entry:
    return sql.select(db, Entry, "special_games WHERE game_id = ?", game_id)[0]


def set_score(db: Db, member: Member, week: int, played: int, guesses_by_win: list[int]) -> None:
    db.execute(
        "DELETE FROM special_scores WHERE (place_id, player_id, week) = (?, ?, ?)", (*member, week)
    )
    if played:
        wins, guesses = len(guesses_by_win), sum(guesses_by_win)
        row = (*member, week, played, wins, guesses, wins * _A_WIN - guesses)
        db.execute("INSERT INTO special_scores VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def ranking_query(week: int) -> RankingQuery:
    query = """SELECT player_id, score, guesses AS figure, played, wins, 0 AS qualifying_count
        FROM special_scores WHERE place_id = :place AND week = :week"""
    return RankingQuery(query, {"week": week})
