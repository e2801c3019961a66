"""Recording what became of each try at sending an outbox entry."""

from bot.core.codes import Priority
from bot.core.service.calendar import HOUR, MINUTE
from bot.core.storage import Db, outbox
from bot.core.storage.outbox import OutboxEntry as OutboxEntry
from bot.core.storage.outbox import delay as delay
from bot.core.storage.outbox import next_due as next_due
from bot.core.storage.outbox import record_try as record_try

UNREACHABLE = 503  # stands in for Discord's error code when Discord gave no final answer

_FIRST_RETRY = 10  # seconds
_MAX_TRIES = 30  # These take about a day, or half an hour for something live.


def record_success(db: Db, entry: OutboxEntry, now: int) -> None:
    outbox.acknowledge(db, entry, now)
    # Editing an old post says nothing of whether a newer one could now be sent.
    outbox.clear_rejection(db, entry.place_id, entry.kind, up_to=entry.subject_id)


def record_rejection(db: Db, entry: OutboxEntry, code: int, now: int) -> None:
    """Drop an entry that Discord will never accept, and keep the reason for the admins."""
    if outbox.get(db, entry.kind, entry.place_id, entry.subject_id):  # unless it was erased
        outbox.record_rejection(db, entry, code)
    outbox.acknowledge(db, entry, now)


def back_off(db: Db, entry: OutboxEntry, now: int) -> None:
    """Put a failed entry off for twice as long as the last time, or give up on it."""
    if entry.failures >= _MAX_TRIES:
        record_rejection(db, entry, UNREACHABLE, now)
    else:
        longest = MINUTE if entry.priority <= Priority.PROMPT else HOUR
        outbox.postpone(db, entry, now + min(longest, _FIRST_RETRY * 2**entry.failures))
