"""Choosing the next outbox entry, and recording what became of each try at sending one."""

from bot.core import codes
from bot.core.codes import Priority
from bot.core.service.calendar import DAY, HOUR, MINUTE
from bot.core.storage import Db, jobs, outbox
from bot.core.storage.jobs import Job
from bot.core.storage.outbox import OutboxEntry as OutboxEntry
from bot.core.storage.outbox import delay as delay
from bot.core.storage.outbox import next_due as next_due
from bot.core.storage.outbox import record_try as record_try

UNREACHABLE = 503  # stands in for Discord's error code when Discord gave no final answer

MAX_CORRECTING = 4  # places at once
_FIRST_RETRY = 10  # seconds
_MAX_TRIES = 30  # These take about a day, or half an hour for something live.
_RETRIES_A_STEP = 200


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
        if entry.priority == Priority.CORRECTION:
            keep_for_later(db, entry, now)
        record_rejection(db, entry, UNREACHABLE, now)
    else:
        longest = MINUTE if entry.priority <= Priority.PROMPT else HOUR
        outbox.postpone(db, entry, now + min(longest, _FIRST_RETRY * 2**entry.failures))


def next_entry(
    db: Db, now: int, busy_queues: list[str], correcting: list[int], last_corrected: int
) -> OutboxEntry | None:
    """Return what to send next. Corrections come last, and places take turns with them."""
    if (entry := outbox.next_due(db, now, busy_queues)) or len(correcting) >= MAX_CORRECTING:
        return entry
    for place_id in (last_corrected, 0):
        while entry := outbox.first_correction(db, now, after_place=place_id):
            if entry.place_id not in correcting and entry.queue not in busy_queues:
                return entry
            place_id = entry.place_id
    return None


def keep_for_later(db: Db, entry: OutboxEntry, now: int) -> None:
    """Keep an edit that Discord refuses for now, until the server changes or a day has passed."""
    outbox.set_priority(db, entry.id, Priority.REFUSED)
    if not jobs.find(db, codes.RETRY_EDITS, entry.place_id):
        jobs.schedule(db, Job(codes.RETRY_EDITS, entry.place_id, due_at=now + DAY))


def has_refused_edits(db: Db, place_id: int) -> bool:
    return bool(outbox.refused_ids(db, place_id, after=0, limit=1))


def retry_edits(db: Db, place_id: int) -> None:
    jobs.schedule(db, Job(codes.RETRY_EDITS, place_id))


def retry_step(db: Db, job: Job, now: int) -> Job | None:
    """Give some refused edits another try. `job.progress` is the last one's id."""
    entry_ids = outbox.refused_ids(db, job.place_id, after=job.progress, limit=_RETRIES_A_STEP)
    for entry_id in entry_ids:
        outbox.set_priority(db, entry_id, Priority.CORRECTION)
    if entry_ids:
        return job.continue_from(entry_ids[-1])
    return job.continue_from(0).again_at(now + DAY) if has_refused_edits(db, job.place_id) else None
