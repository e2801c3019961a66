"""The options and restrictions that several features' commands share."""

from collections.abc import Iterable
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot import engine
from bot.core.kit import Interaction, read
from bot.core.screens.guessing import MAX_INPUT_LENGTH
from bot.core.service import Player, variants
from bot.core.service.games import vocabulary
from bot.engine import LANGUAGES, LENGTHS
from bot.messages import N_

T = TypeVar("T")

Length = Range[int, LENGTHS[0], LENGTHS[-1]]


# Spelt out, because `guild_only` leaves the other contexts to the tree's defaults.
in_servers = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
with_others = app_commands.allowed_contexts(guilds=True, dms=False)
server_install = app_commands.allowed_installs(guilds=True, users=False)
Word = Range[str, 1, MAX_INPUT_LENGTH]


def choices(keys: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=key, value=key) for key in keys]


GAMES = choices(engine.GAMES)


def with_language(command: T) -> T:
    names = [Choice(name=language.name, value=code) for code, language in LANGUAGES.items()]
    described = app_commands.describe(language=N_("The language of the words"))(command)
    return app_commands.choices(language=names)(described)


def with_language_and_length(command: T) -> T:
    return app_commands.describe(length=N_("How many letters the word has"))(with_language(command))


def with_list(command: T) -> T:
    renamed = app_commands.rename(list_name="list")(command)
    described = app_commands.describe(list_name=N_("One of this server's word lists"))(renamed)
    return app_commands.autocomplete(list_name=_suggest_lists)(described)


def with_game(command: T) -> T:
    described = app_commands.describe(game=N_("Which game to play. Leave this out for Wordle"))
    return app_commands.choices(game=GAMES)(described(command))


async def _suggest_lists(interaction: Interaction, typed: str) -> list[Choice[str]]:
    named = await read(interaction, vocabulary.lists_of)
    return choices(each.name for each in named if typed.casefold() in each.name.casefold())


def player(user: discord.User | discord.Member) -> Player:
    return Player(user.id, user.display_name)


async def mode_key(
    interaction: Interaction, base: str, language: str | None = None, length: int | None = None
) -> str:
    return await read(interaction, variants.key, base, language, length)


async def find_list(interaction: Interaction, name: str | None) -> int | None:
    if name is None:
        return None
    return (await read(interaction, vocabulary.find_list, name)).id
