"""This module declares /mod and its subcommands."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs import options
from bot.messages import N_
from bot.services.history.results import is_result
from bot.ui.history import results as reported
from bot.ui.kit import Interaction
from bot.ui.kit.permissions import check_moderator, run_check
from bot.ui.moderation import evidence, log, questions, records, sanctions
from bot.ui.play import starting

_Reason = Range[str, 1, questions.MAX_REASON_LENGTH]
_REASON = N_("Why. It goes in the log, and the player can read it with /mydata export")


@options.in_servers
@options.server_install
@app_commands.default_permissions(manage_messages=True)
class Moderation(commands.GroupCog, name="mod", description=N_("Keep the leaderboards honest")):
    async def interaction_check(self, interaction: Interaction) -> bool:  # type: ignore[override]
        return await run_check(check_moderator, interaction)

    @app_commands.command(description=N_("The leaderboards, with who is worth a look"))
    @options.leaderboard_options
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str | None = None,
        board: str | None = None,
        period: str | None = None,
    ) -> None:
        key = game and await starting.mode_key(interaction, game)
        await evidence.show(interaction, key, board, period, 0)

    @app_commands.command(description=N_("List a player's games"))
    @app_commands.describe(player=N_("Whose games"))
    async def player(self, interaction: Interaction, player: discord.User) -> None:
        await records.show(interaction, player.id, 0, False)

    @app_commands.command(description=N_("Strike a game's result from the boards"))
    @app_commands.describe(
        game=N_("Its number in /mod player"), reason=_REASON, undo=N_("Restore it")
    )
    async def void(
        self,
        interaction: Interaction,
        game: int,
        reason: _Reason | None = None,
        undo: bool = False,
    ) -> None:
        void = reported.void if is_result(game) else sanctions.void_by_command
        await void(interaction, game, reason, undo=undo)

    @app_commands.command(description=N_("Take a player off the boards; they can still play"))
    @app_commands.describe(player=N_("Who"), reason=_REASON, undo=N_("Put them back"))
    async def exclude(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: _Reason | None = None,
        undo: bool = False,
    ) -> None:
        await sanctions.exclude(interaction, options.player(player), reason, undo=undo)

    @app_commands.command(description=N_("Download this server's games as a spreadsheet"))
    @app_commands.describe(page=N_("Which part of a long history; the newest games are on page 1"))
    @options.with_list
    async def export(
        self, interaction: Interaction, page: Range[int, 1, 9999] = 1, list_name: str | None = None
    ) -> None:
        if list_id := await starting.find_list(interaction, list_name):
            await records.export_list(interaction, list_id)
        else:
            await records.send_export(interaction, page)

    @app_commands.command(description=N_("See who changed what"))
    async def log(self, interaction: Interaction) -> None:
        await log.show(interaction, 0)
