"""This module notices when the bot has been offline, and forgives the days that this spoiled.

The bot keeps noting that it is online, and an outage is any gap between two notes. That covers a
stop, a crash, a lost connection, a sleeping host and the time that a restored backup lacks.
"""

from bot.enums import AuditAction, Forgiveness, JobKind
from bot.services import forgiving
from bot.services.common import calendar
from bot.services.common.calendar import DAY, HOUR
from bot.services.history import recording
from bot.storage import Db, forgiven_days, jobs, outages, places
from bot.storage.forgiven_days import EVERYONE
from bot.storage.jobs import Job
from bot.storage.moderation import audit_log
from bot.storage.moderation.audit_log import AuditEntry
from bot.storage.outages import Outage
from bot.storage.places import Place

FORGIVEN_AFTER = 6 * HOUR  # offline within one day

_KEPT = 7 * DAY
_DAYS_A_STEP = 100


def record_online(db: Db, now: int, *, just_started: bool = False) -> None:
    """Note that the bot is online. After a start, even the shortest gap is an outage."""
    last = outages.last_online(db)
    outages.set_last_online(db, now)
    if last is None or now - last <= (0 if just_started else outages.LONGEST_GAP):
        return
    outages.delete_before(db, last - _KEPT)
    outage_id = outages.add(db, last, now)
    recording.catch_up(db, last)
    # The first step runs at once, so that on most hosts no reply or card comes before it.
    if rest := forgive_step(db, Job(JobKind.FORGIVE_OUTAGE, subject_id=outage_id), now):
        jobs.schedule(db, rest)


def forgive_step(db: Db, job: Job, now: int) -> Job | None:
    """Forgive an outage's days in the next few places. `job.progress` is the last place's id."""
    outage = outages.get(db, job.subject_id)
    # No time zone's day reaches further than this, even when the clocks change.
    if not outage or outages.seconds_offline(db, outage.began - 2 * DAY, now) < FORGIVEN_AFTER:
        return None
    days_checked = 0
    while days_checked < _DAYS_A_STEP:
        if (place_id := places.next_with_dailies(db, after=job.progress)) is None:
            return None
        place = places.get(db, place_id)
        days = range(calendar.today(place, outage.began), calendar.today(place, outage.ended) + 1)
        if forgiven := [day for day in days if _forgive_if_spoiled(db, place, day, outage)]:
            forgiving.recount_everyone(db, place_id, forgiven[0], now)
        days_checked += len(days)
        job = job.continue_from(place_id)
    return job


def _forgive_if_spoiled(db: Db, place: Place, day: int, outage: Outage) -> bool:
    """Forgive a day if this outage took it over the limit, so that a moderator's undo stands."""
    start, end = calendar.end_of(place, day - 1), calendar.end_of(place, day)
    before, after = (
        outages.seconds_offline(db, start, max(start, min(end, until)))
        for until in (outage.began, outage.ended)
    )
    if not before < FORGIVEN_AFTER <= after:
        return False
    if added := forgiven_days.add(db, place.id, EVERYONE, day, Forgiveness.OUTAGE):
        entry = AuditEntry(outage.ended, 0, AuditAction.OUTAGE, None, None, {"day": day})
        audit_log.add(db, place.id, entry)
    return added
