"""This module tests the Record Wordle result message command."""

from bot.history.results import OFFICIAL_APP_ID
from tests.helpers.result_files import bring, kept, recap

RECORD = "Record Wordle result"
PASTE = "phew\nWordle 1,666 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"


async def test_a_paste_is_recorded_once_by_its_author(world, ann):
    paste = await ann.actor.send(world.channel, PASTE)
    answer = await ann.apply(RECORD, paste)
    assert answer.private
    assert "Added 1 result." in answer
    assert "Played **1**" in await ann.click(answer, "NYT Wordle stats")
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
        await ann.actor.send(world.channel, "Wordle 1,668 1/6"),
        await ann.actor.send(world.channel, scores),
        await world.post_as_app(OFFICIAL_APP_ID + 1, scores),
    ]:
        assert "I can't find a result there" in await mod.apply(RECORD, message)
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
