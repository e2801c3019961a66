"""This module declares /challenge, /duel and /race."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs import options
from bot.errors import Refusal
from bot.messages import N_, _
from bot.services.contests import challenge, duel
from bot.services.races.lobby import USUAL_ROUNDS, RaceOptions
from bot.ui import races
from bot.ui.contests import announce
from bot.ui.kit import Interaction, write
from bot.ui.kit.permissions import check_can_post_here
from bot.ui.play import starting
from bot.ui.play.guessing import MAX_INPUT_LENGTH

_GAME = N_("Which game to play. Leave this out for Wordle")


class Contests(commands.Cog):
    @app_commands.command(description=N_("Set a secret word for this channel to find"))
    @app_commands.describe(word=N_("The secret word. Only you will see it"), game=_GAME)
    @app_commands.choices(game=options.GAMES)
    @options.in_servers
    @options.with_language
    async def challenge(
        self,
        interaction: Interaction,
        word: Range[str, 1, MAX_INPUT_LENGTH],
        game: str = "wordle",
        language: str | None = None,
    ) -> None:
        check_can_post_here(interaction)
        key = await starting.mode_key(interaction, game, language)
        contest_id = await write(interaction, challenge.set_word, key, word)
        await announce(
            interaction, contest_id, _("Your challenge is open for a day, or until you close it.")
        )

    @app_commands.command(
        description=N_("Duel someone: you both get the same word, and fewer guesses wins")
    )
    @app_commands.describe(opponent=N_("Who you want to duel"), game=_GAME)
    @app_commands.choices(game=options.GAMES)
    @options.in_servers
    @options.with_language_and_length
    async def duel(
        self,
        interaction: Interaction,
        opponent: discord.Member,
        game: str = "wordle",
        language: str | None = None,
        length: options.Length | None = None,
    ) -> None:
        check_can_post_here(interaction)
        if opponent.bot:
            raise Refusal("Bots can't duel. Pick a person.")
        key = await starting.mode_key(interaction, game, language, length)
        rival = options.player(opponent)
        contest_id = await write(interaction, duel.invite, key, rival)
        await announce(
            interaction,
            contest_id,
            _("Your invitation is posted. When they accept, press **My board** to play."),
        )

    @app_commands.command(description=N_("Start a race: a few timed rounds for the whole channel"))
    @app_commands.describe(
        game=_GAME,
        rounds=N_("How many words to play. Leave this out for 5"),
        seconds=N_("Seconds for each round. Leave this out for 120 in Wordle, or 240 in Cinco"),
    )
    @app_commands.choices(game=options.GAMES)
    @options.in_servers
    @options.with_list
    @options.with_language_and_length
    async def race(
        self,
        interaction: Interaction,
        game: str = "wordle",
        rounds: Range[int, 1, 20] = USUAL_ROUNDS,
        seconds: Range[int, 30, 600] | None = None,
        language: str | None = None,
        length: options.Length | None = None,
        list_name: str | None = None,
    ) -> None:
        key = await starting.mode_key(interaction, game, language, length)
        list_id = await starting.find_list(interaction, list_name)
        await races.open_lobby(interaction, RaceOptions(key, rounds, seconds, list_id, length))
