"""The order, retries and refusals of the messages that the bot sends unasked."""

import asyncio
import time

import discord
import pytest

from bot.cogs.challenges import service as challenges
from bot.cogs.channel.codes import RECAP
from bot.cogs.channel.storage import day_posts
from bot.core.codes import Priority
from bot.core.screens import contests
from bot.core.service import guessing, outbox
from bot.core.service.contests import lifecycle
from bot.core.storage import erasure
from tests.standin.payloads import CHANNEL_ID, SERVER_ID
from tests.standin.process import query, until

SENDS, EDITS = "/channels/*/messages", "/channels/*/messages/*"


def requests(world):
    return [r for r in world.env.http_requests if r.path.startswith("/channels/")]


async def start_coop(player):
    await player.slash("wordle together")
    return player.world.posts()[-1]


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_live_game_goes_before_recaps_that_were_enqueued_first(world, ann):
    await start_coop(ann)
    channels = [world.server.create_text_channel(f"news-{n}") for n in range(3)]

    def enqueue(db):
        for day, channel in enumerate(channels, start=1):
            recap = day_posts.create(db, RECAP, world.server.id, channel.id, day)
            day_posts.enqueue_redraw(db, recap, Priority.NEWS)
        guessing.guess(db, world.caller(ann.id, "Ann"), "crane")

    before = len(requests(world))
    await world.write(enqueue)
    assert [r.method for r in requests(world)[before:]] == ["PATCH", "POST", "POST", "POST"]


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_many_changes_are_one_request(world, ann):
    post = await start_coop(ann)
    before = len(requests(world))
    words = ann.misses(4)
    await world.write(lambda db: [guessing.guess(db, world.caller(ann.id, "A"), w) for w in words])
    assert len(requests(world)) == before + 1
    assert "Guess 5" in post
    assert not world.sql("SELECT * FROM outbox")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_each_retry_waits_twice_as_long_and_a_restart_loses_none(world, ann):
    post = await start_coop(ann)
    world.env.inject_error("PATCH", EDITS, status=503, times=3)
    await ann.guess("crane")
    await world.restart()
    waits = []
    for _ in range(3):
        ((due_at,),) = world.sql("SELECT due_at FROM outbox")
        waits.append(due_at - int(world.env.now().timestamp()))
        assert "Guess 2" not in post
        await world.skip(minutes=1)
    assert waits == pytest.approx([10, 20, 40], abs=2)
    assert "Guess 2" in post


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_an_outage_that_never_ends_is_given_up_and_shown_to_admins(world, ann, admin):
    await start_coop(ann)
    world.env.inject_error("PATCH", EDITS, status=503, times=None)
    await ann.guess("crane")
    world.sql("UPDATE outbox SET failures = ?", outbox._MAX_TRIES)
    await world.skip(minutes=1)
    assert not world.sql("SELECT * FROM outbox")
    assert "Discord is having trouble" in await admin.slash("admin status")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_refusal_is_not_retried_and_admins_see_it_until_it_works(world, ann, admin):
    await start_coop(ann)
    world.env.inject_error("PATCH", EDITS, status=403, code=50001)
    await ann.guess("crane")
    before = len(requests(world))
    await world.skip(minutes=5)
    assert len(requests(world)) == before
    assert "couldn't be updated: I can't see the channel." in await admin.slash("admin status")
    await ann.guess("stove")
    assert "couldn't be updated" not in await admin.slash("admin status")


@pytest.mark.usefixtures("the_word_is_vogue")
@pytest.mark.parametrize("status", [400, 429])
async def test_a_post_edited_too_often_is_edited_later_and_not_copied(world, ann, status):
    post = await start_coop(ann)
    world.env.inject_error("PATCH", EDITS, status=status, code=30046)
    await ann.guess("crane")
    await world.skip(minutes=1)
    assert [message.id for message in world.posts()] == [post.id]
    assert "Guess 2" in post


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_challenge_stored_just_before_a_kill_is_posted_after_the_restart(world, ann):
    await world.write(
        lambda db: challenges.set_word(db, world.caller(ann.id, "A"), "cinco", "vogue")
    )
    await world.restart()
    await world.skip(minutes=1)
    (post,) = world.posts()
    assert "Play" in post.buttons


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_retry_keeps_its_nonce_and_a_new_database_has_others(world, ann, admin):
    await admin.slash("admin recap")
    world.env.inject_error("POST", SENDS, status=503)
    await world.skip(hours=12)
    await world.skip(minutes=1)
    for table in ("posts", "sqlite_sequence"):  # so that every id begins again
        world.sql(f"DELETE FROM {table}")
    await world.skip(days=1)
    first, retry, anew = (r.json["nonce"] for r in requests(world) if r.method == "POST")
    assert first == retry != anew


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_pending_edit_of_a_coop_is_dropped_once_its_server_is_half_erased(
    world, ann, caplog
):
    await start_coop(ann)
    ((contest_id,),) = world.sql("SELECT id FROM contests")

    def erase_its_games(db):
        lifecycle.redraw(db, contest_id)
        erasure.erase_some_of_place(db, world.server.id)

    await world.write(erase_its_games)
    assert "Failed to send" not in caplog.text
    assert world.sql("SELECT * FROM outbox") == []


async def test_posts_go_out_again_after_a_global_limit_longer_than_our_patience(
    stand_in, running, db, host_folder, monkeypatch
):
    def enqueue_recap(db):
        post = day_posts.create(db, RECAP, SERVER_ID, CHANNEL_ID, 1)
        day_posts.enqueue_redraw(db, post, Priority.NEWS)

    def settled():
        return query(host_folder, "SELECT 1 FROM outbox WHERE failures < 3") == []

    monkeypatch.setattr("bot.core.kit.outbox._TIMEOUT", 0.3)
    stand_in.global_limits = [0.4]
    async with running() as bot:
        await db.write(enqueue_recap)
        while not settled():
            await db.write(lambda db: db.execute("UPDATE outbox SET due_at = 0").rowcount)
            bot.outbox.loop.wake()
            await asyncio.sleep(0.05)
    assert len(stand_in.sent) == 1


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_429_holds_every_queue_and_uses_up_no_try(world, ann, bob):
    bob = bob.at(world.server.create_text_channel("other"))
    first = await start_coop(ann)
    await bob.slash("wordle together")
    (second,) = world.posts(bob.channel)
    world.env.inject_error("PATCH", EDITS, status=429, times=None)
    await ann.guess("crane")
    before = len(requests(world))
    await bob.guess("crane")
    assert "didn't let me send you a DM just now" in await bob.slash("remind")
    await world.skip(seconds=50)
    assert len(requests(world)) == before
    for _ in range(outbox._MAX_TRIES + 2):
        assert world.sql("SELECT max(failures) FROM outbox") == [(0,)]
        await world.skip(minutes=1)
    world.env.backend.faults.clear()
    await world.skip(minutes=1)
    assert "Guess 2" in first
    assert "Guess 2" in second
    assert len(bob.dms) == 1


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_long_limit_on_one_route_delays_only_its_entry(world, ann, bob, monkeypatch):
    async def limited(*_, **__):
        raise discord.RateLimited(7200)

    post = await start_coop(ann)
    with monkeypatch.context() as patch:
        patch.setattr(contests, "publish", limited)
        await ann.guess("crane")
    await bob.slash("remind")
    assert len(bob.dms) == 1
    await world.skip(minutes=119)
    assert world.sql("SELECT failures FROM outbox") == [(0,)]
    await world.skip(minutes=2)
    assert "Guess 2" in post


async def test_a_ban_is_waited_out_for_as_long_as_its_header_says(stand_in, running, db):
    def enqueue_recap(db):
        post = day_posts.create(db, RECAP, SERVER_ID, CHANNEL_ID, 1)
        day_posts.enqueue_redraw(db, post, Priority.NEWS)

    stand_in.bans = [{"Retry-After": "1"}]
    async with running():
        began = time.monotonic()
        await db.write(enqueue_recap)
        await until(lambda: stand_in.sent)
        # Backing off would take 10 seconds, and a 429 with no header a minute.
        assert 1 <= time.monotonic() - began < 9
