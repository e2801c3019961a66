"""Real processes that connect to the stand-in, and measurements of them on Linux."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any

from bot.core.codes import UPLOAD_TILES
from tests.standin.exchange import TIMEOUT_SECONDS
from tests.standin.server import TOKEN, Discord

CINCO = (str(Path(sys.executable).with_name("cinco")),)
DATABASE = "cinco.db"
# With this as STAND_IN_WAITS, the bot soon notices a job that `query` has made due.
SHORT_SLEEPS = json.dumps({"bot.core.kit.background": {"MAX_SLEEP": 0.5}})
# The checkout comes before any other copy of Cinco that is installed.
IMPORT_FIRST = (Path(__file__).with_name("redirect"), Path(__file__).parents[2])


class Process:
    """A child process, and all that it has printed so far."""

    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self.pid = child.pid
        self.output = ""
        self._child = child
        self._reading = asyncio.create_task(self._read())

    @property
    def running(self) -> bool:
        return self._child.returncode is None

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.pid)

    def children(self) -> set[int]:
        return {pid for pid, parent in living_processes().items() if parent == self.pid}

    async def until(
        self, condition: Callable[[], object], seconds: float = TIMEOUT_SECONDS
    ) -> None:
        """Wait until the condition is true. Raise an error if the process ends first."""
        await until(lambda: condition() or self._reading.done(), seconds)
        if not condition():
            raise RuntimeError(f"The process ended:\n{self.output}")

    async def logged(self, text: str) -> None:
        """Wait until the process has printed the text."""
        await self.until(lambda: text in self.output)

    async def exit_code(self) -> int:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await asyncio.shield(self._reading)
            return await self._child.wait()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Send the signal, wait for the process to end, and return its exit code."""
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)
        return await self.exit_code()

    async def _read(self) -> None:
        while self._child.stdout and (line := await self._child.stdout.readline()):
            self.output += line.decode()


@asynccontextmanager
async def launched(
    port: int, folder: Path, command: Sequence[str], **settings: str
) -> AsyncIterator[Process]:
    """Start a process in `folder`, yield it, and kill it afterwards.

    It inherits no settings, so it can't find a real token or database.
    """
    environment = {
        "PYTHONPATH": os.pathsep.join(map(str, IMPORT_FIRST)),
        "STAND_IN_PORT": str(port),
        "DISCORD_TOKEN": TOKEN,
        "CINCO_DB": DATABASE,
    }
    child = await asyncio.create_subprocess_exec(
        *command,
        cwd=folder,
        env=environment | settings,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    process = Process(child)
    try:
        yield process
    finally:
        await process.stop(signal.SIGKILL)


@asynccontextmanager
async def connected(
    discord: Discord, folder: Path, command: Sequence[str] = CINCO, **settings: str
) -> AsyncIterator[Process]:
    """Launch the bot, and yield it once it has identified to the gateway."""
    before = discord.gateway.identifies
    async with launched(discord.port, folder, command, **settings) as process:
        await process.until(lambda: discord.gateway.identifies > before)
        yield process


@asynccontextmanager
async def started(discord: Discord, folder: Path, **settings: str) -> AsyncIterator[Process]:
    """Launch the bot, and yield it once it has finished starting up."""
    async with connected(discord, folder, CINCO, **settings) as process:
        await process.logged("Connected as")
        await process.until(lambda: start_up_is_done(folder))
        yield process


def start_up_is_done(folder: Path) -> bool:
    """Return whether a connected bot has run its first jobs, and so draws boards in tiles."""
    waiting = "SELECT 1 FROM jobs WHERE due_at = 0 OR kind = ?"
    return not query(folder, waiting, UPLOAD_TILES)


async def until(condition: Callable[[], object], seconds: float = TIMEOUT_SECONDS) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (another process has no event to wait on)
            await asyncio.sleep(0.01)


def living_processes() -> dict[int, int]:
    """Return the id of each living process's parent, by the process's own id."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent, *_ = stat.read_text().rpartition(")")[2].split()
            if state != "Z":
                parents[int(stat.parent.name)] = int(parent)
    return parents


def cpu_seconds(pid: int) -> float:
    """Return the CPU time that all the process's threads have used."""
    # Python lacks clock_getcpuclockid(3), so this builds the clock's id as Linux defines it: the
    # inverted pid above three bits, in which 2 selects the scheduler's precise clock.
    return time.clock_gettime((~pid << 3) | 2)


def stolen_seconds() -> float:
    """Return how long a virtual machine's cores have waited while its host ran something else."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, *, peak: bool = False) -> float:
    """Return the process's resident memory, now or at its peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) * 1024 / 1e6


def query(folder: Path, statement: str, *parameters: Any) -> list[Any]:
    """Run a statement on the bot's database in `folder`, commit, and return the rows."""
    with closing(sqlite3.connect(folder / DATABASE, timeout=TIMEOUT_SECONDS)) as db, db:
        return db.execute(statement, parameters).fetchall()


def forget_logins(folder: Path) -> None:
    """Let the bot connect at once next time. It would pause after many restarts in an hour."""
    query(folder, "DELETE FROM meta WHERE key = 'logins'")
