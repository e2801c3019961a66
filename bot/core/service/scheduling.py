"""Moving a job on after each of its steps, and putting off one that has failed."""

from collections.abc import Callable

from bot.core.service.calendar import HOUR
from bot.core.storage import Db, jobs
from bot.core.storage.jobs import Job as Job
from bot.core.storage.jobs import earliest as earliest

# A step does a little of a job. It returns the job as it should run next, or None if it is done.
JobStep = Callable[[Db, Job, int], Job | None]

_FIRST_RETRY = 10  # seconds
_MAX_ERROR_LENGTH = 200


def schedule(db: Db, *kinds: str) -> None:
    """Have jobs that belong to the whole bot run as soon as possible."""
    for kind in kinds:
        jobs.schedule(db, Job(kind))


def run_step(db: Db, job: Job, step: JobStep, now: int) -> None:
    """Do one step of a job, unless someone else has done it since the job was read."""
    if jobs.find(db, job.kind, job.place_id, job.subject_id) == job:
        advance(db, job, step(db, job, now), now)


def advance(db: Db, job: Job, next_run: Job | None, now: int) -> None:
    """Replace a job with its next run, behind the others that are due, or delete it if done.

    If the job was scheduled anew during its step, that newer request stands.
    """
    if jobs.delete(db, job) and next_run:
        jobs.schedule(db, next_run.again_at(max(now, next_run.due_at)))


def back_off(db: Db, job: Job, error: Exception, now: int) -> None:
    """Put a failed job off for twice as long as the last time, and an hour at most."""
    wait = min(HOUR, _FIRST_RETRY * 2**job.failures)
    jobs.record_failure(db, job, f"{type(error).__name__}: {error}"[:_MAX_ERROR_LENGTH], now + wait)
