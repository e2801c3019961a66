"""This module declares /play, /cinco, /wordle and the commands for a game under way."""

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.cogs import options
from bot.engine import MODES
from bot.messages import N_
from bot.render.themes import THEMES
from bot.services.play.practice import GameOptions
from bot.ui import coaching, contests
from bot.ui.kit import Interaction
from bot.ui.play import giving_up, guessing, home, instructions, settings, starting

_Word = Range[str, 1, guessing.MAX_INPUT_LENGTH]
_WORD = N_("The word")
_THEMES = [Choice(name=f"{key}: {theme.summary}", value=key) for key, theme in THEMES.items()]
_SEED = N_("Word number: the same number always gives the same word (unranked)")
_PUBLIC = N_("Let the channel watch")
_HARD = N_("Hard mode: each guess must use the letters that you have found")
_NUMBER = N_("The number of a past daily (unranked)")
_VARIANTS = [
    Choice(name=f"{mode.key}: {mode.summary.format(limit=mode.limit)}", value=mode.key)
    for mode in MODES.values()
    if not mode.gives_counts
]


async def _start_together(
    interaction: Interaction, game: str, language: str | None, length: int | None, name: str | None
) -> None:
    key = await starting.mode_key(interaction, game, language, length)
    list_id = await starting.find_list(interaction, name)
    await contests.start_coop(interaction, key, list_id, length)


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
    @app_commands.describe(seed=_SEED, public=_PUBLIC)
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
    ) -> None:
        chosen = GameOptions("cinco", public=public, seed=seed, list_length=length)
        await starting.start_practice_by_command(interaction, chosen, language, list_name)

    @app_commands.command(description=N_("Play today's Cinco, the same for everyone here"))
    @app_commands.describe(number=_NUMBER)
    @options.with_language
    async def daily(
        self, interaction: Interaction, number: int | None = None, language: str | None = None
    ) -> None:
        key = await starting.mode_key(interaction, "cinco", language)
        await starting.start_daily(interaction, key, number=number)

    @app_commands.command(
        description=N_("Start a Cinco co-op: the whole channel guesses on one board")
    )
    @options.with_list
    @options.with_language_and_length
    async def together(
        self,
        interaction: Interaction,
        language: str | None = None,
        length: options.Length | None = None,
        list_name: str | None = None,
    ) -> None:
        await _start_together(interaction, "cinco", language, length, list_name)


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
    @app_commands.choices(mode=_VARIANTS)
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
        key = await starting.mode_key(interaction, "wordle", language)
        await starting.start_daily(interaction, key, hard=hard, number=number)

    @app_commands.command(
        description=N_("Start a Wordle co-op: the whole channel guesses on one board")
    )
    @options.with_list
    @options.with_language_and_length
    async def together(
        self,
        interaction: Interaction,
        language: str | None = None,
        length: options.Length | None = None,
        list_name: str | None = None,
    ) -> None:
        await _start_together(interaction, "wordle", language, length, list_name)


class Play(commands.Cog):
    @app_commands.command(description=N_("Start here: today's puzzles, practice and your games"))
    async def play(self, interaction: Interaction) -> None:
        await home.show(interaction)

    @app_commands.command(description=N_("Guess a word in your game"))
    @app_commands.describe(word=_WORD)
    async def guess(self, interaction: Interaction, word: _Word) -> None:
        await guessing.play(interaction, word)

    @app_commands.command(description=N_("Show your current game again"))
    async def board(self, interaction: Interaction) -> None:
        await starting.back_to_board(interaction)

    @app_commands.command(description=N_("Give up your current game and see the word"))
    async def giveup(self, interaction: Interaction) -> None:
        await giving_up.ask(interaction, None)

    @app_commands.command(description=N_("Ask whether a word is in the dictionary"))
    @app_commands.describe(word=_WORD)
    @options.with_language
    async def check(
        self, interaction: Interaction, word: _Word, language: str | None = None
    ) -> None:
        await guessing.check(interaction, word, language)

    @app_commands.command(
        description=N_("Get a hint in a practice game. A ranked game then counts as a loss")
    )
    async def hint(self, interaction: Interaction) -> None:
        await coaching.offer_hint(interaction, None)

    @app_commands.command(description=N_("See the skill and luck in your last game"))
    async def review(self, interaction: Interaction) -> None:
        await coaching.review(interaction, None, None)

    @app_commands.command(description=N_("Learn the games and the commands"))
    async def help(self, interaction: Interaction) -> None:
        await instructions.show_help(interaction)

    @app_commands.command(
        description=N_("Choose your languages and how your boards look, in every server")
    )
    @app_commands.describe(
        theme=N_("How letters are drawn"),
        deduce=N_("In Cinco, mark letters for me when they're certain"),
    )
    @app_commands.choices(theme=_THEMES)
    @options.with_language
    async def settings(
        self,
        interaction: Interaction,
        theme: str | None = None,
        deduce: bool | None = None,
        language: str | None = None,
    ) -> None:
        await settings.change(interaction, theme=theme, deduce=deduce, language=language)
