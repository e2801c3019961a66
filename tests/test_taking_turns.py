"""The gate and the worker: whoever asks for a lot waits, and nobody else does."""

import asyncio
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.coach.report import Review
from bot.ui import coaching
from bot.ui.kit import reply
from bot.ui.kit.limiter import Limiter, TokenBucket
from bot.worker import Worker

ANN, BOB, CAT = 1, 2, 3


async def let_others_run():
    for _ in range(10):
        await asyncio.sleep(0)


class Queue:
    """Commands that pass the gate and then last until they are cancelled."""

    def __init__(self):
        self.limiter, self.inside, self.tasks = Limiter(), [], []

    async def send(self, *player_ids):
        for player_id in player_ids:
            self.tasks.append(asyncio.create_task(self._command(len(self.tasks), player_id)))
        await let_others_run()

    async def end(self, *numbers):
        for number in numbers:
            self.tasks[number].cancel()
            await let_others_run()

    async def _command(self, number, player_id):
        user, now = SimpleNamespace(id=player_id), datetime.now(UTC)
        interaction = SimpleNamespace(id=number, user=user, created_at=now, extras={})
        try:
            assert await self.limiter.admit(interaction)
        finally:
            await reply.stop_deferral_timer(interaction)
        self.inside.append(number)
        await asyncio.Event().wait()


async def test_a_burst_waits_behind_only_its_senders_commands():
    queue = Queue()
    await queue.send(*[ANN] * 149, BOB)
    assert queue.inside == [0, 1, 2, 149]
    await queue.end(*range(150))
    assert queue.inside == [0, 1, 2, 149, *range(3, 149)]
    assert not queue.limiter._answering


async def test_any_command_that_ends_lets_one_in_but_one_that_only_waited_lets_none():
    queue = Queue()
    await queue.send(*[ANN] * 6)
    await queue.end(3)
    assert queue.inside == [0, 1, 2]
    await queue.end(1)
    assert queue.inside == [0, 1, 2, 4]
    await queue.end(5, 0, 2, 4)
    assert not queue.limiter._answering


def test_an_allowance_forgets_only_those_who_have_it_all_back():
    allowance = TokenBucket(burst=2, per_second=0.1)
    assert [allowance.take(ANN, 0) for _ in range(3)] == [True, True, False]
    assert allowance.take(BOB, 19)
    assert list(allowance._buckets) == [ANN, BOB]
    assert allowance.take(CAT, 20)
    assert list(allowance._buckets) == [BOB, CAT]


class Watched(Worker):
    """A review's case is its owner's name here, and it takes three slices."""

    def __init__(self):
        super().__init__()
        self.order, self.go = [], asyncio.Event()

    async def _run_in_process(self, job, name, done=None):
        self.order.append(name)
        await self.go.wait()
        await asyncio.sleep(0)
        if done is None or len(done) < 2:
            return (*(done or ()), "step")
        return Review((), skill=None, luck=None, coach_guesses=(), sampled=False)


@pytest.fixture
async def reviewing():
    worker = Watched()
    asked = [coaching._review(worker, ANN, "Ann"), coaching._review(worker, BOB, "Bob")]
    reviews = list(map(asyncio.create_task, asked))
    await let_others_run()
    return worker, reviews


async def test_reviews_take_turns_and_a_hint_goes_first(reviewing):
    worker, reviews = reviewing
    hint = asyncio.create_task(worker.run_urgently(CAT, None, "hint"))
    await let_others_run()
    worker.go.set()
    await asyncio.gather(hint, *reviews)
    assert worker.order == ["Ann", "hint", "Bob", "Ann", "Bob", "Ann", "Bob"]


@pytest.mark.parametrize("cancelled", [0, 1], ids=["running", "waiting"])
async def test_a_cancelled_review_holds_nobody_up(reviewing, cancelled):
    worker, reviews = reviewing
    reviews.pop(cancelled).cancel()
    worker.go.set()
    assert isinstance(await reviews[0], Review)
