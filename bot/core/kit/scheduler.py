"""Running each job when it is due.

Every kind of job belongs to a queue. A queue runs one job at a time, and queues run side by side,
so an urgent job never waits behind a long one.
"""

import inspect
import logging
from collections.abc import Callable, Mapping
from functools import partial
from math import inf
from typing import Any, NamedTuple

from bot.core.kit import Bot
from bot.core.kit.background import MAX_SLEEP, BackgroundLoop
from bot.core.seams import KeyedSeam
from bot.core.service import scheduling
from bot.core.service.scheduling import Job
from bot.errors import HostError, StorageUnavailable

log = logging.getLogger(__name__)


class JobHandler(NamedTuple):
    """What does one step of a job, and returns the job's next run or None if it is done.

    `step(db, job, now)` runs as one transaction. A step that needs Discord, the worker or a file
    is `async step(bot, job)` instead, and must be safe to repeat after a crash.
    """

    step: Callable[..., Any]
    # "urgent" for what players wait for, "hourly" for what falls due in thousands, and "long" for
    # the rest. A kind whose one step can take seconds names a queue of its own.
    queue: str
    at_start: bool = False  # whether it is scheduled each time that the bot starts


JOB_HANDLERS: KeyedSeam[JobHandler] = KeyedSeam()


class Scheduler:
    def __init__(self, bot: Bot, handlers: Mapping[str, JobHandler]) -> None:
        self._bot, self._handlers = bot, handlers
        queues = {handler.queue for handler in handlers.values()}
        self._awaited: dict[str, int] = {}  # when each sleeping queue's first job is due
        self.loops = {queue: BackgroundLoop(partial(self._run_next, queue)) for queue in queues}

    def wake(self, due_by_kind: Mapping[str, int]) -> None:
        """Have each queue look again, if it has a new job that is due before the one it awaits."""
        for kind in self._handlers.keys() & due_by_kind:
            queue = self._handlers[kind].queue
            if due_by_kind[kind] < self._awaited.get(queue, inf):
                self.loops[queue].wake()

    async def _run_next(self, queue: str) -> float:
        """Run a queue's first job if it is due. Return how many seconds the queue may sleep."""
        db, clock = self._bot.db, self._bot.clock
        kinds = [kind for kind, handler in self._handlers.items() if handler.queue == queue]
        self._awaited.pop(queue, None)
        job = await db.read(scheduling.earliest, kinds)
        if job is None:
            return MAX_SLEEP
        if (wait := job.due_at - clock.timestamp()) > 0:
            self._awaited[queue] = job.due_at
            return wait
        try:
            await self._run(job)
        except StorageUnavailable:
            raise  # it is no fault of this job's
        except Exception as error:
            if not job.failures:
                # A HostError's own message says what to do.
                is_bug = not isinstance(error, HostError)
                message = "The job '%s' failed in place %d, and will be retried: %s"
                log.error(message, job.kind, job.place_id, error, exc_info=is_bug)
            await db.write(scheduling.back_off, job, error, clock.now())
        return 0

    async def _run(self, job: Job) -> None:
        log.debug("Running the job '%s' in place %d", job.kind, job.place_id)
        db, clock, step = self._bot.db, self._bot.clock, self._handlers[job.kind].step
        if inspect.iscoroutinefunction(step):
            await db.write(scheduling.advance, job, await step(self._bot, job), clock.now())
        else:
            await db.write(scheduling.run_step, job, step, clock.now())
