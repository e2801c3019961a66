"""One full race beside many small ones, with everyone guessing as people do."""

import asyncio
import random
from collections.abc import AsyncIterator
from itertools import pairwise
from pathlib import Path
from statistics import quantiles

from benchmarks import workload
from benchmarks.probe import GUESS_MS
from benchmarks.table import Row
from tests.standin import load, payloads
from tests.standin.exchange import Exchange
from tests.standin.process import query
from tests.standin.server import Discord, stand_in

SIZES = (200, *[8] * 50)  # players in each race, which has a server to itself
ROUNDS, SECONDS = 5, 40

_GUESS_EVERY = (5, 15)  # seconds
_SOLVE_CHANCE = 0.25  # for each guess. One player never solves, so every round runs to its time.
_LATEST_END, _SHORTEST_EDIT_GAP = 2, 3  # seconds
_TIMEOUT = ROUNDS * (SECONDS + 30)
_ROUND_POSTS = """SELECT message_id, deadline FROM contests JOIN posts ON contest_id = contests.id
    WHERE contests.kind = 'race round'"""


class Races:
    """The races being played, and every interaction sent for them."""

    def __init__(self, discord: Discord, folder: Path) -> None:
        self._discord, self._folder = discord, folder
        self._secrets: dict[int, str] = {}  # of each server's live round
        self.guesses: list[Exchange] = []
        self.others: list[Exchange] = []

    async def open(self, players: range) -> Exchange:
        """Open a lobby and fill it. Return the answer that has the Start button."""
        opened = await self._discord.ask(players[0], "race", rounds=ROUNDS, seconds=SECONDS)
        join = opened.button("Start").replace("start", "join")

        async def press_join(player: int) -> None:
            self.others.append(await self._discord.press(player, opened, join))

        await workload.for_each_player(players[1:], press_join)
        return opened

    async def watch(self) -> None:
        """Keep the live rounds' words up to date, until every race is over."""
        live = "SELECT place_id, secret FROM contests WHERE closed_at IS NULL ORDER BY id"
        while rows := await asyncio.to_thread(query, self._folder, live):
            self._secrets = dict(rows)
            await asyncio.sleep(0.5)

    async def play(self, player: int, *, solves: bool) -> None:
        chance, misses, solved = random.Random(player), iter(load.misses(player, 100)), None
        while True:
            await asyncio.sleep(chance.uniform(*_GUESS_EVERY))
            secret = self._secrets.get(payloads.server_of(player))
            if secret and secret != solved:
                if solves and chance.random() < _SOLVE_CHANCE:
                    solved = secret
                word = secret if solved == secret else next(misses)
                self.guesses.append(await self._discord.ask(player, "guess", word=word))


async def rows() -> AsyncIterator[Row]:
    with workload.temp_folder() as folder:
        async with stand_in(len(SIZES)) as discord, load.running(discord, folder):
            races = Races(discord, folder)
            fields = [load.players(size, server=server) for server, size in enumerate(SIZES)]
            lobbies = [await races.open(players) for players in fields]
            with workload.no_full_gc():
                # They all start at once, so that their rounds all end at once too.
                races.others += await asyncio.gather(
                    *(
                        discord.click(p[0], lobby, "Start")
                        for p, lobby in zip(fields, lobbies, strict=True)
                    )
                )
                playing = [
                    asyncio.create_task(races.play(player, solves=player != players[0]))
                    for players in fields
                    for player in players
                ]
                await asyncio.wait_for(races.watch(), _TIMEOUT)
            for task in playing:
                task.cancel()
            posts = query(folder, _ROUND_POSTS)
    for row in _report(discord, races, posts):
        yield row


def _report(discord: Discord, races: Races, posts: list[tuple[int, int]]) -> list[Row]:
    sent = races.guesses + races.others
    late = sum(exchange.latency > workload.DEADLINE for exchange in sent)
    p99 = quantiles([exchange.wait * 1000 for exchange in races.guesses], n=100)[-1]
    refused, peak = discord.global_limit.refused, discord.global_limit.peak
    delays, gaps = [], []
    for message_id, deadline in posts:
        versions = discord.channels.versions[str(message_id)]
        delays.append(next(at for at, text in versions if "The word was" in text) - deadline)
        gaps += [later - earlier for (earlier, _), (later, _) in pairwise(versions)]
    ended = f"{max(delays):.2f} s at most, in {len(delays)} rounds"
    return [
        Row(f"Late replies, of {len(sent):,}", str(late), "0", not late),
        Row("Replies of 429", f"{refused}; at most {peak} requests a second", "0", not refused),
        Row(
            f"p99 of {len(races.guesses):,} guesses",
            f"{p99:.0f} ms",
            f"≤ {GUESS_MS}",
            p99 <= GUESS_MS,
        ),
        Row(
            "From the bell to the result's post",
            ended,
            f"≤ {_LATEST_END}",
            max(delays) <= _LATEST_END,
        ),
        Row(
            "Shortest time between a post's edits",
            f"{min(gaps):.2f} s",
            f"≥ {_SHORTEST_EDIT_GAP}",
            min(gaps) >= _SHORTEST_EDIT_GAP,
        ),
    ]
