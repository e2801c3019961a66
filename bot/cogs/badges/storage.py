from collections.abc import Iterable
from typing import NamedTuple

from bot.core.storage import Db, games, sql
from bot.core.storage.games import GameRow


class BadgeStep(NamedTuple):
    """One of the different things that a badge asks for, such as one language."""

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


def forget_game_if_deleted(db: Db, game_id: int) -> None:
    statement = """DELETE FROM badge_steps
        WHERE game_id = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)"""
    db.execute(statement, (game_id,))


def first_two_in(db: Db, contest_id: int) -> list[GameRow]:
    """Return two of a contest's games, in a fixed order."""
    return games.select(db, "contest_id = ? ORDER BY player_id LIMIT 2", contest_id)
