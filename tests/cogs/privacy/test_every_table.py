"""Tests that export and erasure cover every live table that holds somebody's id."""

import json
from datetime import timedelta

import pytest

from bot.cogs.channel.service import mornings
from bot.cogs.streaks.service import forgiving
from bot.core.service.personal_data import PERSONAL_DATA
from bot.core.service.rules import RULES
from bot.words import builtin
from tests.harness import World
from tests.helpers.races import next_post, start_race
from tests.helpers.result_files import bring, run, table
from tests.helpers.tournaments import schedule

PLAYER_COLUMNS = {"player_id", "host_id", "guest_id", "winner_id", "actor_id", "subject_id"}
SERVER_COLUMNS = {"place_id"}
OTHER_COLUMNS = {
    "channel_id", "contest_id",  "game_id", "interaction_id", "message_id",
     "home_channel_id", "newest_contest_id", "role_id", "champion_role_id",
    "first_game_id", "last_game_id", "import_id", "list_id",  "race_id",
    "tournament_id", "plan_id", "results_channel_id",
}  # fmt: skip
# As docs/privacy.md says: deleting undoes no sanction.
KEPT_AFTER_DELETION = {"exclusions.player_id", "mod_log.actor_id", "mod_log.subject_id"}
# Their rows go as soon as the work is done.
QUEUES = {
    "import_pages.place_id",
    "jobs.place_id",
    "jobs.subject_id",
    "outbox.place_id",
    "outbox.subject_id",
}


def columns(world):
    return world.sql(
        """SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table'"""
    )


def named(world, names):
    return {f"{table}.{column}" for table, column in columns(world) if column in names}


def holding(world, id_):
    """The columns that have this id anywhere in them, even inside a text."""
    return {
        f"{table}.{column}"
        for table, column in columns(world)
        if world.sql(f'SELECT 1 FROM {table} WHERE instr("{column}", ?)', str(id_))
    }


def tables(qualified_columns):
    return {name.split(".")[0] for name in qualified_columns}


@pytest.fixture
async def eve(world, bob, cat, the_word_is_vogue):
    """A player whose id is in every column for one. A new table needs a step here."""
    eve = world.person("Eve", manage_guild=True, manage_messages=True, manage_roles=True)
    await eve.slash("admin setup", zone="Europe/Rome")
    for _ in range(3):  # too lucky, while the word is one of thousands
        await eve.slash("wordle start")
        await eve.win()
    await eve.slash("mod leaderboard")
    await eve.upload_words(("words.txt", "\n".join(builtin.words("answers")[:200]).encode()))
    await eve.slash("admin tournament", days=1)
    await schedule(eve, "2026-02-20,ghost")
    await world.skip(days=1)
    await bob.finish_daily(2)  # so that she has someone to have Form against
    await eve.slash("wordle daily")
    await eve.win()
    await eve.click(await eve.click(await eve.slash("play"), "🌟 Special"), "Play")
    await eve.click(await eve.slash("giveup"), "Yes, give up")
    await world.skip(days=1)  # to Monday, when that makes her the champion
    await eve.slash("admin champion", role=world.server.create_role("Champion"))
    await eve.slash("remind")
    world.sql("UPDATE places SET installed = 1")
    await eve.in_dm().click(await eve.in_dm().slash("cinco daily"), "Test server")
    world.sql("INSERT INTO chats (place_id) VALUES (?)", world.server.id)
    await eve.slash("cinco puzzle")
    await eve.slash("cinco versus", word="plant")
    for host, guest in [(eve, bob), (bob, eve)]:
        await host.slash("duel", opponent=guest)
        post = world.posts()[-1]
        await guest.click(post, "Accept")
        for player, guesses in [(eve, 1), (bob, 2)]:
            await player.click(post, "My board")
            await player.win(guesses)
    await bob.slash("cinco together")
    post = world.posts()[-1]
    await eve.guess_by_button(post, "stove")
    await eve.submit(await eve.open_form(post, "Notes"), inside="v", deduce=False)
    post = await start_race(eve, bob, rounds=1)
    for player, guesses in [(eve, 1), (bob, 2)]:
        await player.open_form(post)  # which turns them from the co-op to the race
        await player.win(guesses)
    await next_post(world)
    await eve.upload_words(("cells.txt", b"golgi\nactin"), name="Cells")
    await eve.slash("admin words", file=("draft.txt", b"lipid"))
    await world.skip(minutes=1)  # for the limit on files
    await eve.click(await bring(eve, *run(eve, "345", until=-1)), "Carry over")
    await bring(eve, *run(eve, "5", until=-1))  # a duplicate
    await eve.slash("admin import", file=table((eve, 9, 4)))  # and leaves it as a draft
    world.sql(
        "INSERT INTO reported_pastes VALUES (?, ?, 'nyt', 1666, 1, 4, 0, 1)",
        world.server.id,
        eve.id,
    )
    world.sql("INSERT INTO reported_games (place_id, game) VALUES (?, 'mini')", world.server.id)
    world.sql("INSERT INTO app_recaps VALUES (?, 1, 1666, 0)", world.server.id)
    await eve.slash("mod exclude", player=cat)
    await eve.slash("admin nonstop", channel=world.server.create_text_channel("nonstop"))
    await eve.slash("board")
    await world.write(
        lambda db: forgiving.forgive(db, world.caller(eve.id, "Eve"), eve.id, 3, None, undo=False)
    )
    await world.write(
        lambda db: mornings.turn_on(db, world.caller(eve.id, "Eve"), 9, 1, offered=False)
    )
    elsewhere = World(world.env, world.connection)  # here, an exclusion would take her rating away
    member = elsewhere.server.add_member(eve.actor.user)
    await elsewhere.person("Max", manage_messages=True).slash("mod exclude", player=member)
    world.sql("INSERT INTO outbox_rejections VALUES (?, 'recap', 1, '50001')", world.server.id)
    assert named(world, PLAYER_COLUMNS) - QUEUES <= holding(world, eve.id)
    assert named(world, SERVER_COLUMNS) - QUEUES <= holding(world, world.server.id)
    return eve


async def test_every_id_column_is_classified(world):
    found = {column for _, column in columns(world) if column.endswith("_id")}
    assert found == PLAYER_COLUMNS | SERVER_COLUMNS | OTHER_COLUMNS


async def test_the_export_has_something_from_every_table_that_holds_the_players_id(world, eve):
    data = json.loads((await eve.slash("mydata export")).file)
    here, elsewhere = sorted(data["places"], key=lambda place: place["excluded"])
    played, nyt = here["games"], here["self_reported"]
    (coop,) = [game for game in played if game["kind"] == "coop"]
    duels = [game for game in played if game["kind"] == "duel"]
    unplayed = [game["kind"] for game in played if not game["guesses"]]
    shown = {table: bool(rows) for table, rows in here["stored_rows"].items()} | {
        "preferences": not data["deduce"],
        "games": len(played) == 12,
        "moves": sorted(unplayed) in (["daily", "versus"], ["daily", "special", "versus"]),
        "guessers": coop["guesses"] == ["stove"],
        "notes": coop["notes"]["in"] == "v",
        "contests": [game["rating_change"] > 0 for game in duels] == [True, True],
        "champions": here["champion"],
        "exclusions": elsewhere["excluded"],
        "mod_log": bool(here["moderator_actions"]),
        "reported_results": len(nyt["results"]) == 3,
        "import_entries": nyt["awaiting_import"] == 1,
        "carried_streaks": bool(nyt["carried_streak"]),
    }
    assert shown == dict.fromkeys(tables(holding(world, eve.id)), True)
    assert played[-1]["words_possible_at_win"] > 2000
    assert played[-1]["cheating_odds"][0] > 0
    (reminder,) = here["stored_rows"]["reminders"]
    assert (reminder["hour"], reminder["locale"], reminder["ignored"]) == (18, "en-US", 0)


async def test_deleting_leaves_the_players_id_only_in_sanctions(world, eve):
    in_dm = eve.in_dm()  # where her id is the place's too
    await in_dm.click(await in_dm.slash("wordle daily"), "Just me")
    await in_dm.win()
    await in_dm.click(await in_dm.slash("cinco daily"), "Test server")
    assert "dm_places.player_id" in holding(world, eve.id)
    await world.restart(timedelta(hours=7))  # which forgives a day there
    await eve.delete_data()
    assert holding(world, eve.id) == KEPT_AFTER_DELETION


async def test_removal_leaves_the_servers_id_nowhere(world, eve):
    world.env.backend.remove_guild(world.server.id)
    await world.env.settle()
    await world.skip(days=31)
    assert holding(world, world.server.id) == set()
    assert world.sql("SELECT * FROM moves") == world.sql("SELECT * FROM notes") == []


async def test_every_table_with_a_players_id_is_declared_by_one_feature(world):
    declared = [table for data in PERSONAL_DATA for table in (*data.tables, *data.by_hand)]
    assert sorted(declared) == sorted(tables(named(world, PLAYER_COLUMNS) - QUEUES))


@pytest.mark.parametrize("outlasts_player", [False, True])
async def test_a_kinds_rules_decide_whether_its_games_outlast_their_player(
    world, ann, bob, monkeypatch, outlasts_player
):
    monkeypatch.setattr(RULES["challenge"], "outlasts_player", outlasts_player)
    await ann.slash("challenge", word="crane")
    await bob.click(world.posts()[-1], "Play")
    await bob.win(2)
    await bob.delete_data()
    assert holding(world, bob.id) == set()
    assert world.sql("SELECT turns, player_id < 0 FROM games") == [(2, 1)] * outlasts_player
