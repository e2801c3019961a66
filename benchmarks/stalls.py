"""The most that one server can ask for, and how long players in another wait meanwhile."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import extremes, load
from benchmarks.bystanders import TIMED, Bystanders
from benchmarks.extremes import ARCHIVIST, DUELLISTS, ENDLESS, GAMES, STUCK, VETERAN, WANDERERS
from benchmarks.standin.exchange import Exchange
from benchmarks.standin.payloads import User
from benchmarks.standin.process import Process, cpu_seconds, launched, query
from benchmarks.standin.server import Discord, stand_in
from benchmarks.table import Row, listed
from bot.ui.kit.limiter import BURST, PER_SECOND

AT_ONCE = BURST - 1
EXPORTS = 20
BUSY_SECONDS = 10

_BOARDS_TIMED = 50
_TIMEOUT = 300
_SPIN = f"import time\nend = time.time() + {3 * BUSY_SECONDS}\nwhile time.time() < end: pass"


async def rows() -> AsyncIterator[Row]:
    with load.scratch() as folder:
        extremes.fill(folder)
        async with (
            stand_in(extremes.SERVERS) as discord,
            load.running(discord, folder, TIMED) as bot,
        ):
            bystanders = Bystanders(discord, bot, server=0)
            await bystanders.sit_down()
            yield await _board_costs(discord, bot)
            refilled = time.monotonic() + _BOARDS_TIMED / PER_SECOND  # the flood limit
            for what, event in _cases(discord, bot, folder).items():
                for row in await bystanders.watch(what, event):
                    yield row
            await asyncio.sleep(refilled - time.monotonic())
            longest = max(STUCK)
            boards = partial(_at_once, discord, [STUCK[longest]] * AT_ONCE, "board")
            for row in await bystanders.watch(f"{AT_ONCE} /board at guess {longest:,}", boards):
                yield row
            for row in await _busy_host(discord, bot, folder, bystanders):
                yield row


def _cases(discord: Discord, bot: Process, folder: Path) -> dict[str, Callable[[], Awaitable[Any]]]:
    referee, exporters = DUELLISTS[-1], range(VETERAN + 1, VETERAN + 1 + EXPORTS)
    discord.moderators |= {referee, *exporters}
    [(newest,)] = query(folder, "SELECT max(id) FROM games WHERE kind = 'duel'")

    async def moderate(command: str, **options: Any) -> None:
        await _ask(discord, referee, command, **options)
        await bot.until(
            lambda: (
                not query(
                    folder, "SELECT 1 FROM jobs WHERE kind IN ('replay ratings', 'apply exclusion')"
                )
            ),
            _TIMEOUT,
        )

    async def archive() -> None:
        ask = partial(_ask, discord, ARCHIVIST, "cinco daily")
        await asyncio.gather(*(ask(number=1 + n) for n in range(AT_ONCE)))

    async def practise_list() -> None:
        ask = partial(discord.ask, extremes.PUPIL, "wordle start", list=extremes.LIST)
        await asyncio.gather(*(ask() for _ in range(AT_ONCE)))

    async def delete() -> None:
        question = await discord.ask(VETERAN, "mydata delete")
        _accepted(await discord.click(VETERAN, question, "Delete my data"))

    return {
        "Nothing else": partial(asyncio.sleep, 2),
        f"/mod void of the newest of {GAMES:,} duels": partial(moderate, "mod void", game=newest),
        f"/mod exclude of a player of {GAMES:,} duels": partial(
            moderate, "mod exclude", player=User(DUELLISTS[0])
        ),
        f"{AT_ONCE} archive dailies on {extremes.WORDS:,} words": archive,
        f"{AT_ONCE} starts on a named list of {extremes.WORDS:,} words": practise_list,
        f"A month's /leaderboard of {len(extremes.REPORTERS):,} reported players": partial(
            _ask, discord, extremes.REPORTERS[0], "leaderboard", game="nyt", period="month"
        ),
        f"{EXPORTS} /mod export of {GAMES:,} games": partial(
            _at_once, discord, exporters, "mod export"
        ),
        f"Two reviews of {ENDLESS} guesses": partial(_at_once, discord, WANDERERS, "review"),
        f"/stats of {GAMES:,} games": partial(_ask, discord, VETERAN, "stats"),
        f"/mydata export of {GAMES:,} games": partial(_ask, discord, VETERAN, "mydata export"),
        f"/mydata delete of {GAMES:,} games": delete,
    }


async def _board_costs(discord: Discord, bot: Process) -> Row:
    costs = dict.fromkeys(STUCK, 0.0)
    for _ in range(_BOARDS_TIMED):
        for guesses, player in STUCK.items():
            before = bot.cpu_seconds()
            await _ask(discord, player, "board")
            await asyncio.sleep(0.005)  # for the bot to read the response
            costs[guesses] += (bot.cpu_seconds() - before) * 1e6 / _BOARDS_TIMED
    *shorter, longest = costs.values()
    ratios = listed(longest / cost for cost in shorter)
    what = f"CPU for /board at guess {listed(costs, 0)}"
    return Row(what, f"{listed(costs.values(), 0)} µs: × {ratios}")


async def _busy_host(
    discord: Discord, bot: Process, folder: Path, bystanders: Bystanders
) -> list[Row]:
    """Other programs want every core, while the worker always has a review to make."""

    async def review() -> None:
        while time.monotonic() < began + BUSY_SECONDS:
            await _at_once(discord, WANDERERS, "review")

    async with AsyncExitStack() as programs:
        for _ in os.sched_getaffinity(0):
            spin = launched(discord.port, folder, [sys.executable, "-c", _SPIN])
            await programs.enter_async_context(spin)
        workers = bot.children()
        began, before = time.monotonic(), sum(map(cpu_seconds, workers))
        waits = await bystanders.watch("Reviews on a busy host", review)
        share = (sum(map(cpu_seconds, workers)) - before) / (time.monotonic() - began)
    return [*waits, Row("… the worker's share of a core", f"{share:.0%}")]


async def _at_once(discord: Discord, players: Iterable[int], command: str) -> None:
    await asyncio.gather(*(_ask(discord, player, command) for player in players))


async def _ask(discord: Discord, player: int, command: str, /, **options: Any) -> None:
    _accepted(await discord.ask(player, command, **options))


def _accepted(answer: Exchange) -> None:
    if load.is_refusal(answer):
        raise RuntimeError(f"The case was refused, so it measures nothing: {answer.text}")
