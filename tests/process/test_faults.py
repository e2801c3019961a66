"""Tests that a player gets the right board or a plain message, whatever fails."""

import asyncio
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.core.kit.limiter import BURST
from tests.standin import load
from tests.standin.process import DATABASE, query, until

ANN, BOB = load.players(2)
WORDS = load.misses(ANN)


def moves(folder):
    return [word for (word,) in query(folder, "SELECT word FROM moves ORDER BY game_id, turn")]


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / DATABASE, timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


async def test_a_resumed_gateway_plays_missed_guesses_and_ignores_repeats(discord, bot, tmp_path):
    await discord.ask(ANN, "wordle start")
    repeated = await discord.ask(ANN, "guess", word=WORDS[0])
    await discord.gateway.drop(repeats=1)
    missed = await discord.ask(ANN, "guess", word=WORDS[1])
    later = await discord.ask(ANN, "guess", word=WORDS[2])
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)
    assert load.is_board(missed)
    assert load.is_board(later)
    assert len(repeated.callbacks) == 1
    assert moves(tmp_path) == WORDS[:3]


async def test_the_board_arrives_after_a_429_or_a_5xx(discord, bot, tmp_path):
    await discord.ask(ANN, "wordle start")
    for status, word in zip((429, 503), WORDS, strict=False):
        discord.failures.append(status)
        assert load.is_board(await discord.ask(ANN, "guess", word=word))
        assert not discord.failures
    assert moves(tmp_path) == WORDS[:2]


async def test_a_guess_waits_out_a_locked_database(discord, bot, tmp_path):
    board = await discord.ask(ANN, "wordle start")
    with locked(tmp_path):
        guess = await discord.send(ANN, "guess", word=WORDS[0])
        press, *_ = await asyncio.gather(
            discord.click(ANN, board, "Guess"), asyncio.sleep(4), until(lambda: guess.callbacks)
        )
        assert press.opened_form  # which can't be deferred, so it mustn't wait
        assert guess.deferred_privately
    assert load.is_board(await guess.answer())
    assert moves(tmp_path) == WORDS[:1]


@pytest.mark.parametrize(
    "waits",
    [
        {
            "bot.core.storage.files": {"_LOCK_WAIT_SECONDS": 0.5},
            "bot.core.kit.deferral": {"DEFER_AFTER": 0.1},
        }
    ],
    ids=["short waits"],
)
async def test_a_database_locked_for_too_long_gets_a_plain_message(discord, bot, tmp_path):
    await discord.ask(ANN, "wordle start")
    with locked(tmp_path):
        refused = await discord.ask(ANN, "guess", word=WORDS[0])
    assert refused.deferred_privately
    assert "nothing changed" in refused.text
    assert load.is_board(await discord.ask(ANN, "guess", word=WORDS[1]))
    assert moves(tmp_path) == [WORDS[1]]


async def test_a_full_disk_gets_a_plain_message_until_there_is_room(discord, bot, tmp_path):
    await discord.ask(ANN, "wordle start")
    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    assert "nothing changed" in (await discord.ask(ANN, "guess", word=WORDS[0])).text
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    assert load.is_board(await discord.ask(ANN, "guess", word=WORDS[1]))
    assert moves(tmp_path) == [WORDS[1]]
    assert query(tmp_path, "PRAGMA integrity_check") == [("ok",)]


async def test_a_flooding_player_is_slowed_and_nobody_else(discord, bot):
    await discord.ask(BOB, "wordle start")
    flood = [await discord.send(ANN, "check", word="crane") for _ in range(2 * BURST)]
    assert load.is_board(await discord.ask(BOB, "guess", word=WORDS[0]))
    slowed = ["Slow down" in (await command.answer()).text for command in flood]
    assert not any(slowed[:120])
    assert any(slowed)
