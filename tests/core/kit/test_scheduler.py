"""Tests that every job runs when it is due, and that a failing job harms no other."""

import asyncio
import logging
from unittest.mock import AsyncMock

import pytest

from bot.cogs.moderation.codes import ANALYSE_GAMES
from bot.cogs.moderation.service import evidence
from bot.cogs.play.codes import END_DAILY
from bot.cogs.privacy.codes import ERASE_PLAYER
from bot.core.codes import CLOSE_CONTEST
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.service import health
from bot.core.service.rules import RULES
from bot.core.storage import jobs
from bot.core.storage.jobs import Job

BROKEN, SOUND = 1, 2


def replace_step(monkeypatch, kind, step):
    monkeypatch.setitem(JOB_HANDLERS, kind, JobHandler(step, JOB_HANDLERS[kind].queue))


def errors(caplog):
    found = [record for record in caplog.records if record.levelno >= logging.ERROR]
    caplog.clear()
    return found


@pytest.mark.parametrize("broken_kind", sorted(JOB_HANDLERS))
async def test_one_broken_job_stops_no_other(world, monkeypatch, caplog, broken_kind):
    ran = set()

    def step(db, job, now):
        if job.subject_id == BROKEN:
            raise ValueError("a bug")
        ran.add(job.kind)

    def schedule(db):
        jobs.schedule(db, Job(broken_kind, 7, BROKEN))
        for kind in JOB_HANDLERS:
            jobs.schedule(db, Job(kind, 7, SOUND))

    for kind in JOB_HANDLERS:
        replace_step(monkeypatch, kind, step)
    await world.write(schedule)
    assert ran == set(JOB_HANDLERS)
    await world.skip(minutes=1)
    assert world.sql("SELECT kind, failures FROM jobs WHERE place_id = 7") == [(broken_kind, 2)]
    (logged,) = errors(caplog)
    assert logged.exc_info[0] is ValueError
    report = await world.bot.db.read(health.failing_jobs)
    assert f"'{broken_kind}' (place 7, subject 1), 2 failures: ValueError: a bug" in report


async def test_a_contest_that_cannot_be_closed_fails_alone_until_it_is_mended(
    world, ann, bob, cat, caplog, monkeypatch
):
    monkeypatch.setitem(RULES, "broken", None)
    await ann.slash("challenge", word="crane")
    await bob.slash("challenge", word="slate")
    await cat.slash("wordle daily")
    world.sql("UPDATE contests SET kind = 'broken' WHERE secret = 'crane'")
    await world.skip(days=1)
    assert world.sql("SELECT secret FROM contests WHERE state = 'closed'") == [("slate",)]
    assert world.sql("SELECT outcome FROM games") == [("unplayed",)]
    assert "Your invitation is posted" in await ann.slash("duel", opponent=bob)
    assert len(errors(caplog)) == 1
    assert "close contest" in await world.bot.db.read(health.failing_jobs)

    world.sql("UPDATE contests SET kind = 'challenge' WHERE secret = 'crane'")
    await world.skip(seconds=10)
    assert await world.bot.db.read(health.failing_jobs) is None
    assert "The word was **CRANE**" in world.posts()[0]


async def test_the_wait_doubles_up_to_an_hour(world, monkeypatch, caplog):
    replace_step(monkeypatch, END_DAILY, lambda db, job, now: 1 / 0)
    await world.write(lambda db: jobs.schedule(db, Job(END_DAILY, 7)))
    waits = []
    for _ in range(11):
        ((due_at,),) = world.sql("SELECT due_at FROM jobs WHERE place_id = 7")
        waits.append(due_at - int(world.env.now().timestamp()))
        await world.skip(seconds=waits[-1])
    assert waits == [10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600]
    assert len(errors(caplog)) == 1


async def test_a_timer_fires_in_its_own_second(world, monkeypatch):
    fired, due_at = [], int(world.env.now().timestamp()) + 22
    replace_step(monkeypatch, CLOSE_CONTEST, lambda db, job, now: fired.append(now))
    await world.write(lambda db: jobs.schedule(db, Job(CLOSE_CONTEST, 7, due_at=due_at)))
    await world.env.advance_time(60)
    assert fired == [due_at]


async def test_an_urgent_job_does_not_wait_for_a_long_one(world, monkeypatch):
    order, urgent_done = [], asyncio.Event()

    async def long_step(bot, job):
        await bot.db.write(jobs.schedule, Job(CLOSE_CONTEST, 7))
        await urgent_done.wait()
        order.append("long")

    async def urgent_step(bot, job):
        order.append("urgent")
        urgent_done.set()

    replace_step(monkeypatch, ERASE_PLAYER, long_step)
    replace_step(monkeypatch, CLOSE_CONTEST, urgent_step)
    await world.write(lambda db: jobs.schedule(db, Job(ERASE_PLAYER, 7)))
    assert order == ["urgent", "long"]


async def test_a_job_that_is_scheduled_anew_while_it_runs_runs_again(world, monkeypatch):
    seen = []

    async def step(bot, job):
        seen.append(job.progress)
        if not job.progress:
            await bot.db.write(jobs.schedule, job.continue_from(5))

    replace_step(monkeypatch, ANALYSE_GAMES, step)
    await world.write(lambda db: jobs.schedule(db, Job(ANALYSE_GAMES, 7)))
    assert seen == [0, 5]


async def test_one_bad_game_does_not_stop_the_analysis_of_the_others(world, caplog):
    await world.crowd_wins_daily({"Ann": 1, "Bob": 2, "Cat": 3})
    world.sql("UPDATE games SET mode = 'broken' WHERE player_id = 2")
    await world.skip(minutes=1)
    assert world.sql("SELECT player_id FROM games WHERE evidence IS NULL") == [(2,)]
    assert len(errors(caplog)) == 1
    assert "analyse games" in await world.bot.db.read(health.failing_jobs)
    assert await world.bot.db.read(evidence.next_batch, world.server.id) == []


async def test_a_worker_outage_fails_one_job_and_not_one_for_each_game(world, monkeypatch, caplog):
    await world.crowd_wins_daily({"Ann": 1, "Bob": 2, "Cat": 3})
    monkeypatch.setattr(world.bot.worker, "submit", AsyncMock(side_effect=OSError("no memory")))
    await world.skip(minutes=1)
    assert world.sql("SELECT subject_id FROM jobs WHERE failures") == [(0,)]
    assert len(errors(caplog)) == 1
