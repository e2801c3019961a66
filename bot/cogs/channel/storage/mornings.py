from typing import NamedTuple

from bot.core.storage import Db, sql


class MorningPing(NamedTuple):
    place_id: int
    hour: int
    role_id: int | None  # None once it is turned off; the row stays, so that no day has two pings
    offered: int  # whether players may take the role by a button
    chosen_day: int
    done_day: int
    # The ids of the hidden channels that an admin says the role doesn't open, with spaces between
    confirmed_channels: str = ""


def get(db: Db, place_id: int) -> MorningPing | None:
    return sql.first(db, MorningPing, "morning_pings WHERE place_id = ?", place_id)


def put(db: Db, ping: MorningPing) -> None:
    db.execute("INSERT OR REPLACE INTO morning_pings VALUES (?, ?, ?, ?, ?, ?, ?)", ping)
