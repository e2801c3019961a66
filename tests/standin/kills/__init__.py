"""Repeated kills of the bot during a random walk, with checks of what is stored."""

import asyncio
import random
import signal
from collections import Counter
from pathlib import Path

from bot.core.service.calendar import DAY, HOUR
from bot.core.service.contests.lifecycle import FALLBACK_DELAY
from bot.core.storage import copies
from tests.standin import clock, payloads
from tests.standin.kills import checks, recount, servers
from tests.standin.kills.walk import Walk
from tests.standin.process import DATABASE, connected, forget_logins, query
from tests.standin.server import Discord, stand_in

FAULTS = (
    "guesses lost",
    "guesses stored twice",
    "failed integrity checks",
    "errors logged",
    "rows that differ from a recount",
    "stuck jobs and posts",
    "live words shown in public",
    "posts sent twice",
    "deleted players who are back",
    "deleted names on editable posts",
)

# These are the most seconds from the bot's being ready to its kill. The worker needs a long life.
_LONGEST_LIVES = (1, 1, 1, 1, 1, 1, 1, 1, 1, 5)
_RECOUNT_EVERY = 50  # kills
_RESTORE_EVERY, _BACKUP_AGE = 50, 10  # kills


async def survive(
    folder: Path, kills: int, seed: int, restore_every: int = _RESTORE_EVERY
) -> Counter[str]:
    """Walk through that many kills. Return counts of the `FAULTS`, and of what was done."""
    chance, counts = random.Random(seed), Counter[str]()
    with clock.put_back_afterwards():
        servers.seed(folder)
        began = clock.now()
        async with stand_in(servers.COUNT) as discord:
            discord.application["flags"] = payloads.MESSAGE_CONTENT
            walk = Walk(discord, folder, chance)
            for number in range(1, kills + 1):
                if (number - 1) % restore_every == max(0, restore_every - _BACKUP_AGE):
                    copies.back_up(folder / DATABASE, folder / f"backup-{counts['restores']}.db")
                await _live_until_killed(discord, folder, walk, chance, counts)
                _pass_time(folder, chance)
                if number % _RECOUNT_EVERY == 0 or number % restore_every == 0:
                    await _settle_and_recount(discord, folder, walk, counts, last=False)
                if number % restore_every == 0:
                    copies.restore(folder / DATABASE, folder / f"backup-{counts['restores']}.db")
                    forget_logins(folder)
                    counts["restores"] += 1
            clock.skip(FALLBACK_DELAY)  # for any post that a killed reply was about to make
            await _settle_and_recount(discord, folder, walk, counts, last=True)
            counts.update(checks.deleted_players(discord, folder, walk))
        counts["days"] = round((clock.now() - began) / DAY)
    counts["posts"] = len(discord.channels.versions)
    counts.update(checks.found("posts sent twice", discord.channels.sent_twice))
    counts.update({f"action {name}": times for name, times in walk.actions.items()})
    return counts


async def _live_until_killed(
    discord: Discord, folder: Path, walk: Walk, chance: random.Random, counts: Counter[str]
) -> None:
    async with connected(discord, folder, CINCO_BACKUPS="off") as bot:
        await bot.logged("Connected")
        # This comes after the restart, so that it is the bot that recovers the journal.
        counts.update(await checks.after_restart(discord, folder, walk))
        walking = asyncio.create_task(walk.run())
        await asyncio.wait([walking], timeout=chance.uniform(0, chance.choice(_LONGEST_LIVES)))
        await bot.stop(signal.SIGKILL)
        if not walking.cancel():
            walking.result()  # The walk itself has failed.
        await asyncio.wait([walking])
    counts.update(checks.logged_errors(bot.output))


def _pass_time(folder: Path, chance: random.Random) -> None:
    """Let seconds or hours pass as if the bot had been idle, or now and then a real outage."""
    roll = chance.random()
    clock.skip(chance.uniform(0, 10 if roll < 0.88 else 14 * HOUR))
    if roll < 0.98:
        query(folder, "UPDATE meta SET value = ? WHERE key = 'last online'", int(clock.now()))
    forget_logins(folder)


async def _settle_and_recount(
    discord: Discord, folder: Path, walk: Walk, counts: Counter[str], *, last: bool
) -> None:
    async with connected(discord, folder, CINCO_BACKUPS="off") as bot:
        await bot.logged("Connected")
        counts.update(await checks.after_restart(discord, folder, walk))
        counts.update(await checks.stuck_work(folder, with_outbox=last))
        counts.update(await asyncio.to_thread(recount.differences, folder))
        await bot.stop()
    counts.update(await checks.after_restart(discord, folder, walk))  # before any restore
    counts.update(checks.logged_errors(bot.output))
