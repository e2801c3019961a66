"""This module tests main.py in a bare copy of the repository, as a hosting panel runs it."""

import shutil
import sys
from pathlib import Path

from benchmarks import load
from benchmarks.standin.process import IMPORT_FIRST, launched
from benchmarks.standin.server import TOKEN

ROOT = Path(__file__).parents[2]
(ANN,) = load.players(1)


async def test_it_waits_for_a_token_and_then_plays_and_reviews(discord, tmp_path):
    shutil.copy(ROOT / "main.py", tmp_path)
    for name in ("bot", "data"):
        (tmp_path / name).symlink_to(ROOT / name)
    settings = {"DISCORD_TOKEN": "", "PYTHONPATH": str(IMPORT_FIRST[0])}
    async with launched(discord.port, tmp_path, [sys.executable, "main.py"], **settings) as bot:
        await bot.logged(f"Waiting for the token in {tmp_path / '.env'}")
        (tmp_path / "env").write_text(f"DISCORD_TOKEN={TOKEN}")
        (tmp_path / "env").rename(tmp_path / ".env")
        await bot.logged("Connected as")
        await discord.ask(ANN, "wordle start")
        for word in load.misses(ANN, 6):
            await discord.ask(ANN, "guess", word=word)
        assert "Review" in (await discord.ask(ANN, "review")).text
