"""A running bot, and the players and guesses that tests and benchmarks send it."""

import random
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from bot.core.kit.screen import WARNING
from bot.engine import CHEAT_CODE
from bot.words import builtin
from tests.standin import payloads
from tests.standin.exchange import Exchange
from tests.standin.payloads import FIRST_PLAYER, PLAYERS_PER_SERVER
from tests.standin.process import CINCO, Process, connected
from tests.standin.server import Discord

GUESSES = 5


@asynccontextmanager
async def running(
    discord: Discord, folder: Path, command: Sequence[str] = CINCO, **settings: str
) -> AsyncIterator[Process]:
    """Start the bot and yield it once it is ready. It makes no backups unless `settings` say so.

    An error in its log is raised afterwards.
    """
    async with connected(discord, folder, command, **{"CINCO_BACKUPS": "off"} | settings) as bot:
        await bot.logged("Connected")
        yield bot
    if "Traceback" in bot.output:
        raise RuntimeError(f"The bot logged an error:\n{bot.output}")


def players(count: int, first: int = 0, *, server: int = 0) -> range:
    """Return the ids of `count` players in the server with that number, skipping `first`."""
    first += FIRST_PLAYER + server * PLAYERS_PER_SERVER
    return range(first, first + count)


def misses(player_id: int, count: int = GUESSES) -> list[str]:
    """Return words that are legal but never the secret, so that every run does the same work."""
    return random.Random(player_id).sample(_never_secret(), count)


def is_board(exchange: Exchange) -> bool:
    """Return whether the answer was drawn in tiles, with no warning."""
    text = exchange.text
    return "<:" in text and "⚠️" not in text


def shown_at(discord: Discord, player_id: int, word: str, typed_at: float) -> float:
    """Return when a player's channel first showed their word in tiles, or infinity."""
    channel_id = payloads.channel_of(payloads.server_of(player_id))
    versions = discord.channels.by_channel.get(str(channel_id), [])
    later = (
        (at, re.sub(r"<:\w+(\w):\d+> ?", r"\1", text)) for at, text in versions if at > typed_at
    )
    return next((at for at, letters in later if word in letters), float("inf"))


def is_refusal(exchange: Exchange) -> bool:
    parts = (part for message in exchange.messages for part in message["components"])
    return any(part.get("accent_color") == WARNING for part in parts)


@cache
def _never_secret() -> list[str]:
    unwanted = {*builtin.words("answers"), *builtin.offensive(), CHEAT_CODE}
    return sorted(set(builtin.dictionary()) - unwanted)
