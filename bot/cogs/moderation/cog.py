import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.history.service.results import is_result
from bot.cogs.moderation.screens import evidence, log, questions, records, reported, sanctions
from bot.cogs.standings.cog import key_of, leaderboard_options
from bot.core.kit import Bot, Interaction
from bot.core.kit.permissions import check_moderator, run_check
from bot.core.screens import options
from bot.errors import Refusal
from bot.messages import N_

_Reason = Range[str, 1, questions.MAX_REASON_LENGTH]
_REASON = N_("The reason. It goes in the log, and the player can read it with /mydata export")


@options.in_servers
@options.server_install
@app_commands.default_permissions(manage_messages=True)
class Moderation(commands.GroupCog, name="mod", description=N_("Keep the leaderboards honest")):
    async def interaction_check(self, interaction: Interaction) -> bool:  # type: ignore[override]
        return await run_check(check_moderator, interaction)

    @app_commands.command(
        description=N_("See the leaderboards, and any players whose results look too lucky")
    )
    @leaderboard_options
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str | None = None,
        board: str | None = None,
        period: str | None = None,
    ) -> None:
        key = game and await key_of(interaction, game, None)
        await evidence.show(interaction, key, board, period, 0)

    @app_commands.command(description=N_("List a player's games"))
    @app_commands.describe(player=N_("The player whose games you want to see"))
    async def player(self, interaction: Interaction, player: discord.User) -> None:
        await records.show(interaction, player.id, 0, False)

    @app_commands.command(
        description=N_("Void a game: its result stops counting on the leaderboards")
    )
    @app_commands.describe(
        game=N_("The game's number, as shown by /mod player"),
        reason=_REASON,
        undo=N_("Choose True to make the game count again"),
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

    @app_commands.command(
        description=N_("Remove a player from the leaderboards. They can still play")
    )
    @app_commands.describe(
        player=N_("The player"),
        reason=_REASON,
        undo=N_("Choose True to put them back on the leaderboards"),
    )
    async def exclude(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: _Reason | None = None,
        undo: bool = False,
    ) -> None:
        if player.bot and not undo:
            raise Refusal("That is a bot, and bots aren't on the leaderboards.")
        await sanctions.exclude(interaction, options.player(player), reason, undo=undo)

    @app_commands.command(description=N_("Download this server's games as a spreadsheet"))
    @app_commands.describe(page=N_("Which page of a long history. The newest games are on page 1"))
    @options.with_list
    async def export(
        self, interaction: Interaction, page: Range[int, 1, 9999] = 1, list_name: str | None = None
    ) -> None:
        if list_id := await options.find_list(interaction, list_name):
            await records.export_list(interaction, list_id)
        else:
            await records.send_export(interaction, page)

    @app_commands.command(description=N_("See who changed what"))
    async def log(self, interaction: Interaction) -> None:
        await log.show(interaction, 0)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Moderation())
