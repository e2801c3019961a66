"""Fixtures that run the real `cinco` process against the stand-in for Discord.

No test in this folder asserts on time.
"""

import json
import sys

import pytest

from tests.standin.process import CINCO, launched, started
from tests.standin.server import stand_in

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]  # they read /proc


@pytest.fixture
async def discord():
    async with stand_in() as discord:
        yield discord


@pytest.fixture
def waits():
    """Constants to shorten in the bot, by module. A test sets them by parametrizing this."""
    return {}


@pytest.fixture
async def bot(discord, tmp_path, waits):
    """Yield a bot that has finished starting, so that no test's fault lands in the start-up."""
    async with started(discord, tmp_path, STAND_IN_WAITS=json.dumps(waits)) as bot:
        yield bot
    assert "Traceback" not in bot.output, bot.output


@pytest.fixture
def cinco(discord, tmp_path):
    """Runs a command to its end, and gives its exit code and output."""

    async def run(*arguments, port=discord.port, **settings):
        async with launched(port, tmp_path, [*CINCO, *arguments], **settings) as process:
            return await process.exit_code(), process.output

    return run
