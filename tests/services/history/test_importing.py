"""This module tests /admin import: the preview, the matching of names, and undoing."""

from unittest.mock import AsyncMock

import discord

from bot.history.results import OFFICIAL_APP_ID
from bot.services.history import importing
from bot.ui.history import importing as screens
from bot.ui.kit import uploads
from tests.helpers.result_files import bring, export, kept, message, recap, run, table

TABLES = (
    "imports",
    "import_entries",
    "nyt_results",
    "nyt_totals",
    "nyt_tallies",
    "carried_streaks",
    "nyt_duplicates",
    "jobs WHERE kind IN ('apply import', 'carry streaks')",
)


def rows(world):
    return {name: found for name in TABLES if (found := world.sql(f"SELECT * FROM {name}"))}


async def assign_first(admin, preview, *people):
    form = await admin.open_form(preview, "Assign", first=True)
    await admin.submit(form, player=[person.actor for person in people])
    return form


async def test_nothing_counts_until_the_preview_is_confirmed(world, admin, ann, bob):
    file = table(*run(ann, "3X"), (bob, 4, "2/6*"), (bob, 5, 9))
    preview = await admin.slash("admin import", file=file)
    assert preview.private
    assert "3 results of 2 players, from 2026-01-06 to 2026-01-09." in preview
    assert "Left out 1 × a row whose player, date or score I can't read." in preview
    assert kept(world) == set()
    assert "Added 3 results." in await admin.click(preview, "Import")
    assert kept(world) == {(ann.id, 2, 3), (ann.id, 1, 7), (bob.id, 4, 2)}
    assert rows(world).keys() == {"imports", "nyt_results", "nyt_totals", "nyt_tallies"}


async def test_an_export_gives_its_pastes_and_recaps_but_no_chat(world, admin, ann, bob, tmp_path):
    file = export(
        message(ann.id, "Ann", "my passphrase is xylophone\nWordle 1,664 4/6", "2026-01-08"),
        message(bob.id, "Bob", "xylophone?"),
        message(
            OFFICIAL_APP_ID, "Wordle", recap(f"👑 3/6: <@{ann.id}>", "X/6: @Bob"), "2026-01-10"
        ),
    )
    await admin.click(await admin.slash("admin import", file=file), "Import")
    assert kept(world) == {(ann.id, 2, 4), (ann.id, 1, 3), (bob.id, 1, 7)}
    assert not any(b"xylophone" in path.read_bytes() for path in tmp_path.glob("*.db*"))


async def test_a_name_is_matched_only_if_one_person_has_it(world, admin, ann, bob):
    twin = world.person("bob")
    for player in (ann, bob, twin):
        await player.finish_daily()
    file = table(("ANN", 1, 2), *run("Bob", "345"), *run("Zed", "66"), ("Yan", 1, 1))
    preview = await admin.slash("admin import", file=file)
    assert "1 result of 1 player" in preview
    assert "**Bob** · 3 results\n**Zed** · 2 results\n**Yan** · 1 result" in preview
    assert (await assign_first(admin, preview, twin)).text == "**Bob**"
    assert (await assign_first(admin, preview)).text == "**Zed**"
    assert "4 results of 2 players" in preview
    assert "Zed" not in preview
    await admin.click(preview, "Import")  # which skips Yan too
    assert kept(world) == {(ann.id, 1, 2), (twin.id, 3, 3), (twin.id, 2, 4), (twin.id, 1, 5)}


async def test_members_who_have_never_played_are_found_too(world, admin, ann, bob, cat):
    await cat.finish_daily()
    for name in ("Anna", "cat"):
        world.person(name)
    preview = await admin.slash(
        "admin import", file=table(("ann", 1, 2), (bob, 1, 3), ("Cat", 1, 4))
    )
    assert "**Cat** · 1 result" in preview
    await admin.click(preview, "Import")
    assert kept(world) == {(ann.id, 1, 2), (bob.id, 1, 3)}
    assert "Bob · 4 points" in await admin.click(preview, "Leaderboard")


async def test_names_are_left_to_the_admin_if_discord_doesnt_answer(admin, ann, monkeypatch):
    monkeypatch.setattr(discord.Guild, "query_members", AsyncMock(side_effect=TimeoutError))
    assert "Assign" in (await admin.slash("admin import", file=table(("Ann", 1, 2)))).buttons


async def test_many_strangers_are_offered_a_few_at_a_time(world, admin, cat):
    preview = await admin.slash("admin import", file=table(*((f"P{n}", 1, 3) for n in range(7))))
    assert "Import" not in preview.buttons
    assert "P5" not in preview
    await assign_first(admin, preview, cat)
    assert "P5" in preview
    await admin.click(preview, "Import")
    assert "Cat · 4 points" in await admin.slash("leaderboard")


async def test_a_second_import_adds_only_what_is_new_and_is_undone_alone(world, admin, ann, bob):
    await bring(admin, *run(ann, "34"))
    first = kept(world)
    again = await bring(admin, *run(ann, "34"))
    assert "Nothing was added" in again
    assert "Undo" not in again.buttons
    more = await bring(admin, *run(ann, "256"), (bob, 1, 3))
    assert "Added 2 results." in more
    assert "removes its 2 results" in await admin.click(more, "Undo")
    assert "Imports" in (await admin.click(more, "Yes, undo it")).buttons
    assert kept(world) == first
    assert (await ann.stats(game="nyt")).streaks == (2, 2)


async def test_an_import_is_undone_whole_days_later(world, admin, ann, bob, monkeypatch):
    monkeypatch.setattr(importing, "_WORK_A_STEP", 1)
    monkeypatch.setattr(importing, "ENTRIES_A_STEP", 1)
    assert "Added 4 results." in await bring(admin, *run(ann, "34"), *run(bob, "5X"))
    await world.skip(days=3)
    listing = await admin.slash("admin import")
    await admin.click(await admin.click(listing, "Undo"), "Yes, undo it")
    assert rows(world).keys() == {"imports"}
    assert "NYT" not in await ann.slash("leaderboard")
    assert "Undo" not in (await admin.slash("admin import")).buttons


async def test_a_confirmed_import_is_finished_without_its_admin(world, admin, ann):
    await admin.slash("admin import", file=table(*run(ann, "34")))
    await world.write(lambda db: importing.confirm(db, world.caller(admin.id, "Ada"), 1))
    await world.skip(minutes=1)
    assert len(kept(world)) == 2


async def test_a_preview_is_forgotten_when_cancelled_or_left(world, admin, ann):
    file = table((ann, 1, 3), ("Zed", 1, 4))
    await admin.click(await admin.slash("admin import", file=file), "Cancel")
    assert rows(world).keys() == {"imports"}
    left = await admin.slash("admin import", file=file)
    await world.skip(days=2)
    await world.skip(minutes=1)
    assert rows(world).keys() == {"imports"}
    assert "cancelled or undone" in await admin.click(left, "Import")


async def test_a_bad_file_names_its_cause_and_changes_nothing(world, admin, ann, monkeypatch):
    name, whole = export(*[message(ann.id, "Ann", "Wordle 1,664 4/6")] * 3)
    for file, cause in [
        ((name, whole[:-40]), "cut off"),
        (("notes.txt", b"eggs, milk\nbread"), "neither a DiscordChatExporter export nor a table"),
        (export(message(ann.id, "Ann", "")), "I found no Wordle results"),
    ]:
        assert cause in await admin.slash("admin import", file=file)
    monkeypatch.setattr(screens, "MAX_BYTES", 10)
    assert "`cinco import`" in await admin.slash("admin import", file=(name, whole))
    assert rows(world) == {}


async def test_a_long_file_is_read_in_a_process_of_its_own(world, admin, ann, monkeypatch):
    monkeypatch.setattr(uploads, "_QUICK_BYTES", 10)
    monkeypatch.setattr(world.bot.worker, "run", None)
    assert "1 result of 1 player" in await admin.slash("admin import", file=table((ann, 1, 3)))


async def test_undoing_an_import_keeps_what_a_later_one_brought_too(world, admin, ann):
    first = await bring(admin, (ann, 2, 3), (ann, 3, 5))
    second = await bring(admin, (ann, 2, 4), (ann, 1, 2))
    await admin.click(await admin.click(first, "Undo"), "Yes, undo it")
    assert kept(world) == {(ann.id, 2, 4), (ann.id, 1, 2)}
    question = await admin.click(second, "Undo")
    assert "its 2 results" in question
    await admin.click(question, "Yes, undo it")
    assert kept(world) == set()
    assert "nyt_duplicates" not in rows(world)


async def test_undoing_the_later_import_and_then_the_first_leaves_nothing(world, admin, ann):
    receipts = [await bring(admin, (ann, 2, 3)), await bring(admin, (ann, 2, 4), (ann, 1, 2))]
    for receipt, left in zip(reversed(receipts), [{(ann.id, 2, 3)}, set()], strict=True):
        await admin.click(await admin.click(receipt, "Undo"), "Yes, undo it")
        assert kept(world) == left


async def test_undoing_an_import_keeps_a_result_that_its_player_recorded_too(world, admin, ann):
    receipt = await bring(admin, (ann, 2, 3))
    await ann.apply("Record Wordle result", await ann.actor.send(world.channel, "Wordle 1,664 3/6"))
    await admin.click(await admin.click(receipt, "Undo"), "Yes, undo it")
    assert kept(world) == {(ann.id, 2, 3)}


async def test_winning_last_nights_daily_keeps_a_streak_carried_since(world, admin, ann):
    await world.skip(hours=11, minutes=50)
    await ann.slash("wordle daily")
    await world.skip(minutes=20)
    await admin.click(await bring(admin, *run(ann, "345", until=0)), "Carry over")
    assert "3-day streak" in await ann.win()
    assert (await ann.stats(game="wordle")).streak == 3
    await ann.slash("wordle daily")
    assert "4-day streak" in await ann.win()
