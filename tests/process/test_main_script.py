"""`main.py` in a bare copy of the repository, as a hosting panel runs it."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.standin import load
from tests.standin.process import IMPORT_FIRST, launched
from tests.standin.server import TOKEN

ROOT = Path(__file__).parents[2]
(ANN,) = load.players(1)


@pytest.fixture(autouse=True)
def bare_copy(tmp_path):
    shutil.copy(ROOT / "main.py", tmp_path)
    for name in ("bot", "data"):
        (tmp_path / name).symlink_to(ROOT / name)


def save_env(folder, text):
    (folder / "env").write_text(text)
    (folder / "env").rename(folder / ".env")


def test_missing_packages_get_one_sentence(tmp_path):
    ran = subprocess.run(
        [sys.executable, "-E", "-S", "main.py"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=False,
    )
    assert re.fullmatch(
        r"No module named '\w+'. Install the packages in requirements.txt.\n", ran.stderr
    )


async def test_it_waits_for_a_token_that_works_and_then_plays_and_reviews(discord, tmp_path):
    settings = {"DISCORD_TOKEN": "", "PYTHONPATH": str(IMPORT_FIRST[0])}
    async with launched(discord.port, tmp_path, [sys.executable, "main.py"], **settings) as bot:
        await bot.logged(f"Waiting for the token in {tmp_path / '.env'}")
        save_env(tmp_path, "DISCORD_TOKEN=paste your token here")
        await bot.logged("has a space")
        save_env(tmp_path, "DISCORD_TOKEN=wrong")
        await bot.logged("Discord refused DISCORD_TOKEN")
        save_env(tmp_path, f"DISCORD_TOKEN={TOKEN}")
        await bot.logged("Connected as")
        await discord.ask(ANN, "wordle start")
        for word in load.misses(ANN, 6):
            await discord.ask(ANN, "guess", word=word)
        assert "Review" in (await discord.ask(ANN, "review")).text
