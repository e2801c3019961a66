"""How the bot starts and stops, and what a host sees of it."""

import signal
import socket

import pytest
from discord import Intents

from bot.core.storage import upgrading
from tests.standin import load
from tests.standin.payloads import APP_ID, MESSAGE_CONTENT
from tests.standin.process import (
    CINCO,
    DATABASE,
    connected,
    launched,
    living_processes,
    query,
    started,
    until,
)
from tests.standin.server import TOKEN

(ANN,) = load.players(1)


def assert_one_line(result, words):
    code, output = result
    assert code == 2
    assert len(output.splitlines()) == 1, output
    assert words in output


async def test_it_invites_stops_cleanly_and_syncs_only_changes(discord, tmp_path):
    async def syncs_after_a_run():
        async with connected(discord, tmp_path) as bot:
            await bot.logged(f"oauth2/authorize?client_id={APP_ID}")
            assert await bot.stop(signal.SIGTERM) == 0
        assert "Traceback" not in bot.output, bot.output
        return discord.requests["PUT"]

    assert await syncs_after_a_run() == 1
    assert await syncs_after_a_run() == 1
    discord.application["integration_types_config"]["1"] = {}
    assert await syncs_after_a_run() == 2


async def test_a_crash_loop_waits_before_logging_in(discord, tmp_path):
    async with started(discord, tmp_path) as bot:  # so that no request of its own is counted below
        await bot.stop(signal.SIGKILL)
    assert query(tmp_path, "UPDATE meta SET value = value + 9000 WHERE key = 'logins' RETURNING 1")
    discord.requests.clear()
    async with launched(discord.port, tmp_path, CINCO) as bot:
        await bot.logged("waiting")
        assert await bot.stop(signal.SIGTERM) == 0
    assert not discord.requests


@pytest.mark.parametrize(
    ("settings", "words"),
    [({"DISCORD_TOKEN": "two words"}, "DISCORD_TOKEN"), ({"CINCO_DB": "folder"}, "folder")],
)
async def test_bad_settings_never_reach_discord(discord, cinco, tmp_path, settings, words):
    (tmp_path / "folder").mkdir()
    assert_one_line(await cinco(**settings), words)
    assert not discord.requests


async def test_a_newer_database_never_reaches_discord(discord, cinco, tmp_path):
    upgrading.migrate(tmp_path / DATABASE)
    query(tmp_path, "PRAGMA user_version = 999")
    assert_one_line(await cinco(), "newer version")
    assert not discord.requests


async def test_a_wrong_token_is_one_line(discord, cinco):
    assert_one_line(await cinco(DISCORD_TOKEN="wrong"), "refused DISCORD_TOKEN")
    assert discord.gateway.identifies == 0


async def test_it_waits_for_the_network_until_it_is_stopped(tmp_path):
    with socket.socket() as closed:  # bound, so that it stays ours, but not listening
        closed.bind(("127.0.0.1", 0))
        async with launched(closed.getsockname()[1], tmp_path, CINCO) as bot:
            await bot.logged("Can't reach Discord")
            assert await bot.stop(signal.SIGTERM) == 0
    assert "Traceback" not in bot.output, bot.output


async def test_a_backup_put_beside_the_database_is_restored_once(discord, tmp_path):
    async with started(discord, tmp_path) as bot:
        await bot.logged("Backed up")
        await discord.ask(ANN, "wordle start")
    next((tmp_path / f"{DATABASE}.backups").iterdir()).rename(tmp_path / f"{DATABASE}.restore")
    async with started(discord, tmp_path) as bot:
        assert "Restored the database" in bot.output
    assert not query(tmp_path, "SELECT 1 FROM games")
    assert not (tmp_path / f"{DATABASE}.restore").exists()


async def test_logs_hold_no_token_or_secret_even_after_an_error(discord, tmp_path):
    async with connected(discord, tmp_path) as bot:
        await discord.ask(ANN, "wordle start")
        secret = "zebra"  # a random one could be a word that any traceback has
        query(tmp_path, "UPDATE games SET secret = ?", secret)
        discord.failures.append(400)
        guess = await discord.ask(ANN, "guess", word=load.misses(ANN)[0])
        assert "Something went wrong" in guess.text
        await bot.stop()
    assert "Failed to handle /guess" in bot.output
    for private in (TOKEN, guess.interaction["token"], secret):
        assert private.lower() not in bot.output.lower()


async def test_the_worker_dies_with_the_bot(discord, tmp_path):
    async with connected(discord, tmp_path) as bot:
        await discord.ask(ANN, "wordle start")
        [(secret,)] = query(tmp_path, "SELECT secret FROM games")
        await discord.ask(ANN, "guess", word=secret)
        await discord.ask(ANN, "stats")
        children = bot.children()
        assert children
        await bot.stop(signal.SIGKILL)
    await until(lambda: children.isdisjoint(living_processes()))


@pytest.mark.parametrize(
    ("flags", "is_refused", "reads_chat"),
    [(0, False, False), (MESSAGE_CONTENT, False, True), (MESSAGE_CONTENT, True, False)],
    ids=["off", "on", "turned off while starting"],
)
async def test_it_asks_for_chat_only_if_it_may(discord, tmp_path, flags, is_refused, reads_chat):
    discord.application["flags"] = flags
    discord.gateway.refuses_message_content = is_refused
    async with started(discord, tmp_path) as bot:
        assert load.is_board(await discord.ask(ANN, "wordle start"))
    wanted = Intents(guilds=True, guild_messages=True, message_content=reads_chat)
    assert discord.gateway.intents == wanted.value
    assert "Traceback" not in bot.output, bot.output
