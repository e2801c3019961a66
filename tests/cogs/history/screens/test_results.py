"""The Record Wordle result message command."""

import discord
from simcord import ResponseMessage
from simcord.backend.models import User
from simcord.backend.serializers import user_payload

from bot.cogs.history.readers.messages import OFFICIAL_APP_ID
from tests.helpers.result_files import bring, kept, recap

RECORD = "Record Wordle result"
PASTE = "phew\nWordle 1,666 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"


async def test_a_paste_is_recorded_once_by_its_author(world, ann):
    paste = await ann.actor.send(world.channel, PASTE)
    answer = await ann.apply(RECORD, paste)
    assert answer.private
    assert "Added 1 result." in answer
    assert "Won **1**" in await ann.click(answer, "NYT Wordle stats")
    assert "Nothing was added" in await ann.apply(RECORD, paste)
    assert kept(world) == {(ann.id, 0, 2)}
    assert not world.bot.intents.message_content


async def test_only_a_moderator_records_somebody_elses(world, ann, bob, mod):
    paste = await ann.actor.send(world.channel, PASTE)
    assert "Only whoever posted that result, or a moderator" in await bob.apply(RECORD, paste)
    assert kept(world) == set()
    await mod.apply(RECORD, paste)
    assert kept(world) == {(ann.id, 0, 2)}


async def test_talk_future_puzzles_and_imitations_are_not_results(world, ann, mod):
    scores = recap(f"👑 1/6: <@{ann.id}>")
    for message in [
        await ann.actor.send(world.channel, "Wordle was hard today"),
        await ann.actor.send(world.channel, scores),
        await world.post_as_app(OFFICIAL_APP_ID + 1, scores),
    ]:
        assert "I can't find a result there" in await mod.apply(RECORD, message)
    future = await ann.actor.send(world.channel, "Wordle 1,668 1/6")
    assert "impossible score or puzzle number" in await mod.apply(RECORD, future)
    assert kept(world) == set()


async def test_a_recap_takes_a_moderator_and_a_preview(world, ann, bob, mod):
    message = await world.post_as_app(OFFICIAL_APP_ID, recap(f"👑 3/6: <@{ann.id}> @Bobby"))
    assert "Manage Messages" in await ann.apply(RECORD, message)
    preview = await mod.apply(RECORD, message)
    await mod.submit(await mod.open_form(preview, "Assign"), player=[bob.actor])
    await mod.click(preview, "Import")
    assert kept(world) == {(ann.id, 1, 3), (bob.id, 1, 3)}
    assert "Carry over" not in preview.buttons
    assert "Ann · 4 points" in await mod.click(preview, "Leaderboard")


async def test_a_moderator_can_undo_their_recap_but_no_other_import(world, admin, ann, mod):
    await bring(admin, (ann, 5, 4))
    message = await world.post_as_app(OFFICIAL_APP_ID, recap(f"👑 3/6: <@{ann.id}>"))
    receipt = await mod.click(await mod.apply(RECORD, message), "Import")
    await mod.click(await mod.click(receipt, "Undo"), "Cancel")
    assert receipt.text == "Added 1 result."
    await mod.click(await mod.click(receipt, "Undo"), "Yes, undo it")
    assert kept(world) == {(ann.id, 5, 4)}


async def test_a_recaps_yesterday_is_the_servers(world, admin, ann, mod):
    await admin.slash("admin setup", zone="Pacific/Auckland")  # where it is tomorrow already
    message = await world.post_as_app(OFFICIAL_APP_ID, recap(f"👑 3/6: <@{ann.id}>"))
    await mod.click(await mod.apply(RECORD, message), "Import")
    assert kept(world) == {(ann.id, 0, 3)}


async def record(person, author, score):
    return await person.apply(
        RECORD, await author.actor.send(author.channel, f"Wordle 1666 {score}")
    )


async def share(world, app_id, player):
    """Post what the official app's /share does: a container, in answer to a player's command."""
    backend = world.env.backend
    backend.users[app_id] = User(id=app_id, name="Wordle", bot=True)
    shown = {"type": 10, "content": "Wordle 1666 4/6\n🟩🟩🟩🟩🟩"}
    message = backend.create_message(
        world.channel.id,
        app_id,
        components=[{"type": 17, "components": [shown]}],
        flags=discord.MessageFlags(components_v2=True).value,
        interaction_metadata={
            "id": "1",
            "type": 2,
            "user": user_payload(backend.users[player.id]),
            "authorizing_integration_owners": {},
        },
    )
    await world.env.settle()
    return ResponseMessage(world.env, message)


async def test_a_share_is_credited_to_whoever_asked_for_it(world, ann, bob):
    imitation = await share(world, OFFICIAL_APP_ID + 1, ann)
    assert "I can't find a result there" in await ann.apply(RECORD, imitation)
    shared = await share(world, OFFICIAL_APP_ID, ann)
    assert "Only whoever posted that result" in await bob.apply(RECORD, shared)
    assert "Added 1 result." in await ann.apply(RECORD, shared)
    assert kept(world) == {(ann.id, 0, 4)}


async def test_recording_keeps_a_nickname(world, ann, mod):
    world.env.backend.get_member(world.server.id, ann.id).nick = "Annie"
    paste = await ann.actor.send(world.channel, PASTE)
    await ann.apply(RECORD, paste)
    assert world.sql("SELECT name FROM members WHERE player_id = ?", ann.id) == [("Annie",)]
    world.env.backend.get_member(world.server.id, ann.id).nick = None  # as Discord leaves it out
    await mod.apply(RECORD, paste)
    assert world.sql("SELECT name FROM members WHERE player_id = ?", ann.id) == [("Annie",)]


async def test_a_mistake_is_replaced_only_after_a_yes(world, ann):
    await record(ann, ann, "5/6")
    question = await record(ann, ann, "3/6")
    assert "**NYT Wordle** 5/6" in question
    assert "Replace it with **3/6**?" in question
    assert "Leaderboard" in (await ann.click(question, "Cancel")).buttons
    assert kept(world) == {(ann.id, 0, 5)}
    done = await ann.click(await record(ann, ann, "3/6"), "Yes, replace it")
    assert kept(world) == {(ann.id, 0, 3)}
    assert "Ann · 4 points" in await ann.click(done, "Leaderboard")
    assert world.sql("SELECT * FROM mod_log") == []


async def test_only_a_moderator_replaces_a_voided_result(world, ann, mod):
    await record(ann, ann, "5/6")
    earlier = await record(ann, ann, "1/6")
    await mod.slash("mod void", game=world.sql("SELECT id FROM reported_results")[0][0])
    assert "Only a moderator" in await ann.click(earlier, "Yes, replace it")
    for score in ("5/6", "3/6"):
        answer = await record(ann, ann, score)
        assert "A moderator voided it." in answer
        assert "**Record Wordle result**" in answer
        assert "Yes, replace it" not in answer.buttons
    await mod.click(await record(mod, ann, "3/6"), "Yes, replace it")
    assert world.sql("SELECT score, voided FROM reported_results") == [(3, 0)]
    assert f"corrected a result of <@{ann.id}>" in await mod.slash("mod log")


async def test_only_a_moderator_replaces_an_imported_result(world, admin, ann, mod):
    receipt = await bring(admin, (ann, 0, "X"), (ann, 1, 4))
    answer = await record(ann, ann, "1/6")
    assert "It is from an import" in answer
    assert "**Record Wordle result**" in answer
    await mod.click(await record(mod, ann, "3/6"), "Yes, replace it")
    assert "removes 1 result" in await admin.click(receipt, "Undo")
    await admin.click(receipt, "Yes, undo it")
    assert kept(world) == {(ann.id, 0, 3)}
