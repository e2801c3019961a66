"""Tests that repeats are dropped, and that only a player who asks for a lot waits."""

import asyncio
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.core.kit import deferral, limiter
from bot.core.kit.limiter import FILE_BURST, Limiter, TokenBucket
from tests.helpers.event_loop import let_others_run

ANN, BOB, CAT = 1, 2, 3


class Queue:
    """Commands that pass the limiter and then last until they are cancelled."""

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
        interaction = SimpleNamespace(id=number, user=user, guild_id=1, created_at=now, extras={})
        try:
            assert await self.limiter.admit(interaction)
        finally:
            await deferral.stop_timer(interaction)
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


def test_a_token_bucket_forgets_only_those_who_have_it_all_back():
    bucket = TokenBucket(burst=2, per_second=0.1)
    assert [bucket.take(ANN, 0) for _ in range(3)] == [True, True, False]
    assert bucket.take(BOB, 19)
    assert list(bucket._buckets) == [ANN, BOB]
    assert bucket.take(CAT, 20)
    assert list(bucket._buckets) == [BOB, CAT]


async def test_an_interaction_delivered_twice(world, ann):
    await ann.slash("wordle start")
    await ann.win()
    event = [p for _, name, p in world.env.backend.transcript if name == "INTERACTION_CREATE"][-1]
    await ann.slash("cinco start")
    for _ in ("at once", "after a restart"):
        world.env.backend.emit("INTERACTION_CREATE", event)
        await world.env.settle()
        assert world.sql("SELECT count(*) FROM moves") == [(1,)]
        await world.restart()


async def test_flooding_slows_only_the_flooder(world, ann, bob):
    answers = [await ann.slash("check", word="crane") for _ in range(limiter.BURST + 2)]
    assert all("It's a word!" in answer for answer in answers[:120])
    assert "Slow down" in answers[-1]
    assert "It's a word!" in await bob.slash("check", word="crane")
    await world.skip(seconds=1)
    assert "It's a word!" in await ann.slash("check", word="crane")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_files_have_a_limit_of_their_own(world, ann, bob, mod):
    await mod.slash("wordle start")
    for _ in range(FILE_BURST):
        assert (await mod.slash("mod export")).file
    for command in ("mod export", "mydata export"):
        assert "Try again in a minute" in await mod.slash(command)
    assert "Guess 2" in await mod.guess("crane")
    assert (await bob.slash("mydata export")).file
    await world.skip(minutes=1)
    assert (await mod.slash("mod export")).file
