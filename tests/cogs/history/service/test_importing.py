"""/admin import: the preview, the matching of names, and undoing."""

import asyncio
import json
import re
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from bot.cogs.history import tasks
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID
from bot.cogs.history.readers.results import Terms
from bot.cogs.history.screens import attachments, members
from bot.cogs.history.service import importing
from bot.core.service import deletions
from tests.helpers.chat import everything_stored
from tests.helpers.chat_exports import as_workbook
from tests.helpers.result_files import TODAY, bring, export, kept, message, recap, run, table

TABLES = (
    "imports",
    "import_entries",
    "reported_results",
    "reported_totals",
    "reported_tallies",
    "carried_streaks",
    "reported_duplicates",
    "jobs WHERE kind IN ('apply import', 'carry streaks')",
)
GRID = "grid.csv", b"date,Annie,Bobby\n2026-01-08,4,X\n2026-01-09,9,2"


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
    assert "3 results of 2 players, from Jan 6, 2026 to Jan 9, 2026." in preview
    assert "I left out 1 entry whose player, date or score I can't read. See line 5." in preview
    assert kept(world) == set()
    assert "Added 3 results." in await admin.click(preview, "Import")
    assert kept(world) == {(ann.id, 2, 3), (ann.id, 1, 7), (bob.id, 4, 2)}
    assert rows(world).keys() == {
        "imports",
        "reported_results",
        "reported_totals",
        "reported_tallies",
    }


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
    assert "3 names have no player." in preview
    assert re.findall(r"\*\*(\w+)\*\*", preview.text) == ["Bob", "Zed", "Yan"]
    assert f"**ANN** · 1 result\n→ <@{ann.id}>" in await admin.click(preview, "Next")
    await admin.click(preview, "Previous")
    assert (await assign_first(admin, preview, twin)).text == "**Bob**"
    assert (await assign_first(admin, preview)).text == "**Zed**"
    assert "4 results of 2 players" in preview
    assert "**Zed** · 2 results\nSkipped" in preview
    assert "3 results were skipped" in await admin.click(preview, "Import")  # Yan's too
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


@pytest.mark.parametrize("error", [TimeoutError, discord.HTTPException(Mock(status=500), "")])
async def test_names_are_left_to_the_admin_if_discord_doesnt_answer(admin, ann, monkeypatch, error):
    monkeypatch.setattr(members, "search_members", AsyncMock(side_effect=error))
    assert "Assign" in (await admin.slash("admin import", file=table(("Ann", 1, 2)))).buttons


async def test_many_strangers_are_offered_a_few_at_a_time(world, admin, cat):
    preview = await admin.slash("admin import", file=table(*((f"P{n}", 1, 3) for n in range(7))))
    assert "Import" not in preview.buttons
    assert "P5" not in preview
    await admin.click(preview, "Next")
    await assign_first(admin, preview, cat)
    assert f"**P3** · 1 result\n→ <@{cat.id}>\n**P4**" in preview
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
    assert "removes 2 results" in await admin.click(more, "Undo")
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
    cancelled = await admin.click(await admin.slash("admin import", file=file), "Cancel")
    assert "Nothing of that import is kept." in cancelled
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
        (("notes.txt", b"eggs, milk\nbread"), "neither a chat export"),
        (
            ("grid.csv", b"date,Annie,Bobby,Player\n2026-01-08,4,X,3"),
            "which columns",
        ),
        (export(message(ann.id, "Ann", "")), "message content intent"),
    ]:
        answer = await admin.slash("admin import", file=file)
        assert cause in answer
        assert "Files that I can import" in await admin.click(answer, "Which files work?")
    monkeypatch.setattr(attachments, "MAX_BYTES", 10)
    too_big = await admin.slash("admin import", file=(name, whole))
    assert "`cinco import`" in too_big
    assert "Which files work?" in too_big.buttons
    assert rows(world) == {}


async def test_a_file_is_read_in_a_process_of_its_own(world, admin, ann, monkeypatch):
    monkeypatch.setattr(world.bot.worker, "run", None)
    assert "1 result of 1 player" in await admin.slash("admin import", file=table((ann, 1, 3)))


async def test_undoing_an_import_keeps_what_a_later_one_brought_too(world, admin, ann):
    first = await bring(admin, (ann, 2, 3), (ann, 3, 5))
    second = await bring(admin, (ann, 2, 4), (ann, 1, 2))
    await admin.click(await admin.click(first, "Undo"), "Yes, undo it")
    assert kept(world) == {(ann.id, 2, 4), (ann.id, 1, 2)}
    question = await admin.click(second, "Undo")
    assert "removes 2 results" in question
    await admin.click(question, "Yes, undo it")
    assert kept(world) == set()
    assert "reported_duplicates" not in rows(world)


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


async def test_an_assigned_name_stays_with_the_warnings_and_can_be_changed(world, admin, ann, bob):
    preview = await admin.slash("admin import", file=table(("Zed", 1, 2), ("Zed", 2, "?")))
    await assign_first(admin, preview, ann)
    assert f"**Zed** · 1 result\n→ <@{ann.id}>" in preview
    assert "See line 3." in preview
    form = await admin.open_form(preview, "Change")
    assert form.text == "**Zed**"
    assert [int(each["id"]) for each in form.fields["player"]["default_values"]] == [ann.id]
    await admin.submit(form, player=[bob.actor])
    await admin.click(preview, "Import")
    assert kept(world) == {(bob.id, 1, 2)}
    assert "Bob · 5 points" in await admin.click(preview, "Leaderboard")


async def test_a_name_cant_be_given_to_a_bot(world, admin):
    robot = world.server.add_member(world.env.create_user("Robo", bot=True))
    preview = await admin.slash("admin import", file=table(("Robo", 1, 2)))
    answer = await admin.submit(await admin.open_form(preview, "Assign"), player=[robot])
    assert "That is a bot." in answer
    assert world.sql("SELECT player_id FROM import_entries") == [(None,)]


async def test_a_name_is_matched_by_nickname(world, admin):
    member = world.server.add_member(world.env.create_user("zed_1999"), nick="Captain")
    await bring(admin, ("captain", 1, 2))
    assert kept(world) == {(member.id, 1, 2)}


async def test_the_receipt_accounts_for_every_result_of_the_preview(admin, ann):
    await bring(admin, *run(ann, "34"))
    preview = await admin.slash("admin import", file=table(*run(ann, "235")))
    assert "3 results of 1 player" in preview
    await admin.click(preview, "Import")
    assert "Added 1 result.\n2 results were not added: those players already have" in preview


async def test_the_list_and_the_log_name_the_file(world, admin, ann):
    await admin.click(
        await admin.slash("admin import", file=("our_scores.csv", table((ann, 1, 3))[1])), "Import"
    )
    listing = await admin.slash("admin import")
    assert "our\\_scores.csv" in listing
    assert "our\\_scores.csv" in await admin.click(listing, "Undo")
    await admin.click(listing, "Yes, undo it")
    logged = [json.loads(each) for (each,) in world.sql("SELECT arguments FROM mod_log")]
    assert logged == [{"file": "our_scores.csv"}] * 2


async def test_a_file_is_dated_in_the_servers_zone(world, admin, ann):
    await admin.slash("admin setup", zone="Sydney")
    chat = f"AuthorID,Date,Content\n{OFFICIAL_APP_ID},2026-01-08T14:00Z,3/6: <@{ann.id}>"
    await admin.click(await admin.slash("admin import", file=("a.csv", chat.encode())), "Import")
    assert world.sql("SELECT number FROM reported_results") == [(1664,)]


async def test_a_workbook_is_imported(world, admin, ann, bob):
    file = "scores.xlsx", as_workbook(["date", "Ann", "Bob"], ["2026-01-08", 4, "X"])
    await admin.click(await admin.slash("admin import", file=file), "Import")
    assert kept(world) == {(ann.id, 2, 4), (bob.id, 2, 7)}


async def test_with_nothing_to_show_it_offers_an_example_that_works(admin, ann, bob):
    assert "Which files work?" in (await admin.slash("admin import")).buttons
    nothing = await admin.slash("admin import", file=table((ann, 1, "?")))
    assert "See line 2." in nothing
    assert "intent" not in nothing
    advice = await admin.click(nothing, "Which files work?")
    assert "Never use your own token" in advice
    assert "too big to attach, or over 25 MB" in advice
    preview = await admin.slash("admin import", file=("scores.csv", advice.file))
    assert "2 results of 2 players" in preview


async def test_a_draft_survives_a_restart(world, admin, ann, bob):
    file = table((ann, 1, 3), ("Zed", 1, 4), ("Yan", 1, 5), (ann, 2, "?"))
    preview = await admin.slash("admin import", file=file)
    await assign_first(admin, preview, bob)
    await world.restart()
    await assign_first(admin, preview)
    assert f"→ <@{bob.id}>" in preview
    assert "See line 5." in preview
    assert "Added 2 results." in await admin.click(preview, "Import")
    assert kept(world) == {(ann.id, 1, 3), (bob.id, 1, 4)}


@pytest.mark.parametrize(
    ("label", "answer"), [("Import", "Added 4 results."), ("Cancel", "Undo this import?")]
)
async def test_a_half_applied_import_is_finished_after_a_restart(
    world, admin, ann, bob, monkeypatch, label, answer
):
    monkeypatch.setattr(importing, "_WORK_A_STEP", 1)
    preview = await admin.slash("admin import", file=table(*run(ann, "34"), *run(bob, "5X")))
    world.stop_background_work()
    caller = world.caller(admin.id, "Ada")
    await world.write(lambda db: importing.confirm(db, caller, 1))
    await world.write(lambda db: importing.run_step(db, caller, 1))
    assert len(kept(world)) == 2
    await world.restart()
    await world.skip(minutes=1)
    assert len(kept(world)) == 4
    assert answer in await admin.click(preview, label)  # it never became a receipt
    assert len(kept(world)) == 4
    assert world.sql("SELECT action FROM mod_log") == [("imported",)]


async def test_the_preview_warns_while_two_names_go_to_one_player(world, admin, ann, bob):
    preview = await admin.slash("admin import", file=GRID)
    await assign_first(admin, preview, ann)
    assert "More than one name" not in preview
    await assign_first(admin, preview, bob)
    assert "More than one name" not in preview
    await admin.submit(await admin.open_form(preview, "Change", first=True), player=[bob.actor])
    assert f"More than one name goes to <@{bob.id}>." in preview
    receipt = await admin.click(preview, "Import")
    assert "1 result was not added: that player already has a score for that day." in receipt
    assert kept(world) == {(bob.id, 2, 4), (bob.id, 1, 2)}


async def test_the_heading_says_ready_only_when_there_is_something_to_import(admin, ann):
    preview = await admin.slash("admin import", file=GRID)
    assert "Who are these players?" in preview
    assert "Ready to import" not in preview
    await assign_first(admin, preview, ann)
    assert "Ready to import" in preview
    assert "Import" in preview.buttons


@pytest.mark.parametrize(
    ("days", "count", "where"),
    [(2, 4, "See line 2 and line 3."), (4, 8, "For example, see line 2, line 3, and line 4.")],
)
async def test_a_grids_unreadable_cells_are_not_called_rows(admin, days, count, where):
    grid = "puzzle,Annie,Bobby" + "".join(f"\n{1600 + day},?,?" for day in range(days))
    answer = await admin.slash("admin import", file=("grid.csv", grid.encode()))
    assert f"I left out {count} entries whose player, date or score I can't read. {where}" in answer


async def test_cancelling_an_undo_returns_to_where_it_began(admin, ann):
    receipt = await bring(admin, (ann, 1, 3))
    assert "Added 1 result." in await admin.click(await admin.click(receipt, "Undo"), "Cancel")
    listing = await admin.slash("admin import")
    assert "attach a `file`" in await admin.click(await admin.click(listing, "Undo"), "Cancel")
    done = await admin.click(await admin.click(receipt, "Undo"), "Yes, undo it")
    assert "I undid the import." in done


async def test_cincos_own_export_is_refused(world, admin, ann):
    await ann.finish_daily()
    exported = await world.person("Mo", manage_guild=True, manage_messages=True).slash("mod export")
    answer = await admin.slash("admin import", file=("cinco-games.csv", exported.file))
    assert "lists games that were played in Cinco" in answer
    assert rows(world) == {}


@pytest.mark.parametrize("again", ["345", "45"])
async def test_an_import_that_added_nothing_holds_nothing_back_from_an_undo(
    world, admin, ann, again
):
    await bring(admin, *run(ann, "345"))
    await bring(admin, *run(ann, again))
    question = await admin.click(await admin.slash("admin import"), "Undo")
    assert "removes 3 results" in question
    assert "stay" not in question
    await admin.click(question, "Yes, undo it")
    assert rows(world).keys() == {"imports"}


async def test_undo_counts_what_it_will_remove_and_what_will_stay(world, admin, ann, bob, cat):
    first = await bring(admin, *run(ann, "345"), *run(bob, "22"), (cat, 1, 3))
    await bring(admin, *run(ann, "456", until=0))
    await cat.delete_data()
    question = await admin.click(first, "Undo")
    assert "removes 3 results" in question
    assert "2 results stay" in question
    before = len(kept(world))
    await admin.click(question, "Yes, undo it")
    assert len(kept(world)) == before - 3


async def test_a_deletion_holds_through_a_draft_that_is_assigned_later(world, admin, ann, bob):
    preview = await admin.slash("admin import", file=table(("Annie", 1, 3), (bob, 1, 4)))
    await ann.delete_data()
    await assign_first(admin, preview, ann)
    assert not re.search(f"annie|{ann.id}", everything_stored(world))
    await admin.click(preview, "Import")
    assert kept(world) == {(bob.id, 1, 4)}


async def test_a_deletion_holds_while_a_file_is_being_read(world, admin, ann, bob, monkeypatch):
    match = members.match

    async def match_and_delete(bot, *arguments):
        entries = await match(bot, *arguments)
        await bot.db.write(deletions.record, ann.id, bot.clock.now())
        return entries

    monkeypatch.setattr(members, "match", match_and_delete)
    preview = await admin.slash("admin import", file=table((ann, 1, 3), ("Ann", 2, 3), (bob, 1, 4)))
    assert str(ann.id) not in everything_stored(world)
    await admin.click(preview, "Import")
    assert kept(world) == {(bob.id, 1, 4)}


async def test_nothing_is_added_to_a_draft_that_was_cancelled(world, admin, ann):
    await admin.click(await admin.slash("admin import", file=table((ann, 1, 3))), "Cancel")
    entries = tasks.read_history(
        table(("Zed", 1, 3))[1], "late.csv", Terms(TODAY, None, ())
    ).entries
    await world.write(lambda db: importing.stage(db, 1, entries))
    assert rows(world).keys() == {"imports"}


async def test_a_name_finds_its_member_however_it_is_written(world, admin, ann):
    zoe = world.person("Zoë")
    await bring(admin, ("Ａｎｎ", 1, 2), ("ANN", 2, 3), ("ZOE\u0308", 1, 4))
    assert kept(world) == {(ann.id, 1, 2), (ann.id, 2, 3), (zoe.id, 1, 4)}


async def test_a_search_that_outlasts_its_time_is_finished_and_is_the_last(monkeypatch):
    steps, now = [], 0

    async def pace():
        steps.append("paced")

    async def search(*_):
        nonlocal now
        now += members._TIMEOUT + 1
        for _turn in range(5):  # in which a timeout would cancel it
            await asyncio.sleep(0)
        steps.append("finished")
        return []

    monkeypatch.setattr(members, "search_members", search)
    entries = tasks.read_history(
        table(("A", 1, 3), ("B", 1, 3))[1], "a.csv", Terms(TODAY, None, ())
    ).entries
    with monkeypatch.context() as patch:
        patch.setattr(members, "time", Mock(monotonic=lambda: now))
        patch.setattr(asyncio.get_running_loop(), "time", lambda: now)
        await members.look_up(Mock(outbox=Mock(pace=pace)), Mock(), entries)
    assert steps == ["paced", "finished"]
