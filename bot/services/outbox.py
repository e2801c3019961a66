"""The queue of what is owed to Discord: whose turn it is, and what became of each try."""

from bot.services.common.calendar import HOUR, MINUTE
from bot.storage import Db, outbox
from bot.storage.outbox import OutboxEntry, next_due

__all__ = ["UNREACHABLE", "OutboxEntry", "done", "failed", "next_due", "refused"]

UNREACHABLE = 503
_FIRST_WAIT = 10
_MOST_TRIES = 30  # about a day, or half an hour for something live


def done(db: Db, entry: OutboxEntry, now: int) -> None:
    outbox.acknowledge(db, entry, now)
    # Editing an old post says nothing of whether a newer one could now be sent.
    outbox.clear_refusal(db, entry.place_id, entry.kind, up_to=entry.subject_id)


def refused(db: Db, entry: OutboxEntry, code: int, now: int) -> None:
    """Trying again wouldn't help, so it is left for the admins to see."""
    if outbox.get(db, entry.kind, entry.place_id, entry.subject_id):  # unless it was erased
        outbox.note_refusal(db, entry, code)
    outbox.acknowledge(db, entry, now)


def failed(db: Db, entry: OutboxEntry, now: int) -> None:
    """It may pass, so it is tried again, after twice as long each time."""
    if entry.failures >= _MOST_TRIES:
        refused(db, entry, UNREACHABLE, now)
    else:
        longest = MINUTE if entry.priority <= outbox.Priority.CARD else HOUR
        outbox.postpone(db, entry, now + min(longest, _FIRST_WAIT << entry.failures))
