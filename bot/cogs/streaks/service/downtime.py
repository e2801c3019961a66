from bot.cogs.play import storage as play_storage
from bot.cogs.streaks import codes
from bot.core.codes import Forgiveness
from bot.core.service import calendar, listeners, restoring
from bot.core.service.calendar import DAY, HOUR
from bot.core.storage import Db, audit_log, forgiven_days, jobs, outages, places
from bot.core.storage.audit_log import AuditEntry
from bot.core.storage.forgiven_days import EVERYONE
from bot.core.storage.jobs import Job
from bot.core.storage.outages import Outage
from bot.core.storage.places import Place

FORGIVEN_AFTER = 6 * HOUR  # offline within one day, beyond what is usual
_WHOLE_DAY = 20 * HOUR  # This much is never usual.
_DAYS_A_STEP = 100


def on_outage_ended(db: Db, outage: Outage) -> None:
    # The first step runs at once, so that on most hosts no reply or card comes before it.
    if rest := forgive_step(db, Job(codes.FORGIVE_OUTAGE, subject_id=outage.id), outage.ended):
        jobs.schedule(db, rest)


def forgive_step(db: Db, job: Job, now: int) -> Job | None:
    """Forgive an outage's days in the next few places. `job.progress` is the last place's id."""
    outage = outages.get(db, job.subject_id)
    if outage is None:
        return None
    # No time zone's day reaches further than this, even when the clocks change.
    offline = outages.seconds_offline(db, outage.began - 2 * DAY, outage.ended)
    if offline < FORGIVEN_AFTER and not _lost_results(db, outage):
        return None
    days_checked = 0
    while days_checked < _DAYS_A_STEP:
        if (place_id := play_storage.next_with_dailies(db, after=job.progress)) is None:
            return None
        place = places.get(db, place_id)
        days = range(calendar.today(place, outage.began), calendar.today(place, outage.ended) + 1)
        if forgiven := [day for day in days if _forgive_if_spoiled(db, place, day, outage)]:
            listeners.optional_days_changed(db, place_id, forgiven[0], now)
        days_checked += len(days)
        job = job.continue_from(place_id)
    return job


def _forgive_if_spoiled(db: Db, place: Place, day: int, outage: Outage) -> bool:
    """Forgive a day if this outage took it over the limit, so that a moderator's undo stands."""
    before, after = (_offline_on(db, place, day, until) for until in (outage.began, outage.ended))
    if not _lost_results(db, outage) and (
        after < FORGIVEN_AFTER or not before < _limit(db, place, day, outage) <= after
    ):
        return False
    cause = Forgiveness.RESTORE if _lost_results(db, outage) else Forgiveness.OUTAGE
    if added := forgiven_days.add(db, place.id, EVERYONE, day, cause):
        entry = AuditEntry(outage.ended, 0, cause, None, None, {"day": day})
        audit_log.add(db, place.id, entry)
    return added


def _limit(db: Db, place: Place, day: int, outage: Outage) -> int:
    """Return how long an outage must be. What happened twice in the week before is usual."""
    week = (_offline_on(db, place, each, outage.ended) for each in range(day - 7, day))
    usual = sorted([0, 0, *(seconds for seconds in week if seconds < _WHOLE_DAY)])[-2]
    return min(_WHOLE_DAY, usual + FORGIVEN_AFTER)


def _offline_on(db: Db, place: Place, day: int, until: int) -> int:
    start, end = calendar.end_of(place, day - 1), calendar.end_of(place, day)
    return outages.seconds_offline(db, start, max(start, min(end, until)))


def _lost_results(db: Db, outage: Outage) -> bool:
    return restoring.lost_time(db).start == outage.began
