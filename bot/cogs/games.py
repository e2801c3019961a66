"""Starting games: /cinco and /wordle."""

from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.engine import MODES
from bot.services.practice import Wish
from bot.ui import Interaction
from bot.ui.boards import start_daily, start_practice
from bot.ui.posts import start_coop

_SEED = "A number that picks the word, to replay or share it (unranked)"
_PUBLIC = "Let the channel watch"
_HARD = "Every guess must use what you've found"
_NUMBER = "An earlier puzzle's number (unranked)"
_VARIANTS = [
    Choice(name=f"{mode.key}: {mode.summary}", value=mode.key)
    for mode in MODES.values()
    if not mode.gives_counts
]


class Cinco(commands.GroupCog, name="cinco", description="Find the word from two counts"):
    @app_commands.command(description="Start a Cinco game: find the word from two counts")
    @app_commands.describe(seed=_SEED, public=_PUBLIC)
    async def start(
        self, interaction: Interaction, seed: int | None = None, public: bool = False
    ) -> None:
        await start_practice(interaction, Wish("cinco", public=public, seed=seed))

    @app_commands.command(description="Play today's Cinco, the same for everyone here")
    @app_commands.describe(number=_NUMBER)
    async def daily(self, interaction: Interaction, number: int | None = None) -> None:
        await start_daily(interaction, "cinco", number=number)

    @app_commands.command(description="Open one Cinco board for the whole channel")
    async def together(self, interaction: Interaction) -> None:
        await start_coop.run(interaction, "cinco")


class Wordle(commands.GroupCog, name="wordle", description="Find the word from coloured marks"):
    @app_commands.command(description="Start a Wordle game: find the word from coloured marks")
    @app_commands.describe(mode="What a guess reveals", hard=_HARD, seed=_SEED, public=_PUBLIC)
    @app_commands.choices(mode=_VARIANTS)
    async def start(
        self,
        interaction: Interaction,
        mode: str = "wordle",
        hard: bool = False,
        seed: int | None = None,
        public: bool = False,
    ) -> None:
        await start_practice(interaction, Wish(mode, hard, public, seed))

    @app_commands.command(description="Play today's Wordle, the same for everyone here")
    @app_commands.describe(hard=_HARD, number=_NUMBER)
    async def daily(
        self, interaction: Interaction, hard: bool = False, number: int | None = None
    ) -> None:
        await start_daily(interaction, "wordle", hard=hard, number=number)

    @app_commands.command(description="Open one Wordle board for the whole channel")
    async def together(self, interaction: Interaction) -> None:
        await start_coop.run(interaction, "wordle")
