"""How much play a lost disk costs with Litestream, and whether it follows upgrades and restores."""

import asyncio
import shutil
import signal
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from itertools import count
from pathlib import Path

from benchmarks import workload
from benchmarks.table import Row
from tests.standin import load
from tests.standin.process import CINCO, DATABASE, Process, launched, query
from tests.standin.server import Discord, stand_in

_ROOT = Path(__file__).parents[1]
_CONFIG = ("-config", str(_ROOT / "deploy" / "litestream.yml"))
_SECONDS, _PLAYERS_AT_ONCE, _THINKING = 20, 20, 0.2


class Site:
    """A bot's disk, and a folder elsewhere that is Litestream's store."""

    def __init__(self, discord: Discord, folder: Path, litestream: str) -> None:
        self.discord, self.disk, self._litestream = discord, folder / "disk", litestream
        self._settings = {
            "CINCO_DB": str(self.disk / DATABASE),
            "CINCO_REPLICA": f"file://{folder}/store",
        }
        self._players = count()
        self.answered: dict[int, float] = {}  # when each guess was, by its interaction's id
        self.slowest = 0.0
        self.disk.mkdir()

    def launch(self, *command: str) -> AbstractAsyncContextManager[Process]:
        return launched(self.discord.port, self.disk, command, **self._settings)

    async def run(self, *command: str) -> str:
        async with self.launch(*command) as process:
            await process.exit_code()
            return process.output

    async def play_and_crash(self, seconds: float) -> float:
        """Run both programs under load, kill them, and return when that was."""
        async with (
            self.launch(self._litestream, "replicate", *_CONFIG) as replica,
            load.running(self.discord, self.disk) as bot,
        ):
            players = [asyncio.create_task(self._play()) for _ in range(_PLAYERS_AT_ONCE)]
            await asyncio.sleep(seconds)
            killed = time.monotonic()
            await asyncio.gather(bot.stop(signal.SIGKILL), replica.stop(signal.SIGKILL))
            for player in players:
                player.cancel()
        return killed

    async def lose_disk_and_restore(self) -> set[int]:
        """Restore as the host's page says, and return the guesses that are back."""
        shutil.rmtree(self.disk)
        self.disk.mkdir()
        await self.run(
            self._litestream, "restore", *_CONFIG, "-o", "replica.db", self._settings["CINCO_DB"]
        )
        if "Restored" not in (said := await self.run(*CINCO, "restore", "replica.db")):
            raise RuntimeError(said)
        return {each for (each,) in query(self.disk, "SELECT interaction_id FROM moves")}

    async def restore_beside_litestream(self, backup: str) -> str:
        async with self.launch(self._litestream, "replicate", *_CONFIG):
            await asyncio.sleep(3)
            return await self.run(*CINCO, "restore", backup)

    async def _play(self) -> None:
        for number in self._players:
            [player] = load.players(1, number)
            await self.discord.ask(player, "wordle start")
            for word in load.misses(player):
                await asyncio.sleep(_THINKING)
                began = time.monotonic()
                exchange = await self.discord.ask(player, "guess", word=word)
                self.answered[int(exchange.interaction["id"])] = time.monotonic()
                self.slowest = max(self.slowest, time.monotonic() - began)

    async def loss(self, what: str) -> Row:
        self.answered.clear()
        killed = await self.play_and_crash(_SECONDS)
        kept = await self.lose_disk_and_restore()
        lost = [when for each, when in self.answered.items() if each not in kept]
        seconds = killed - min(lost, default=killed)
        return Row(
            what,
            f"{seconds:.1f} s: {len(lost)} of {len(self.answered):,} guesses",
            "≤ 5 s",
            seconds <= 5,
        )


async def rows() -> AsyncIterator[Row]:
    if not (litestream := shutil.which("litestream")):
        yield Row("Litestream", "not on the PATH", "installed", met=False)
        return
    with workload.temp_folder() as folder:
        async with stand_in() as discord:
            site = Site(discord, folder, litestream)
            shutil.copy(_ROOT / "tests" / "fixtures" / "format-3.db", site.disk / DATABASE)
            yield await site.loss("Play lost with the disk, after an upgrade")
            yield await site.loss("The same again, on the restored database")

            await site.run(*CINCO, "backup", "old.db")
            site.answered.clear()
            await site.play_and_crash(_SECONDS / 4)
            undone = set(site.answered)
            is_refused = "Stop it first" in await site.restore_beside_litestream("old.db")
            yield Row(
                "`cinco restore` beside a running Litestream",
                "refused" if is_refused else "done",
                "refused",
                is_refused,
            )
            await site.run(*CINCO, "restore", "old.db")
            yield await site.loss("Play lost with the disk, after `cinco restore`")
            back = undone & {
                each for (each,) in query(site.disk, "SELECT interaction_id FROM moves")
            }
            yield Row(
                "Guesses from before that restore that came back", str(len(back)), "0", not back
            )
            yield Row("The slowest guess", f"{1000 * site.slowest:.0f} ms")
