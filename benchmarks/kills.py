"""SIGKILL at random moments under load, and what the database holds after each."""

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

_CROWD = 1000  # more than can finish before the kill


@dataclass
class Toll:
    answered: int = 0
    cut_off: int = 0
    lost: int = 0
    doubled: int = 0
    damaged: int = 0


async def survive(folder: Path, kills: int) -> Toll:
    toll = Toll()
    guesses: list[Exchange] = []
    async with stand_in() as discord:
        for life in range(kills + 1):
            async with connected(discord, folder, CINCO_BACKUPS="off") as bot:
                # Checked only now, so that it is the bot that recovers the journal.
                await _check(discord, folder, guesses, toll)
                query(folder, "DELETE FROM meta WHERE key = 'logins'")  # or it would back off
                if life < kills:
                    crowd = load.players(_CROWD, life * _CROWD)
                    guesses = await _play_until_killed(discord, bot, crowd)
    return toll


async def _play_until_killed(discord: Discord, bot: Process, crowd: range) -> list[Exchange]:
    guesses: list[Exchange] = []
    under_way = asyncio.Event()

    async def play(player_id: int) -> None:
        await discord.ask(player_id, "wordle start")
        for word in load.misses(player_id, 6):
            guess = await discord.send(player_id, "guess", word=word)
            guesses.append(guess)
            await guess.answer()
            under_way.set()

    playing = asyncio.create_task(load.each(crowd, play))
    await bot.until(under_way.is_set)
    await asyncio.sleep(random.uniform(0, 0.6))
    await bot.stop(signal.SIGKILL)
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    return guesses


async def _check(discord: Discord, folder: Path, guesses: list[Exchange], toll: Toll) -> None:
    answered = [guess for guess in guesses if guess.messages]
    cut_off = [guess for guess in guesses if not guess.messages]
    # These may or may not have been committed. Delivered again, each must count exactly once.
    for guess in cut_off:
        await discord.redeliver(guess)
        await guess.answer()
    stored = Counter(query(folder, "SELECT player_id, word FROM moves"))
    counts = [stored[_move(guess)] for guess in guesses]
    toll.answered += len(answered)
    toll.cut_off += len(cut_off)
    toll.lost += counts.count(0)
    toll.doubled += sum(count > 1 for count in counts)
    toll.damaged += query(folder, "PRAGMA integrity_check") != [("ok",)]


def _move(guess: Exchange) -> tuple[int, str]:
    sent = guess.interaction
    return int(sent["member"]["user"]["id"]), sent["data"]["options"][0]["value"]


async def rows() -> AsyncIterator[Row]:
    with load.scratch() as folder:
        toll = await survive(folder, KILLS)
    yield Row(f"{KILLS} SIGKILLs: guesses", f"{toll.answered:,} answered, {toll.cut_off:,} cut off")
    faults = (toll.lost, toll.doubled, toll.damaged)
    what = "Lost, stored twice, failed integrity checks"
    yield Row(what, ", ".join(map(str, faults)), "0, 0, 0", not any(faults))
