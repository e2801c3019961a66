"""Contests: games with other people, each with one word, one post and a deadline."""

from typing import Any, NamedTuple, TypedDict, Unpack

import orjson

from bot.core.codes import HIGHEST_ID, ContestState
from bot.core.storage import Db, sql
from bot.core.storage.places import Puzzle

NO_HOST = 0  # the host of a contest that a job has created


class Contest(NamedTuple):
    id: int
    place_id: int
    channel_id: int
    kind: str
    mode: str
    secret: str
    word_list: str
    host_id: int
    guest_id: int | None  # the one player who is invited, if any
    state: str
    deadline: int
    closed_at: int | None
    winner_id: int | None

    def opponent_of(self, player_id: int) -> int | None:
        """Return the other of the host and the guest, or None if there is no guest."""
        if self.guest_id is None:
            return None
        return self.guest_id if player_id == self.host_id else self.host_id


class ContestChanges(TypedDict, total=False):
    state: ContestState
    deadline: int
    closed_at: int
    winner_id: int | None


def _all(db: Db, where: str, *parameters: Any) -> list[Contest]:
    return sql.select(db, Contest, f"contests WHERE {where}", *parameters)


def create(
    db: Db,
    kind: str,
    mode: str,
    puzzle: Puzzle,
    *,
    place_id: int,
    channel_id: int,
    host_id: int,
    guest_id: int | None,
    state: ContestState,
    deadline: int,
) -> Contest:
    what = {"kind": kind, "mode": mode, "state": state, "deadline": deadline} | puzzle._asdict()
    who = {"place_id": place_id, "channel_id": channel_id, "host_id": host_id, "guest_id": guest_id}
    return _all(db, "id = ?", sql.insert(db, "contests", **what, **who))[0]


def update(db: Db, contest_id: int, **changes: Unpack[ContestChanges]) -> Contest:
    sql.update(db, "contests", contest_id, **changes)
    return _all(db, "id = ?", contest_id)[0]


def get(db: Db, contest_id: int | None) -> Contest | None:
    return next(iter(_all(db, "id = ?", contest_id)), None)


def newest_in_channel(db: Db, channel_id: int, kinds: list[str], *, since: int) -> list[Contest]:
    """Return a channel's newest contest of each kind, unless it had ended by a time."""
    where = """id IN (SELECT (SELECT max(id) FROM contests WHERE channel_id = ? AND kind = value)
        FROM json_each(?)) AND coalesce(closed_at, deadline) > ? ORDER BY id DESC"""
    return _all(db, where, channel_id, orjson.dumps(kinds).decode(), since)


def delete(db: Db, contest_id: int) -> None:
    db.execute("DELETE FROM games WHERE contest_id = ?", (contest_id,))
    db.execute("DELETE FROM posts WHERE contest_id = ?", (contest_id,))
    db.execute("DELETE FROM contests WHERE id = ?", (contest_id,))


def live(db: Db, place_id: int) -> list[Contest]:
    """Return a place's contests that have not closed."""
    return _all(db, "place_id = ? AND closed_at IS NULL", place_id)


def involving(
    db: Db, place_id: int, player_id: int, limit: int, *, before: int = HIGHEST_ID
) -> list[Contest]:
    """Return the contests that a player is the host or the guest of, newest first."""
    where = """id IN (SELECT id FROM contests WHERE place_id = ?1 AND host_id = ?2 AND id < ?4
        UNION SELECT id FROM contests WHERE place_id = ?1 AND guest_id = ?2 AND id < ?4
        ORDER BY 1 DESC LIMIT ?3) ORDER BY id DESC"""
    return _all(db, where, place_id, player_id, limit, before)
