"""The footprint of a bare copy of the repository, run as a hosting panel runs it."""

import asyncio
import shutil
import venv
from collections.abc import AsyncIterator
from pathlib import Path

from benchmarks import workload
from benchmarks.table import Row
from bot.engine import GAMES
from tests.standin import load
from tests.standin.process import IMPORT_FIRST, megabytes
from tests.standin.server import Discord, stand_in

MEMORY_MB = 256

_ROOT = Path(__file__).parents[1]
_PLAYERS = 20


async def rows() -> AsyncIterator[Row]:
    with workload.temp_folder() as folder:
        python = await _install(folder)
        async with (
            stand_in() as discord,
            load.running(
                discord, folder, [python, "main.py"], PYTHONPATH=str(IMPORT_FIRST[0])
            ) as bot,
        ):
            alone = megabytes(bot.pid)
            for player in load.players(_PLAYERS):
                await _play_review_and_chart(discord, folder, player)
            total = sum(megabytes(pid, peak=True) for pid in {bot.pid, *bot.children()})
        disk = sum(path.stat().st_size for path in (folder / ".local").rglob("*")) / 1e6
    yield Row("Disk for the packages", f"{disk:.0f} MB")
    yield Row("Memory once it is ready", f"{alone:.0f} MB")
    what = "The peaks of the bot and its worker, added up"
    yield Row(what, f"{total:.0f} MB", f"≤ {MEMORY_MB}", total <= MEMORY_MB)


async def _install(folder: Path) -> str:
    """Copy the files and install as a panel does. Return a Python that has no packages."""
    for name in ("bot", "data"):
        shutil.copytree(_ROOT / name, folder / name)
    for name in ("main.py", "requirements.txt"):
        shutil.copy(_ROOT / name, folder)
    venv.create(folder / "python", with_pip=True)
    python = str(folder / "python" / "bin" / "python")
    install = "-m pip install --quiet --no-warn-script-location --prefix .local -r requirements.txt"
    pip = await asyncio.create_subprocess_exec(python, *install.split(), cwd=folder)
    if await pip.wait():
        raise RuntimeError("pip couldn't install the requirements")
    return python


async def _play_review_and_chart(discord: Discord, folder: Path, player: int) -> None:
    discord.moderators.add(player)
    for game in GAMES:
        await workload.win(discord, folder, player, game)
        assert "Review" in (await discord.ask(player, "review")).text
    activity = await discord.click(player, await discord.ask(player, "admin status"), "Activity")
    for answer in (activity, await discord.ask(player, "stats")):
        assert "attachment://" in str(answer.messages)
