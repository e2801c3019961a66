"""This module has the options and restrictions that several commands share."""

from collections.abc import Iterable
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot import engine
from bot.engine import LANGUAGES, LENGTHS, MODES
from bot.enums import Ladder
from bot.messages import N_
from bot.services import lists
from bot.services.common import Player
from bot.services.standings.leaderboards import PERIODS
from bot.ui.kit import Interaction, read

T = TypeVar("T")


def choices(keys: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=key, value=key) for key in keys]


ALL_MODES = choices([*MODES, engine.NYT])
GAMES = choices(engine.GAMES)

Length = Range[int, LENGTHS[0], LENGTHS[-1]]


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


async def _suggest_lists(interaction: Interaction, typed: str) -> list[Choice[str]]:
    named = await read(interaction, lists.named)
    return choices(each.name for each in named if typed.casefold() in each.name.casefold())


def player(user: discord.User | discord.Member) -> Player:
    return Player(user.id, user.display_name)


# Spelt out, because `guild_only` leaves the other contexts to the tree's defaults.
in_servers = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
server_install = app_commands.allowed_installs(guilds=True, users=False)


def leaderboard_options(command: T) -> T:
    described = app_commands.describe(
        game=N_("Which game"),
        board=N_("Which leaderboard to show. Leave this out for an overview"),
        period=N_(
            "Which period to show. Leave this out for this season. Duels always show all time"
        ),
    )(command)
    return app_commands.choices(game=ALL_MODES, board=choices(Ladder), period=choices(PERIODS))(
        described
    )
