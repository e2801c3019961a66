"""The deletion of a player's data.

A deletion finishes whatever happens between its steps, and leaves no name behind.
"""

import discord
import pytest

from bot.cogs.channel.service.home import set_recap
from bot.cogs.coops import service as coops
from bot.cogs.privacy.service import deleting
from bot.core.service import guessing
from bot.core.service.contests import lifecycle
from bot.core.storage import games
from tests.harness import Person, World
from tests.helpers.long_jobs import practise

ANN, BOB = 1, 2


async def win_daily(player, guesses=1):
    await player.slash("wordle daily")
    await player.win(guesses)


def everything_stored(world):
    tables = world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    return repr([world.sql(f"SELECT * FROM {table}") for (table,) in tables])


class TestDelete:
    async def test_nothing_goes_until_it_is_confirmed(self, ann):
        await win_daily(ann)
        question = await ann.slash("mydata delete")
        assert question.private
        assert "Nothing was deleted." in await ann.click(question, "Keep it")
        assert "Ann" in await ann.slash("leaderboard")

    async def test_it_leaves_neither_their_id_nor_their_name(self, world, ann, bob):
        await ann.slash("settings", theme="text")
        await win_daily(ann)
        await ann.in_dm().slash("cinco start")
        await ann.slash("duel", opponent=bob)
        await bob.click(world.posts()[-1], "Accept")
        await ann.slash("challenge", word="crane")
        await ann.slash("cinco together")
        await ann.guess("hello")
        await ann.delete_data()
        # In direct messages the place has the player's id, so this covers those as well.
        assert str(ann.id) not in everything_stored(world)
        assert "Ann" not in everything_stored(world)
        assert not [post for post in world.posts() if "Ann" in post]

    async def test_it_reaches_other_servers(self, world, ann):
        other = World(world.env, world.connection)
        ann_there = Person(other, other.server.add_member(ann.actor.user), other.channel)
        await win_daily(ann_there)
        await ann.delete_data()
        assert "No ranked results yet" in await ann_there.slash("leaderboard")

    async def test_others_move_up_on_the_boards_and_in_the_recap(self, world, ann, bob, admin):
        await admin.slash("admin recap")
        await win_daily(ann)
        await win_daily(bob, 3)
        await world.skip(days=1)
        await ann.delete_data()
        assert "🥇 Bob · 4 points" in await bob.slash("leaderboard")
        assert "👑 **3 guesses**: Bob" in world.posts()[0]
        assert "Ann" not in world.posts()[0]

    async def test_it_gives_no_second_go_at_todays_daily(self, world, ann):
        await ann.slash("wordle daily")
        await ann.guess("xxxxx")
        await ann.delete_data()
        await ann.delete_data()
        await world.restart()
        await world.skip(hours=11)
        for options in ({}, {"number": 10}):
            assert "Come back tomorrow" in await ann.slash("wordle daily", **options)
        assert "Cinco daily #10" in await ann.slash("cinco daily")
        await world.skip(hours=1)
        assert "Wordle daily #11" in await ann.slash("wordle daily")

    async def test_the_note_of_that_attempt_goes_too_in_time(self, world, ann):
        await win_daily(ann)
        await ann.delete_data()
        await world.skip(days=3)
        assert world.sql("SELECT * FROM spent_attempts") == []

    async def test_it_does_not_lift_an_exclusion(self, ann, mod):
        await mod.slash("mod exclude", player=ann)
        await ann.delete_data()
        await win_daily(ann)
        assert "Ann" not in await ann.slash("leaderboard")

    async def test_the_buttons_of_a_deleted_game_say_so(self, ann, bob):
        board = await ann.slash("wordle start")
        form = await ann.open_form(board)
        await ann.delete_data()
        await bob.slash("wordle start")
        assert "no longer stored" in await ann.click(board, "Guess")
        assert "no longer stored" in await ann.submit(form, text="crane")


async def test_deleting_leaves_the_id_in_no_table(world, ann, bob):
    await ann.in_dm().slash("wordle daily")
    await ann.slash("settings", theme="text")
    await ann.slash("duel", opponent=bob)
    await bob.click(world.posts()[-1], "Accept")
    for command in ("wordle daily", "cinco start", "cinco together"):
        await ann.slash(command)
        await ann.win(2)
    await ann.delete_data()
    tables = [name for (name,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    assert [t for t in tables if str(ann.id) in str(world.sql(f"SELECT * FROM {t}"))] == []


@pytest.mark.parametrize("steps", range(4))
def test_joining_a_coop_while_its_starter_is_deleted_gives_the_shared_board(server, steps):
    contest_id = coops.start(server.db, server.caller(ANN), "wordle")
    deleting.begin(server.db, server.caller(ANN))
    for _ in range(steps):
        deleting.run_step(server.db, server.caller(ANN))
    board = lifecycle.join(server.db, server.caller(BOB), contest_id)
    assert [game.id for game in games.of_contest(server.db, contest_id)] == [board.id]


def test_joining_a_coop_again_between_steps_does_not_stop_the_deletion(server):
    contest_id = coops.start(server.db, server.caller(BOB), "cinco")
    board = lifecycle.join(server.db, server.caller(ANN), contest_id)
    guessing.guess(server.db, server.caller(ANN), "xxxxx", board.id)
    deleting.begin(server.db, server.caller(ANN))
    deleting.run_step(server.db, server.caller(ANN))
    lifecycle.join(server.db, server.caller(ANN), contest_id)
    server.catch_up()
    assert not server.sql("SELECT * FROM members WHERE player_id = ?", ANN)
    assert server.sql("SELECT player_id < 0, cheated FROM guessers") == [(True, True)]


@pytest.mark.parametrize("days_later", [0, 1, 2])
@pytest.mark.parametrize("change", ["off", "moved"])
async def test_no_card_keeps_a_deleted_name(world, ann, admin, change, days_later):
    await admin.slash("admin setup", channel=world.channel)
    await ann.finish_daily()
    await world.skip(days=days_later)  # the second day is a Monday, with a podium
    card, other = world.posts()[-1], world.server.create_text_channel("other")
    await world.env.settle()
    assert "Ann" in world.posts()[0]
    assert ("Ann" in card) == (days_later != 1)
    if change == "off":
        await admin.click(await admin.slash("admin recap", enabled=False), "Yes, stop it")
        assert card.text == "An admin has turned the daily card off. You can still play."
    else:
        await admin.slash("admin setup", channel=other)
        assert card.text == f"The daily card has moved to <#{other.id}>."
        assert ("Ann" in world.posts(other)[-1]) == (days_later != 1)
    await ann.delete_data()
    assert not [post for post in world.posts() + world.posts(other) if "Ann" in post]


class TestDeletingInSteps:
    def test_it_finishes_after_a_restart(self, server):
        practise(server, ANN, 120)
        server.duel(ANN, BOB)
        bobs = practise(server, BOB, 2)
        deleting.begin(server.db, server.caller(ANN))
        assert deleting.run_step(server.db, server.caller(ANN))
        assert server.sql("SELECT 1 FROM games WHERE player_id = ?", ANN)
        server.restart()
        server.catch_up()
        for table in ("games", "moves", "members", "tallies", "streaks", "ratings"):
            assert not server.sql(f"SELECT * FROM {table} WHERE player_id = ?", ANN)
        assert not server.sql("SELECT * FROM contests WHERE ? IN (host_id, winner_id)", ANN)
        assert all(games.get(server.db, game_id) for game_id in bobs)

    def test_long_jobs_take_turns(self, server):
        practise(server, ANN, 160)
        practise(server, BOB, 1)
        for player_id in (ANN, BOB):
            deleting.begin(server.db, server.caller(player_id))
        for _ in range(4):
            server.step()
        assert server.sql("SELECT DISTINCT player_id FROM games") == [(ANN,)]


async def test_a_card_that_is_turned_off_while_it_is_being_sent_is_replaced(
    world, ann, admin, monkeypatch
):
    send = discord.abc.Messageable.send

    async def turn_off_and_send(*args, **kwargs):
        await world.bot.db.write(set_recap, world.caller(admin.id, "Ada"), None)
        return await send(*args, **kwargs)

    await ann.finish_daily()
    monkeypatch.setattr(discord.abc.Messageable, "send", turn_off_and_send)
    await admin.slash("admin setup", channel=world.channel)
    assert [post.text for post in world.posts()] == [
        "An admin has turned the daily card off. You can still play."
    ]
