"""This module stores the steps that players have made towards badges, and the game of each."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.storage import Db, sql
from bot.storage.games import GameRow


class BadgeStep(NamedTuple):
    """A step is one of the different things that a badge asks for, such as one language."""

    player_id: int
    badge: str
    step: str


def of_game(db: Db, game_id: int) -> set[BadgeStep]:
    return set(sql.select(db, BadgeStep, "badge_steps WHERE game_id = ?", game_id))


def add(db: Db, game: GameRow, steps: Iterable[BadgeStep]) -> None:
    """Credit steps to a game, except those that an earlier game made."""
    statement = """INSERT INTO badge_steps VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET game_id = excluded.game_id, earned_ms = excluded.earned_ms
        WHERE (excluded.earned_ms, excluded.game_id) < (earned_ms, game_id)"""
    db.executemany(statement, ((game.place_id, *s, game.id, game.finished_ms) for s in steps))


def remove(db: Db, place_id: int, step: BadgeStep) -> None:
    statement = "DELETE FROM badge_steps WHERE (place_id, player_id, badge, step) = (?, ?, ?, ?)"
    db.execute(statement, (place_id, *step))


def reached_in(db: Db, game_id: int, player_id: int) -> dict[str, int]:
    """Return the badges that a game brought a player nearer to, and how many steps that made."""
    query = """SELECT badge, count(*) FROM badge_steps AS own
        JOIN badge_steps AS earlier USING (place_id, player_id, badge)
        WHERE own.game_id = ? AND own.player_id = ?
        AND (earlier.earned_ms, earlier.game_id) <= (own.earned_ms, own.game_id) GROUP BY badge"""
    return dict(db.execute(query, (game_id, player_id)))


def step_counts(db: Db, place_id: int, player_id: int) -> dict[str, int]:
    query = (
        "SELECT badge, count(*) FROM badge_steps WHERE place_id = ? AND player_id = ? GROUP BY 1"
    )
    return dict(db.execute(query, (place_id, player_id)))


def count_holders(db: Db, place_id: int, badge: str, steps: int) -> int:
    query = """SELECT count(*) FROM (SELECT 1 FROM badge_steps INDEXED BY badge_holders
        WHERE place_id = ? AND badge = ? GROUP BY player_id HAVING count(*) >= ?)"""
    return int(sql.value(db, query, place_id, badge, steps))


def first_winners(db: Db, place_id: int, day: int, *, since: int, until: int) -> list[int]:
    """Return the players who won their first daily on a day, which lies between two times."""
    query = """SELECT steps.player_id FROM badge_steps AS steps INDEXED BY first_wins
        CROSS JOIN games ON id = game_id WHERE steps.place_id = ?1 AND badge = 'first win'
        AND earned_ms BETWEEN ?3 * 1000 AND ?4 * 1000 AND number = ?2
        AND steps.player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)"""
    return sql.column(db, query, place_id, day, since, until)
