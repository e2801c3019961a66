"""Reading results straight from a channel, as they come and from its history."""

from datetime import timedelta
from unittest.mock import Mock

import discord
import pytest
from simcord.backend import serializers
from simcord.backend.models import Overwrite

from bot.cogs.admin.screens import access
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID
from bot.cogs.history.screens import channel_reading
from tests.helpers.chat import everything_stored, say, switch_on
from tests.helpers.chat_exports import as_json, exported, recap

TODAY = 1666  # the Times's puzzle on the day that tests begin
HISTORY = "/channels/*/messages"


def stored(world):
    return world.sql("SELECT player_id, number, score FROM reported_results ORDER BY 2, 1")


def post_unseen(world, person, text):
    """Put a message in the channel's history, as if it had come while the bot was away."""
    return world.env.backend.create_message(world.channel.id, person.id, text, broadcast=False)


async def start_reading(world, admin):
    form = await admin.open_form(await admin.slash("admin import"), "Read a channel")
    return await admin.submit(form, channel=[world.channel])


@pytest.fixture(autouse=True)
def pages_as_discord_gives_them(world, monkeypatch):
    """After an id, simcord gives the newest messages, and marks no reaction as the bot's own."""
    http = type(world.bot.http)
    logs_from = http.logs_from

    async def next_messages(self, channel_id, limit, after):
        found = page = await logs_from(self, channel_id, limit, after=after)
        while page:
            page = await logs_from(self, channel_id, limit, before=page[-1]["id"], after=after)
            found = found + page
        for reaction in (each for message in found for each in message["reactions"]):
            reaction["me"] = True  # Nobody else reacts in these tests.
        return found[-limit:]

    monkeypatch.setattr(http, "logs_from", next_messages)


async def test_a_pasted_result_is_recorded_with_a_receipt_and_no_chat(world, recording, ann):
    assert await say(ann, "my zebra sleeps") == ""
    assert await say(ann, f"Wordle {TODAY} 3/6\nmy zebra helped") == "✅"
    await say(ann.at(world.server.create_text_channel("general")), f"Wordle {TODAY - 1} 2/6")
    assert stored(world) == [(ann.id, TODAY, 3)]
    assert "zebra" not in everything_stored(world)


async def test_a_result_that_comes_in_two_ways_is_stored_once(world, recording, ann, bob):
    await say(ann, f"Wordle {TODAY} 3/6")
    await world.skip(days=1)
    await world.post_as_app(OFFICIAL_APP_ID, recap(f"👑 3/6: <@{ann.id}>\n4/6: <@{bob.id}>").text)
    assert stored(world) == [(ann.id, TODAY, 3), (bob.id, TODAY, 4)]


async def test_it_catches_up_after_downtime(world, recording, ann):
    post_unseen(world, ann, f"Wordle {TODAY} 5/6")
    await world.restart(timedelta(hours=2), reads_chat=True)
    assert stored(world) == [(ann.id, TODAY, 5)]


async def test_catching_up_brings_back_nothing_that_was_deleted(world, recording, ann):
    await say(ann, f"Wordle {TODAY} 3/6")
    await ann.delete_data()
    await world.restart(timedelta(hours=2), reads_chat=True)
    assert stored(world) == []


async def test_a_player_can_delete_what_a_draft_has_read(world, admin, ann):
    await switch_on(world)
    post_unseen(world, ann, f"Wordle {TODAY} 3/6")
    await start_reading(world, admin)
    await ann.delete_data()
    assert str(ann.id) not in everything_stored(world)


async def test_a_history_gives_what_its_export_gives_and_can_be_undone(world, admin, ann, bob):
    await switch_on(world)
    messages = [
        ((ann, bob)[n % 2], f"Wordle {TODAY - n // 2} {n % 6 + 1}/6" if n % 3 else "my zebra")
        for n in range(250)
    ]
    for person, text in messages:
        post_unseen(world, person, text)
    receipt = await admin.click(await start_reading(world, admin), "Import")
    directly = stored(world)
    assert len(directly) == 166
    assert "zebra" not in everything_stored(world)
    await admin.click(await admin.click(receipt, "Undo"), "Yes, undo it")
    assert stored(world) == []
    export = as_json(*(exported(text, person.id) for person, text in messages))
    await admin.click(await admin.slash("admin import", file=("a.json", export.encode())), "Import")
    assert stored(world) == directly


async def test_reading_resumes_after_a_restart(world, admin, ann, monkeypatch, caplog):
    await switch_on(world)
    for n in range(150):
        post_unseen(world, ann, f"Wordle {TODAY - n} 4/6")
    fetch_page, fetched_after = channel_reading.fetch_page, []

    async def fail_on_the_second_page(bot, channel_id, job):
        fetched_after.append(job.progress)
        if len(fetched_after) == 2:
            raise ConnectionError
        return await fetch_page(bot, channel_id, job)

    monkeypatch.setattr(channel_reading, "fetch_page", fail_on_the_second_page)
    assert "I have read 100 messages" in await admin.click(
        await start_reading(world, admin), "Refresh"
    )
    await world.restart(timedelta(hours=1), reads_chat=True)
    await admin.click(await admin.click(await admin.slash("admin import"), "Open"), "Import")
    assert len(stored(world)) == 150
    assert fetched_after.count(0) == 1
    caplog.clear()


async def test_with_the_switch_off_the_screen_says_where_it_is(admin):
    shown = await admin.slash("admin import")
    assert "Message Content Intent" in shown
    assert "Read a channel" not in shown.buttons


async def test_a_deletion_holds_through_a_catch_up_without_receipts(world, recording, ann, bob):
    denied = discord.Permissions(add_reactions=True).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(world.bot.user.id, 1, 0, denied))
    await world.env.settle()
    for person in (ann, bob):
        assert await say(person, f"Wordle {TODAY} 3/6") == ""
    await ann.delete_data()
    await world.restart(timedelta(hours=2), reads_chat=True)
    assert stored(world) == [(bob.id, TODAY, 3)]
    assert str(ann.id) not in everything_stored(world)
    await say(ann, f"Wordle {TODAY} 4/6")
    assert (ann.id, TODAY, 4) in stored(world)


async def test_a_deletion_holds_while_a_channel_is_being_read(world, admin, bob, caplog):
    await switch_on(world)
    zed = world.person("Zedekiah")
    for person in (zed, bob):
        post_unseen(world, person, f"Wordle {TODAY} 3/6")
    world.env.inject_error("GET", HISTORY)
    progress = await start_reading(world, admin)
    await zed.delete_data()
    await world.skip(minutes=1)
    assert str(zed.id) not in everything_stored(world)
    assert "zedekiah" not in everything_stored(world)
    await admin.click(progress, "Import")
    assert stored(world) == [(bob.id, TODAY, 3)]
    caplog.clear()


async def wait_out_retries(world, caplog):
    for _ in range(3):
        await world.skip(minutes=1)
    assert not world.sql("SELECT kind FROM jobs WHERE kind IN ('read history', 'catch up results')")
    caplog.clear()


async def test_reading_gives_up_on_a_history_that_discord_cant_give(world, admin, caplog):
    await switch_on(world)
    world.env.inject_error("GET", HISTORY, times=None)
    progress = await start_reading(world, admin)
    await wait_out_retries(world, caplog)
    assert "the fault is Discord's" in progress
    assert "Try again" in progress.buttons


async def test_catching_up_gives_up_too_and_logs_that(world, recording, ann, caplog):
    world.env.inject_error("GET", HISTORY, times=None)
    await world.restart(timedelta(hours=2), reads_chat=True)
    await wait_out_retries(world, caplog)
    log = await world.person("Mo", manage_messages=True).slash("mod log")
    assert f"I couldn't read what was posted in <#{world.channel.id}>" in log
    assert await say(ann, f"Wordle {TODAY} 3/6") == "✅"


@pytest.mark.parametrize("while_off", [False, True])
async def test_a_deleted_channel_is_forgotten(world, recording, admin, while_off):
    admin = admin.at(world.server.create_text_channel("general"))
    if while_off:
        world.bot.extra_events["on_guild_channel_delete"].clear()
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    if while_off:
        await world.restart(reads_chat=True)
        # Unlike Discord, simcord doesn't let a start announce each server.
        server = world.env.backend.get_guild(world.server.id)
        payload = serializers.guild_create_payload(world.env.backend, server)
        world.env.backend.emit("GUILD_CREATE", payload)
        await world.env.settle()
    assert world.sql("SELECT results_channel_id FROM places") == [(None,)]
    assert str(world.channel.id) not in await admin.slash("admin status")
    shown = await admin.click(await admin.slash("admin import"), "Record new results")
    assert "Choose a channel" in shown.buttons


async def test_a_channel_is_kept_while_its_server_is_unavailable(world, recording, ann):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
    await world.env.settle()
    stub = Mock(id=world.server.id, unavailable=True, get_channel=lambda _: None)
    await access.announce(world.bot, stub)
    await world.restart(reads_chat=True)
    assert await say(ann, f"Wordle {TODAY} 3/6") == "✅"
