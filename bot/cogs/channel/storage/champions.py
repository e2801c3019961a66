from typing import NamedTuple

from bot.core.storage import Db, sql


class Champion(NamedTuple):
    id: int
    place_id: int
    player_id: int
    role_id: int
    deserved: int
    given: int


def get(db: Db, champion_id: int) -> Champion | None:
    return sql.first(db, Champion, "champions WHERE id = ?", champion_id)


def of_place(db: Db, place_id: int) -> list[Champion]:
    return sql.select(db, Champion, "champions WHERE place_id = ?", place_id)


def add(db: Db, place_id: int, player_id: int, role_id: int) -> None:
    statement = "INSERT OR IGNORE INTO champions (place_id, player_id, role_id) VALUES (?, ?, ?)"
    db.execute(statement, (place_id, player_id, role_id))


def forget_if_undeserved(db: Db, champion_id: int) -> None:
    db.execute("DELETE FROM champions WHERE id = ? AND NOT deserved", (champion_id,))


def set_deserved(db: Db, champion_id: int, *, deserved: bool) -> None:
    sql.update(db, "champions", champion_id, deserved=deserved)


def set_given(db: Db, champion_id: int, *, given: bool) -> None:
    sql.update(db, "champions", champion_id, given=given)
