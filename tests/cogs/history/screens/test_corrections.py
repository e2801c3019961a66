"""Results that were mistyped, edited or misdated, and tables whose columns must be chosen."""

import io
import zipfile

import pytest

from bot.cogs.history.readers.messages import OFFICIAL_APP_ID
from tests.helpers.chat import edit, say
from tests.helpers.chat_exports import recap
from tests.helpers.result_files import TODAY, kept


async def app_says(world, lines, streak=1):
    await world.post_as_app(OFFICIAL_APP_ID, recap(lines, streak).text)


async def test_one_mistyped_paste_shifts_no_recap(world, recording, ann, bob, cat):
    for person, score in ((bob, 3), (cat, 4), (ann, 4)):
        await say(person, f"Wordle {TODAY} {score}/6")
    await world.skip(days=1)
    await app_says(world, f"👑 3/6: <@{bob.id}>\n4/6: <@{cat.id}>\n5/6: <@{ann.id}>")
    assert await say(bob, f"Wordle {TODAY + 1} 2/6") == "✅"
    assert kept(world) == {(bob.id, 0, 3), (cat.id, 0, 4), (ann.id, 0, 5), (bob.id, -1, 2)}


async def test_a_second_paste_corrects_the_first_but_not_a_recap(world, recording, ann):
    await say(ann, f"Wordle {TODAY} 5/6")
    assert await say(ann, f"Wordle {TODAY} 3/6") == "✅"
    assert kept(world) == {(ann.id, 0, 3)}
    await world.skip(days=1)
    await app_says(world, f"4/6: <@{ann.id}>")
    assert await say(ann, f"Wordle {TODAY} 1/6") == "❓"
    assert kept(world) == {(ann.id, 0, 4)}


async def test_an_edit_is_read_again_and_its_receipt_follows(world, recording, ann):
    sent = await ann.actor.send(ann.channel, f"Wordle {TODAY} 9/6")
    assert await edit(ann, sent, f"Wordle {TODAY} 4/6") == "✅"
    assert await edit(ann, sent, f"Wordle {TODAY - 1} 2/6") == "✅"
    assert kept(world) == {(ann.id, 1, 2)}
    assert await edit(ann, sent, "never mind") == ""
    assert kept(world) == set()


async def test_an_earlier_paste_counts_again_when_its_correction_is_edited_away(
    world, recording, ann
):
    await say(ann, f"Wordle {TODAY} 4/6")
    await edit(ann, await ann.actor.send(ann.channel, f"Wordle {TODAY} 3/6"), "only joking")
    assert kept(world) == {(ann.id, 0, 4)}


async def test_a_player_removes_one_result_after_a_question(world, recording, ann):
    await say(ann, f"Wordle {TODAY} 3/6")
    listed = await ann.click(await ann.slash("stats", game="nyt"), "My results")
    question = await ann.click(listed, "Remove")
    assert kept(world)
    assert "You have no recorded results" in await ann.click(question, "Yes, remove it")
    assert "Ann" not in await ann.slash("leaderboard", game="nyt", period="all")


async def test_a_recap_names_the_member_with_the_whole_name(world, recording):
    world.person("Tom")
    worker = world.person("Tom @ work")
    await app_says(world, "5/6: @Tom @ work")
    assert kept(world) == {(worker.id, 1, 5)}


async def test_italics_are_not_hard_mode(world, recording, ann):
    await say(ann, f"*Wordle {TODAY} 3/6*\nWordle {TODAY - 1} 3/6*")
    assert world.sql("SELECT hard FROM reported_results ORDER BY number") == [(1,), (0,)]


async def test_a_forwarded_paste_is_refused_with_its_cause(world, ann, monkeypatch):
    sent = await ann.actor.send(ann.channel, "look")
    monkeypatch.setattr("discord.MessageSnapshot._from_value", lambda *_: ["a paste"])
    assert "was forwarded" in await ann.apply("Record Wordle result", sent)


def zipped(name, text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, text)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        b"Message Date,Day,Player,Score\n2026-01-08,21,Ann,4",
        b"Date,Week,Ann,Ada,Mean,Best\n2026-01-08,2,4,,4,4",
        b"player,puzzle,score\nAnn#0,1664,4",
        "08.01.26 à 18:00 - Ann: Wordle 1,664 4/6".encode(),
        b"08/01/2026 17:03:48: Ann: Wordle 1,664 4/6",
        zipped("_chat.txt", "[08/01/2026, 17:03:48] Ann: Wordle 1,664 4/6"),
    ],
)
async def test_files_as_people_save_them(world, admin, ann, content):
    preview = await admin.slash("admin import", file=("that", content))
    assert "Jan 8, 2026" in preview
    assert "no player" not in preview
    await admin.click(preview, "Import")
    assert kept(world) == {(ann.id, 2, 4)}


async def test_a_table_of_something_else_is_asked_about(admin):
    file = "words.csv", b"Date,Answer,Num vowels\n2025-11-13,TINGE,2"
    assert "Import" not in (await admin.slash("admin import", file=file)).buttons


async def test_columns_are_chosen_and_chosen_again(world, admin, ann):
    file = "t.csv", b"who,wordle_id,won_on_try_num,stars\nAnn,1664,4,2"
    shown = await admin.slash("admin import", file=file)
    for score in ("3", "2"):
        form = await admin.open_form(shown, "Choose columns")
        shown = await admin.submit(form, player=["0"], puzzle=["1"], score=[score])
        assert "Jan 8, 2026" in shown
        assert kept(world) == set()
    await admin.click(shown, "Import")
    assert kept(world) == {(ann.id, 2, 4)}


async def test_a_preview_keeps_its_place_and_its_choice_of_columns(world, admin, ann):
    file = "t.csv", b"player,puzzle,score,stars\nZebedee,1664,4,2"
    first = await admin.slash("admin import", file=file)
    await admin.submit(await admin.open_form(first, "Assign"), player=[ann.actor])
    assert "1 result of 1 player, on Jan 8, 2026." in first
    form = await admin.open_form(first, "Choose columns")
    await admin.submit(form, player=["0"], puzzle=["1"], score=["3"])
    await admin.submit(await admin.open_form(first, "Assign"), player=[ann.actor])
    await admin.click(first, "Import")
    assert kept(world) == {(ann.id, 2, 2)}


async def test_an_earlier_preview_does_not_choose_a_later_files_columns(admin, ann):
    first = await admin.slash("admin import", file=("a.csv", b"player,puzzle,score\nAnn,1664,4"))
    await admin.slash("admin import", file=("b.csv", b"player,puzzle,score\nAnn,1663,3"))
    assert "I no longer have that file" in await admin.click(first, "Choose columns")
