"""Nonstop channels, with Message Content on and off."""

import logging
from datetime import timedelta

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.helpers.chat import everything_stored, say, switch_on

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


@pytest.fixture
async def settings(world, admin):
    await switch_on(world)
    return await admin.slash("admin nonstop", channel=world.channel)


def played(world):
    return [word for (word,) in world.sql("SELECT word FROM moves ORDER BY game_id, turn")]


async def take_turns(world, *turns):
    for person, word in turns:
        await world.skip(seconds=4)
        assert await say(person, word) == ""


@pytest.mark.parametrize("typed", ["crane", "CRANE!", " Crâne? ", "crane...", "crane。", "“crane”"])
async def test_one_word_is_a_guess_however_it_is_typed(world, settings, ann, typed):
    await say(ann, typed)
    assert played(world) == ["crane"]
    assert "Ann" in world.posts()[-1]


async def test_talk_is_ignored_and_is_neither_stored_nor_logged(world, settings, ann, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    for talk in ("my zebra sleeps", "zebras", "zebra 2", "<:zebra:1>"):
        assert await say(ann, talk) == ""
    await say(ann.at(world.server.create_text_channel("general")), "zebra")
    await world.post_as_app(77, "zebra")
    assert played(world) == []
    assert "zebra" not in everything_stored(world) + caplog.text
    assert not world.bot.cached_messages


@pytest.mark.parametrize("word", ["qqqqq", "xxxxx", "crane"])
async def test_a_refused_word_gets_a_reaction_and_no_message(world, settings, ann, word):
    await say(ann, "crane")
    assert await say(ann, word) == "❓"
    assert played(world) == ["crane"]
    assert not any("VOGUE" in post for post in world.posts())


async def test_two_who_type_at_once_use_one_turn(world, settings, ann, bob):
    await say(ann, "crane")
    assert await say(bob, "slate") == "⏳"
    assert played(world) == ["crane"]


async def test_only_someone_with_company_waits_for_their_turn(world, settings, ann, bob):
    await take_turns(world, (ann, "crane"), (ann, "slate"), (bob, "ghost"))
    assert await say(bob, "pilot") == "⏳"
    await world.skip(seconds=61)
    assert await say(bob, "pilot") == ""


async def test_a_quick_player_cannot_lock_a_slower_one_out(world, settings, ann, bob):
    await say(ann, "crane")
    assert await say(bob, "slate") == "⏳"
    assert await say(ann, "ghost") == "⏳"
    await take_turns(world, (bob, "slate"))


async def test_the_guess_command_reaches_the_board_only_in_its_channel(world, settings, ann):
    elsewhere = ann.at(world.server.create_text_channel("general"))
    await say(ann, "crane")
    assert "You have no game here" in await elsewhere.guess("slate")
    await elsewhere.slash("cinco start")
    await say(ann, "slate")
    assert "nonstop" in await ann.guess("ghost")
    assert "Cinco practice" in await elsewhere.guess("pilot")


async def test_a_deleted_board_comes_back(world, settings):
    [board] = world.posts()
    world.env.backend.delete_message(world.channel.id, board.id)
    await world.skip(seconds=5)
    [new] = world.posts()
    assert new.id != board.id


async def test_talk_alone_brings_a_buried_board_down(world, settings, bob):
    for _ in range(12):
        await say(bob, "nice one")
    [board] = world.posts()
    assert board.id > sorted(world.env.backend.messages[world.channel.id])[-5]


async def test_a_word_ends_with_its_scorers_and_the_next_follows(world, settings, ann, bob):
    await take_turns(world, (ann, "crane"), (bob, "rogue"), (ann, "vogue"))
    ended = world.posts()[-1]
    for part in (
        "VOGUE",
        "Meaning",
        "Ann got it!",
        "⭐ **Bob** +6\n⭐ **Ann** +4",
        "1 word solved in a row",
    ):
        assert part in ended
    assert await say(bob, "slate") == "⏳"
    await world.skip(seconds=10)
    assert "just type a word of 5 letters" in world.posts()[-1]
    assert played(world) == ["crane", "rogue", "vogue"]
    table = await bob.click(ended, "Leaderboard")
    assert "**Bob**" in table
    assert "6 points" in table


async def test_a_finished_word_loses_its_countdown(world, settings, ann):
    private, post = await ann.guess("vogue"), world.posts()[-1]
    assert "The next word comes <t:" in post
    await world.skip(seconds=10)
    assert "<t:" not in post.text + private.text


async def test_scoring_is_explained_only_behind_how_to_play(world, settings, ann):
    [board] = world.posts()
    assert "You score" not in board
    assert "You score" in await ann.click(board, "How to play")


async def test_the_board_follows_the_chat_and_its_old_message_goes(world, settings, ann, bob):
    await say(ann, "crane")
    for _ in range(3):
        await say(bob, "nice one")
    await say(ann, "slate")
    [board] = world.posts()
    assert board.id == max(world.env.backend.messages[world.channel.id])


async def test_an_idle_channel_gets_no_posts(world, settings):
    before = len(world.requests("POST"))
    await world.skip(days=3)
    await world.restart(timedelta(hours=1), reads_chat=True)
    assert len(world.requests("POST")) == before


async def test_with_the_switch_off_it_is_played_by_button_and_command(world, admin, ann, bob):
    shown = await admin.slash("admin nonstop", channel=world.channel, game="cinco")
    assert "Message Content Intent" in shown
    assert world.bot.intents == discord.Intents(guilds=True, guild_messages=True)
    await ann.guess_by_button(world.posts()[-1], "crane")
    await world.skip(seconds=4)
    await bob.guess("vogue")
    assert "**Ann** +2\n⭐ **Bob** +2" in world.posts()[-1]


async def test_a_missing_permission_comes_with_a_link_that_adds_it(world, settings, admin, ann):
    denied = discord.Permissions(add_reactions=True).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(world.bot.user.id, 1, 0, denied))
    await world.env.settle()
    shown = await admin.slash("admin nonstop", channel=world.channel)
    assert "Add permissions" in shown.buttons
    assert await say(ann, "qqqqq") == ""


async def test_the_language_changes_and_stopping_asks_first(world, settings, admin, ann):
    await admin.pick(settings, "Wordle (Español)")
    assert world.sql("SELECT mode FROM games") == world.sql("SELECT mode FROM nonstop_channels")
    await admin.click(await admin.click(settings, "Stop"), "Yes, stop it")
    await world.skip(minutes=1)
    assert await say(ann, "perro") == ""
    assert played(world) == []
    assert "stopped nonstop play" in world.posts()[-1]


async def test_a_server_has_five_at_most(world, admin):
    for number in range(6):
        channel = world.server.create_text_channel(f"words-{number}")
        shown = await admin.slash("admin nonstop", channel=channel)
    assert "which is the limit" in shown


async def test_a_player_who_deletes_their_data_leaves_the_board(world, settings, ann, bob):
    await take_turns(world, (ann, "crane"), (bob, "vogue"))
    await ann.delete_data()
    assert not any("Ann" in post for post in world.posts())
    assert str(ann.id) not in everything_stored(world)


async def test_a_lost_word_ends_the_run_of_solved_ones(world, settings, ann):
    await say(ann, "vogue")
    await world.skip(seconds=10)
    assert "1 word solved in a row" in world.posts()[-1]
    await take_turns(world, *((ann, word) for word in ann.misses(6)))
    assert "VOGUE" in world.posts()[-1]
    assert "in a row" not in world.posts()[-1]
    await world.skip(seconds=10)
    assert "just type a word" in world.posts()[-1]
    assert "in a row" not in world.posts()[-1]
    await say(ann, "vogue")
    assert "1 word solved in a row" in world.posts()[-1]


async def test_a_player_deleted_in_mid_word_earns_no_points(world, settings, ann, bob):
    await say(ann, "rogue")
    await ann.delete_data()
    await take_turns(world, (bob, "vogue"))
    table = await bob.click(world.posts()[-1], "Leaderboard")
    assert "**Bob**" in table
    assert world.sql("SELECT DISTINCT player_id FROM tallies") == [(bob.id,)]
