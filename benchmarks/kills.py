"""This module kills the bot at random moments under load, and checks the database each time."""

import asyncio
import random
import signal
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from benchmarks import load
from benchmarks.standin.exchange import Exchange
from benchmarks.standin.process import Process, connected, query
from benchmarks.standin.server import Discord, stand_in
from benchmarks.table import Row

KILLS = 50

_PLAYERS = 1000  # more than can finish before the kill


@dataclass
class KillCounts:
    """This class counts guesses by what became of them, and the failed integrity checks."""

    answered: int = 0
    cut_off: int = 0
    lost: int = 0
    doubled: int = 0
    damaged: int = 0


async def survive(folder: Path, kills: int) -> KillCounts:
    """Kill and restart the bot `kills` times, and return what became of the guesses."""
    totals = KillCounts()
    guesses: list[Exchange] = []
    async with stand_in() as discord:
        for number in range(kills + 1):
            async with connected(discord, folder, CINCO_BACKUPS="off") as bot:
                # Check after the restart, so that it is the bot that recovers the journal.
                await _check(discord, folder, guesses, totals)
                query(folder, "DELETE FROM meta WHERE key = 'logins'")  # or the bot backs off
                if number < kills:
                    player_ids = load.players(_PLAYERS, number * _PLAYERS)
                    guesses = await _play_until_killed(discord, bot, player_ids)
    return totals


async def _play_until_killed(discord: Discord, bot: Process, player_ids: range) -> list[Exchange]:
    """Play games, kill the bot at a random moment, and return the guesses that were sent."""
    guesses: list[Exchange] = []
    first_answer = asyncio.Event()

    async def play(player_id: int) -> None:
        await discord.ask(player_id, "wordle start")
        for word in load.misses(player_id, 6):
            guess = await discord.send(player_id, "guess", word=word)
            guesses.append(guess)
            await guess.answer()
            first_answer.set()

    playing = asyncio.create_task(load.for_each_player(player_ids, play))
    await bot.until(first_answer.is_set)
    await asyncio.sleep(random.uniform(0, 0.6))
    await bot.stop(signal.SIGKILL)
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    return guesses


async def _check(
    discord: Discord, folder: Path, guesses: list[Exchange], totals: KillCounts
) -> None:
    """Deliver the unanswered guesses again, and add what the database holds to the totals."""
    answered = [guess for guess in guesses if guess.messages]
    cut_off = [guess for guess in guesses if not guess.messages]
    # These may or may not have been committed. Delivered again, each must count exactly once.
    for guess in cut_off:
        await discord.redeliver(guess)
        await guess.answer()
    stored = Counter(query(folder, "SELECT player_id, word FROM moves"))
    counts = [stored[_move(guess)] for guess in guesses]
    totals.answered += len(answered)
    totals.cut_off += len(cut_off)
    totals.lost += counts.count(0)
    totals.doubled += len([count for count in counts if count > 1])
    if query(folder, "PRAGMA integrity_check") != [("ok",)]:
        totals.damaged += 1


def _move(guess: Exchange) -> tuple[int, str]:
    """Return the guess's player and word."""
    sent = guess.interaction
    return int(sent["member"]["user"]["id"]), sent["data"]["options"][0]["value"]


async def rows() -> AsyncIterator[Row]:
    with load.temp_folder() as folder:
        totals = await survive(folder, KILLS)
    yield Row(
        f"{KILLS} SIGKILLs: guesses", f"{totals.answered:,} answered, {totals.cut_off:,} cut off"
    )
    faults = (totals.lost, totals.doubled, totals.damaged)
    what = "Lost, stored twice, failed integrity checks"
    yield Row(what, ", ".join(map(str, faults)), "0, 0, 0", not any(faults))
