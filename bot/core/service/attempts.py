"""Hashes of a deleted player's attempts at puzzles that are still open, so none is repeated."""

from bot.core.service import keys
from bot.core.service.calendar import DAY, HOUR
from bot.core.storage import Db, erasure
from bot.core.storage.jobs import Job

LONGEST_PUZZLE = 3 * DAY  # even when a change of time zone stretches its day


def remember(db: Db, player_id: int, *puzzle: object, until: int) -> None:
    erasure.record_attempt(db, keys.attempt_digest(db, player_id, *puzzle), until)


def was_made(db: Db, player_id: int, *puzzle: object) -> bool:
    return erasure.was_attempted(db, keys.attempt_digest(db, player_id, *puzzle))


def forget_step(db: Db, job: Job, now: int) -> Job:
    erasure.forget_attempts(db, now)
    return job.again_at(now + HOUR)
