"""Choices that several commands share."""

from collections.abc import Iterable

import discord
from discord.app_commands import Choice

from bot.engine import MODES
from bot.services import Player, dailies


def choices(keys: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=key, value=key) for key in keys]


ALL_MODES = choices(MODES)
GAMES = choices(dailies.GAMES)


def player(user: discord.User | discord.Member) -> Player:
    return Player(user.id, user.display_name)
