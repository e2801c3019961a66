"""Reading results straight from a channel, as they come and from its history."""

from datetime import timedelta

import pytest

from bot.cogs.history.readers.messages import OFFICIAL_APP_ID
from bot.cogs.history.screens import channel_reading
from tests.helpers.chat import everything_stored, say, switch_on
from tests.helpers.chat_exports import as_json, exported, recap

TODAY = 1666  # the Times's puzzle on the day that tests begin


def stored(world):
    return world.sql("SELECT player_id, number, guesses FROM nyt_results ORDER BY 2, 1")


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


@pytest.fixture
async def recording(world, admin):
    await switch_on(world)
    shown = await admin.click(await admin.slash("admin import"), "Record new results")
    await admin.submit(await admin.open_form(shown, "Choose a channel"), channel=[world.channel])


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

    async def fail_on_the_second_page(bot, channel_id, after_id):
        fetched_after.append(after_id)
        if len(fetched_after) == 2:
            raise ConnectionError
        return await fetch_page(bot, channel_id, after_id)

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
