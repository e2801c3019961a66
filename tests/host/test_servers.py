"""`cinco servers`, beside a bot in a simulated Discord."""

import asyncio
import logging
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot import cli
from bot.cogs.play.service import practice
from bot.core.codes import ERASE_SERVER
from bot.core.kit import limiter
from bot.core.service import moving
from bot.core.service.servers import RETENTION
from bot.core.storage import blocks, copies, extracting, files, games, jobs, meta, upgrading
from bot.errors import HostError
from bot.host import servers
from tests.harness import World


@pytest.fixture
async def cinco(world, capsys, monkeypatch, tmp_path):
    await world.restart()  # at which the bot notes the servers that it is in
    monkeypatch.setattr(servers, "time", SimpleNamespace(time=lambda: world.env.now().timestamp()))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CINCO_DB", world.sql("SELECT file FROM pragma_database_list")[0][0])

    def run(*arguments):
        cli.main(["servers", *map(str, arguments)])
        return "".join(capsys.readouterr())

    return run


async def test_the_list_has_players_and_the_last_game(world, cinco, ann, bob):
    await ann.finish_daily()
    await bob.finish_daily()
    expected = [str(world.server.id), "2", "2026-01-10", "active", "Test", "server"]
    assert cinco().splitlines()[1].split() == expected


async def test_a_blocked_server_is_left_and_refused_but_keeps_its_data(world, cinco, ann, caplog):
    caplog.set_level(logging.INFO, "bot")
    await ann.finish_daily()
    cinco("block", world.server.id)
    await world.skip(seconds=20)
    assert not world.bot.get_guild(world.server.id)
    assert f"Removed from server {world.server.id}" in caplog.text
    await world.skip(days=70)
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    assert "blocked" in cinco()

    other = World(world.env, world.connection, 10**17)
    cinco("block", other.server.id)
    await other._announce_join()
    assert not world.bot.get_guild(other.server.id)

    assert "Unblocked" in cinco("unblock", world.server.id)
    await world.skip(days=29)
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    await world.skip(days=2)
    assert world.sql("SELECT count(*) FROM games") == [(0,)]


async def test_a_blocked_user_can_only_see_and_delete_their_data(world, cinco, ann, bob):
    board = await ann.slash("wordle start")
    cinco("block", ann.id)
    await world.skip(seconds=20)
    assert "has blocked" in await ann.guess("crane")
    assert "has blocked" in await ann.click(board, "Give up")
    assert "Guess 1" in await bob.slash("wordle start")
    assert (await ann.slash("mydata export")).file
    await ann.delete_data()
    assert f"Also blocked: {ann.id}" in cinco()
    cinco("unblock", ann.id)
    await world.skip(seconds=20)
    assert "Guess 1" in await ann.slash("wordle start")
    assert "isn't blocked" in cinco("unblock", ann.id)


async def test_a_flood_is_logged_once(world, ann, caplog, monkeypatch):
    monkeypatch.setattr(limiter, "BURST", 1)
    await world.restart()
    for _ in range(4):
        await ann.slash("help")
    assert caplog.text.count(f"User {ann.id} is flooding") == 1


async def test_an_unexpected_error_shows_a_code_that_finds_its_traceback(ann, caplog, monkeypatch):
    monkeypatch.setattr(practice, "start", lambda *_: 1 / 0)
    [code] = re.findall(r"Error code `(\w{6})`", (await ann.slash("wordle start")).text)
    assert re.search(rf"error code {code}\)\nTraceback", caplog.text)
    caplog.clear()


async def duel(winner, loser):
    await winner.slash("duel", opponent=loser)
    await loser.click(winner.world.posts()[-1], "Accept")
    await winner.win(1)
    await loser.win(2)


async def test_an_export_has_all_of_one_server_and_nothing_else(world, cinco, card, ann, bob):
    other = await world.invite()
    stranger = other.person("Zebedee")
    await stranger.slash("settings", theme="text")
    for person in (ann, stranger):
        await person.finish_daily(3)
    await duel(ann, bob)
    assert "Exported" in cinco("export", world.server.id, "moved.db")
    assert "already exists" in cinco("export", world.server.id, "moved.db")
    assert "has no server" in cinco("export", 10**17, "none.db")

    [(key,)] = world.sql("SELECT value FROM meta WHERE key = 'generated key'")
    ids = [each.to_bytes(8) for each in (other.server.id, other.channel.id, stranger.id)]
    content = await asyncio.to_thread(Path("moved.db").read_bytes)
    assert not [each for each in (*ids, b"Zebedee", key.encode()) if each in content]
    with closing(sqlite3.connect("moved.db")) as moved:
        for (table,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
            if world.sql("SELECT 1 FROM pragma_table_info(?) WHERE name = 'place_id'", table):
                rows = f"SELECT * FROM {table} WHERE place_id = {world.server.id}"
                assert set(moved.execute(rows)) == set(world.sql(rows))
            else:
                host_only = ("blocks", "deletions", "spent_attempts", "sqlite_sequence")
                assert table in (*extracting._ROWS, *host_only), "Does an export need it?"


async def test_under_another_account_old_posts_are_left_and_play_goes_on(
    world, cinco, card, ann, bob
):
    await ann.finish_daily(3)
    await duel(ann, bob)
    await bob.slash("wordle together")
    await ann.slash("remind")
    steps, old = world.sql("SELECT count(*) FROM badge_steps"), [(p, p.text) for p in world.posts()]
    world.sql("UPDATE meta SET value = '1' WHERE key = 'account'")
    cinco("export", world.server.id, "moved.db")
    copies.restore(Path("new.db"), Path("moved.db"))
    world.stop_background_work()
    with closing(sqlite3.connect("new.db")) as new:
        new.backup(world.connection)
    await world.restart()

    assert len(world.posts()) == len(old) + 2  # today's card, and the co-op
    assert world.sql("SELECT channel_id FROM reminders") == [(None,)]
    assert world.sql("SELECT count(*) FROM badge_steps") == steps
    await bob.finish_daily(2)
    await duel(ann, bob)
    assert [(post, post.text) for post, _ in old] == old
    assert (await ann.stats(game="wordle")).streak == 1
    assert world.sql("SELECT DISTINCT rivals FROM ratings") == [(1,)]


async def test_reminders_rest_during_a_block(world, cinco, ann):
    await ann.slash("remind")
    cinco("block", ann.id)
    before = len(ann.dms)
    await world.skip(days=2)
    cinco("block", world.server.id)
    cinco("unblock", ann.id)
    await world.skip(days=2)
    assert len(ann.dms) == before
    assert world.sql("SELECT ignored FROM reminders") == [(0,)]


async def test_a_mistyped_block_is_questioned(world, cinco, ann):
    await ann.finish_daily()
    assert "mistyped" in cinco("block", 10**17)
    assert "mistyped" not in cinco("block", ann.id) + cinco("block", world.server.id)


async def test_a_removed_servers_export_has_the_whole_period_again(world, cinco, ann):
    await ann.finish_daily()
    cinco("block", world.server.id)
    await world.skip(seconds=20)
    cinco("export", world.server.id, "moved.db")
    later = int(world.env.now().timestamp()) + 2 * RETENTION
    with files.opened(Path("moved.db")) as moved:
        moving.start(moved, 1, later)
        assert jobs.find(moved, ERASE_SERVER, world.server.id).due_at == later + RETENTION


async def test_an_export_replaces_an_unplayed_database_but_no_other_games(world, cinco, ann):
    other = await world.invite()
    for person in (ann, other.person("Zebedee")):
        await person.finish_daily()
    cinco("export", world.server.id, "moved.db")
    copies.back_up(Path("cinco.db"), Path("busy.db"))
    with pytest.raises(HostError, match="can't be merged"):
        copies.restore(Path("busy.db"), Path("moved.db"))
    upgrading.migrate(Path("new.db"))
    copies.restore(Path("new.db"), Path("moved.db"))
    with files.opened(Path("new.db")) as new, files.opened(Path("busy.db")) as busy:
        assert not meta.get(new, copies.RESTORED)
        assert (games.count_all(new), games.count_all(busy)) == (1, 2)


async def test_a_restore_keeps_the_latest_blocks(cinco, ann, bob):
    await ann.finish_daily()
    cinco("block", ann.id)
    copies.back_up(Path("cinco.db"), Path("before.db"))
    cinco("unblock", ann.id)
    cinco("block", bob.id)
    copies.back_up(Path("cinco.db"), Path("after.db"))
    copies.restore(Path("after.db"), Path("before.db"))
    with files.opened(Path("after.db")) as db:
        assert blocks.everyone(db) == {bob.id}


def test_a_restore_waits_for_other_programs(tmp_path):
    for name in ("cinco.db", "copy.db"):
        upgrading.migrate(tmp_path / name)
    with files.opened(tmp_path / "cinco.db"), pytest.raises(HostError, match="Litestream"):
        copies.restore(tmp_path / "cinco.db", tmp_path / "copy.db")
