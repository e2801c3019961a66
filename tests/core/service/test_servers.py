"""Tests that a server's data goes 30 days after the bot's removal, and only then."""

from datetime import timedelta

import pytest

from bot.core.service import servers
from bot.words import builtin
from tests.harness import World


@pytest.fixture(autouse=True)
async def history(world, ann, bob, mod, admin):
    """Something in every table that belongs to a server."""
    await admin.slash("admin recap")
    await admin.slash("admin timezone", zone="Europe/Rome")
    await admin.upload_words(("words.txt", "\n".join(builtin.words("answers")[:200]).encode()))
    await mod.slash("mod exclude", player=mod)
    await ann.slash("wordle daily")
    await ann.win()
    await ann.slash("duel", opponent=bob)
    await bob.click(world.posts()[-1], "Accept")
    await bob.win()
    await ann.click(world.posts()[-1], "My board")
    await ann.win(2)


def tables_that_mention(world):
    tables = [name for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {t for t in tables if str(world.server.id) in repr(world.sql(f"SELECT * FROM {t}"))}


def kept(world):
    return {"places", "games", "members", "tallies"} <= tables_that_mention(world)


async def kick_the_bot(world):
    world.env.backend.remove_guild(world.server.id)
    await world.env.settle()


async def test_it_all_goes_after_thirty_days_and_not_before(world):
    await kick_the_bot(world)
    await world.skip(days=30, minutes=-1)
    assert kept(world)
    await world.restart()
    await world.skip(minutes=1)
    assert tables_that_mention(world) == set()
    assert world.sql("SELECT * FROM moves") == []


async def test_other_servers_and_direct_messages_are_untouched(world, ann):
    players = [World(world.env, world.connection).person("Sam"), ann.in_dm()]
    for player in players:
        await player.slash("wordle daily")
        await player.win()
    await kick_the_bot(world)
    await world.skip(days=31)
    for player in players:
        assert f"{player.name} · 6 points" in await player.slash("leaderboard")


async def test_a_removal_while_the_bot_was_off_counts_from_its_return(world):
    async def ignore(guild):
        pass

    await world.restart()  # the simulator announces no join, so the bot notices its server now
    world.bot.on_guild_remove = ignore
    await kick_the_bot(world)
    await world.restart(downtime=timedelta(days=40))
    await world.skip(days=29)
    assert kept(world)
    await world.skip(days=1)
    assert tables_that_mention(world) == set()


async def test_inviting_the_bot_back_keeps_it(world):
    server = world.bot.get_guild(world.server.id)
    await kick_the_bot(world)
    await world.skip(days=29)
    world.bot.dispatch("guild_join", server)
    await world.env.settle()
    await world.skip(days=31)
    assert kept(world)


async def test_so_does_inviting_it_back_while_it_is_off(world):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id)})
    await world.skip(days=29)
    await world.restart(downtime=timedelta(days=2))
    await world.skip(days=1)
    assert kept(world)


async def test_an_outage_at_discord_is_no_removal(world):
    await world.restart()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
    await world.env.settle()
    world.bot.dispatch("ready")
    await world.env.settle()
    await world.skip(days=31)
    assert kept(world)


async def test_nor_is_a_long_downtime(world, ann):
    await world.restart(downtime=timedelta(days=90))
    await world.skip(days=31)
    assert "Ann · 6 points" in await ann.slash("leaderboard")


async def test_a_server_that_plays_on_with_commands_alone_is_kept(world):
    ann = world.person("Annika")
    await ann.finish_daily()
    await world.write(
        lambda db: servers.removed(db, world.server.id, int(world.env.now().timestamp()))
    )
    assert world.sql("SELECT installed FROM places") == [(False,)]
    await world.skip(days=20)
    await ann.finish_daily()
    await world.skip(days=29)
    assert world.sql("SELECT count(*) FROM games WHERE player_id = ?", ann.id) == [(2,)]
    await world.skip(days=1)
    assert tables_that_mention(world) == set()


async def test_recording_results_keeps_a_removed_server_too(world, ann):
    await world.write(
        lambda db: servers.removed(db, world.server.id, int(world.env.now().timestamp()))
    )
    await world.skip(days=20)
    await ann.apply("Record Wordle result", await ann.actor.send(world.channel, "Wordle 1,664 3/6"))
    await world.skip(days=29)
    assert world.sql("SELECT number FROM reported_results") == [(1664,)]


async def test_so_does_any_use_of_commands_that_were_added_again_without_the_bot(world, ann):
    await world.leave_only_commands()
    await world.skip(days=20)
    board = await ann.slash("leaderboard")
    await world.skip(days=20)
    await ann.click(board, "Main menu")
    await world.skip(days=29)
    assert kept(world)
    await world.skip(days=1)
    assert tables_that_mention(world) == set()


async def test_a_look_through_a_players_own_install_does_not(world, ann, monkeypatch):
    await world.leave_only_commands()
    world.as_user_install(monkeypatch)
    await world.skip(days=20)
    await ann.slash("leaderboard")
    await world.skip(days=10)
    assert tables_that_mention(world) == set()
