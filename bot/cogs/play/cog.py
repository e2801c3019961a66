from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.play.screens import checking, starting
from bot.cogs.play.service.practice import GameOptions
from bot.core.kit import Bot, Interaction
from bot.core.kit.visiting import FOLLOWS_BOARD
from bot.core.screens import giving_up, guessing, options
from bot.engine import MODES
from bot.messages import N_

_WORD = N_("The word")
_SEED = N_("Word number: the same number always gives the same word (unranked)")
_PUBLIC = N_("Let the channel watch")
_HARD = N_("Hard mode: each guess must use the letters that you have found")
_NUMBER = N_("The number of a past daily (unranked)")


def _modes(*, gives_counts: bool) -> list[Choice[str]]:
    return [
        Choice(
            name=f"{key.removeprefix('cinco-')}: {mode.summary.format(limit=mode.limit)}",
            value=key.removeprefix("cinco-"),
        )
        for key, mode in MODES.items()
        if mode.gives_counts == gives_counts
    ]


class Cinco(
    commands.GroupCog,
    name="cinco",
    description=N_("Find the word. Each guess tells you how many letters are right, but not which"),
):
    @app_commands.command(
        description=N_(
            "Start a Cinco game. Each guess tells you how many letters are right, but not which"
        )
    )
    @app_commands.describe(seed=_SEED, public=_PUBLIC, mode=N_("Another way to play"))
    @app_commands.choices(mode=_modes(gives_counts=True))
    @options.with_list
    @options.with_language_and_length
    async def start(
        self,
        interaction: Interaction,
        seed: int | None = None,
        public: bool = False,
        language: str | None = None,
        length: options.Length | None = None,
        list_name: str | None = None,
        mode: str = "cinco",
    ) -> None:
        key = mode if mode == "cinco" else f"cinco-{mode}"
        chosen = GameOptions(key, public=public, seed=seed, list_length=length)
        await starting.start_practice_by_command(interaction, chosen, language, list_name)

    @app_commands.command(description=N_("Play today's Cinco, the same for everyone here"))
    @app_commands.describe(number=_NUMBER)
    @options.with_language
    async def daily(
        self, interaction: Interaction, number: int | None = None, language: str | None = None
    ) -> None:
        await starting.daily_by_command(interaction, "cinco", language, False, number)


class Wordle(
    commands.GroupCog,
    name="wordle",
    description=N_("Find the word. Colours show which letters are right"),
):
    @app_commands.command(
        description=N_("Start a Wordle game. Colours show which letters are right")
    )
    @app_commands.describe(
        mode=N_("What each guess shows you, and how many guesses you get"),
        hard=_HARD,
        seed=_SEED,
        public=_PUBLIC,
    )
    @app_commands.choices(mode=_modes(gives_counts=False))
    @options.with_list
    @options.with_language_and_length
    async def start(
        self,
        interaction: Interaction,
        mode: str = "wordle",
        hard: bool = False,
        seed: int | None = None,
        public: bool = False,
        language: str | None = None,
        length: options.Length | None = None,
        list_name: str | None = None,
    ) -> None:
        chosen = GameOptions(mode, hard, public, seed, list_length=length)
        await starting.start_practice_by_command(interaction, chosen, language, list_name)

    @app_commands.command(description=N_("Play today's Wordle, the same for everyone here"))
    @app_commands.describe(hard=_HARD, number=_NUMBER)
    @options.with_language
    async def daily(
        self,
        interaction: Interaction,
        hard: bool = False,
        number: int | None = None,
        language: str | None = None,
    ) -> None:
        await starting.daily_by_command(interaction, "wordle", language, hard, number)


class Play(commands.Cog):
    @app_commands.command(description=N_("Guess a word in your game"), extras=FOLLOWS_BOARD)
    @app_commands.describe(word=_WORD)
    async def guess(self, interaction: Interaction, word: options.Word) -> None:
        await guessing.play(interaction, word)

    @app_commands.command(description=N_("Show your current game again"), extras=FOLLOWS_BOARD)
    async def board(self, interaction: Interaction) -> None:
        await starting.back_to_board(interaction)

    @app_commands.command(
        description=N_("Give up your current game and see the word"), extras=FOLLOWS_BOARD
    )
    async def giveup(self, interaction: Interaction) -> None:
        await giving_up.ask(interaction, None)

    @app_commands.command(
        description=N_("Ask whether a word is in the dictionary, and fits your Cinco clues"),
        extras=FOLLOWS_BOARD,
    )
    @app_commands.describe(word=_WORD)
    @options.with_language
    async def check(
        self, interaction: Interaction, word: options.Word, language: str | None = None
    ) -> None:
        await checking.check(interaction, word, language)


async def setup(bot: Bot) -> None:
    for cog in (Cinco, Wordle, Play):
        await bot.add_cog(cog())
