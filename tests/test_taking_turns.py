"""The gate and the worker: whoever asks for a lot waits, and nobody else does."""

import asyncio
from datetime import UTC, datetime
from itertools import count
from types import SimpleNamespace

import pytest

from bot.coach.report import Review
from bot.ui import coaching
from bot.ui.kit import reply
from bot.ui.kit.gate import Gate
from bot.worker import Worker

ANN, BOB, CAT = 1, 2, 3


async def let_others_run():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_burst_waits_behind_only_its_senders_commands():
    gate, ids, inside, finish = Gate(), count(), [], asyncio.Event()

    async def command(player_id):
        user, now = SimpleNamespace(id=player_id), datetime.now(UTC)
        interaction = SimpleNamespace(id=next(ids), user=user, created_at=now, extras={})
        assert await gate.admit(interaction)
        await reply.stop_clock(interaction)
        inside.append(player_id)
        await finish.wait()

    tasks = [asyncio.create_task(command(player_id)) for player_id in [ANN] * 149 + [BOB]]
    await let_others_run()
    assert inside == [ANN, ANN, ANN, BOB]
    finish.set()
    await asyncio.gather(*tasks)
    assert inside.count(ANN) == 149


class Watched(Worker):
    """A review's case is its owner's name here, and it takes three slices."""

    def __init__(self):
        super().__init__()
        self.order, self.go = [], asyncio.Event()

    async def _submit(self, job, name, done=None):
        self.order.append(name)
        await self.go.wait()
        await asyncio.sleep(0)
        if done is None or len(done) < 2:
            return (*(done or ()), "step")
        return Review((), skill=None, luck=None, coach_line=(), sampled=False)


@pytest.fixture
async def reviewing():
    worker = Watched()
    asked = [coaching._review(worker, ANN, "Ann"), coaching._review(worker, BOB, "Bob")]
    reviews = list(map(asyncio.create_task, asked))
    await let_others_run()
    return worker, reviews


async def test_reviews_take_turns_and_a_hint_goes_first(reviewing):
    worker, reviews = reviewing
    hint = asyncio.create_task(worker.run_first(CAT, None, "hint"))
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
