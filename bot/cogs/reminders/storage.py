from typing import NamedTuple

from bot.cogs.reminders import codes
from bot.core.storage import Db, sql


class Reminder(NamedTuple):
    id: int
    place_id: int
    player_id: int
    hour: int
    locale: str
    channel_id: int | None
    ignored: int


def get(db: Db, reminder_id: int) -> Reminder | None:
    return sql.first(db, Reminder, "reminders WHERE id = ?", reminder_id)


def of_member(db: Db, place_id: int, player_id: int) -> Reminder | None:
    source = "reminders WHERE place_id = ? AND player_id = ?"
    return sql.first(db, Reminder, source, place_id, player_id)


def save(db: Db, place_id: int, player_id: int, hour: int, locale: str) -> Reminder:
    statement = f"""INSERT INTO reminders (place_id, player_id, hour, locale) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET hour = excluded.hour, locale = excluded.locale, ignored = 0
        RETURNING {", ".join(Reminder._fields)}"""
    return Reminder._make(db.execute(statement, (place_id, player_id, hour, locale)).fetchall()[0])


def reschedule(db: Db, place_id: int, hour: int, due_at: int) -> None:
    """Move the jobs of all of a place's reminders that are set for one hour."""
    statement = """UPDATE jobs SET due_at = ?3 WHERE place_id = ?1 AND kind = ?4
        AND subject_id IN (SELECT id FROM reminders WHERE place_id = ?1 AND hour = ?2)"""
    db.execute(statement, (place_id, hour, due_at, codes.SEND_REMINDER))
    db.note_work(codes.SEND_REMINDER)


def delete(db: Db, place_id: int, player_id: int) -> None:
    db.execute("DELETE FROM reminders WHERE place_id = ? AND player_id = ?", (place_id, player_id))


def set_ignored(db: Db, reminder_id: int, times: int) -> None:
    sql.update(db, "reminders", reminder_id, ignored=times)


def set_dm_channel(db: Db, reminder_id: int, channel_id: int) -> None:
    sql.update(db, "reminders", reminder_id, channel_id=channel_id)


def forget_dm_channels(db: Db) -> None:
    db.execute("UPDATE reminders SET channel_id = NULL")
