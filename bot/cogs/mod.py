"""/mod."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.engine import counted
from bot.render import moderation as render
from bot.render import standings, text
from bot.services import leaderboards, moderation
from bot.services.leaderboards import Query
from bot.ui import Interaction, caller_of, options, reply
from bot.ui.actions import action, page_buttons
from bot.ui.permissions import check_moderator, passes
from bot.ui.screen import Attachment, Screen

_REASON = "Why, for the log"


@options.in_servers
@options.server_install
@app_commands.default_permissions(manage_messages=True)
class Mod(commands.GroupCog, name="mod", description="Keep the leaderboards honest"):
    async def interaction_check(self, interaction: Interaction) -> bool:  # type: ignore[override]
        return await passes(check_moderator, interaction)

    @app_commands.command(description="The leaderboards, with cheats, exclusions and odd results")
    @options.leaderboard_options
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str | None = None,
        board: str | None = None,
        period: str | None = None,
    ) -> None:
        await show_flagged.run(interaction, game, board, period, 0)

    @app_commands.command(description="List a player's games")
    @app_commands.describe(player="Whose games")
    async def player(self, interaction: Interaction, player: discord.User) -> None:
        await show_games.run(interaction, player.id, 0)

    @app_commands.command(description="Strike a game's result from the boards")
    @app_commands.describe(game="Its number in /mod player", reason=_REASON, undo="Restore it")
    async def void(
        self,
        interaction: Interaction,
        game: int,
        reason: Range[str, 1, 150] | None = None,
        undo: bool = False,
    ) -> None:
        await _void(interaction, game, reason, undo=undo)

    @app_commands.command(description="Take a player off the boards; they can still play")
    @app_commands.describe(player="Who", reason=_REASON, undo="Put them back")
    async def exclude(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: Range[str, 1, 150] | None = None,
        undo: bool = False,
    ) -> None:
        bot, who = interaction.client, options.player(player)
        await bot.db.write(moderation.exclude, caller_of(interaction), who, reason, undo=undo)
        status = "is back on the boards." if undo else "is off the boards. `undo` puts them back."
        await reply.send(interaction, Screen(f"**{text.name(who.name)}** {status}"))
        await bot.publisher.sweep()

    @app_commands.command(description="Download this server's games as a spreadsheet")
    @app_commands.describe(page=f"Each page holds {moderation.EXPORT_SIZE:,} games, newest first")
    async def export(self, interaction: Interaction, page: Range[int, 1, 9999] = 1) -> None:
        bot, caller = interaction.client, caller_of(interaction)
        found = await bot.db.read(moderation.export, caller, page - 1)
        content = await bot.worker.run(caller.id, render.spreadsheet, found.items)
        summary = text.lines(
            f"{counted(len(found.items), 'game')}, newest first. Words still in play are left out.",
            found.more and f"Older ones are in `/mod export page:{page + 1}`.",
        )
        await reply.send(interaction, Screen(summary, Attachment("cinco-games.csv", content)))

    @app_commands.command(description="See who changed what")
    async def log(self, interaction: Interaction) -> None:
        await show_log.run(interaction, 0)


@action("mod-flagged")
async def show_flagged(
    interaction: Interaction,
    mode: str | None,
    ladder: str | None,
    period: str | None,
    page_number: int,
) -> None:
    check_moderator(interaction)
    db, caller = interaction.client.db, caller_of(interaction)
    page = await db.read(moderation.flagged, caller, page_number)
    query = Query(mode, ladder, period)
    if ladder:
        public = standings.leaderboard(await db.read(leaderboards.ranking, caller, query))
    else:
        podiums = await db.read(leaderboards.overview, caller, query)
        public = ["### Leaderboards", standings.overview(podiums)]
    screen = Screen(
        text.lines(
            "### Worth a look",
            text.lines(*map(render.flagged, page.items)) or "No cheats, exclusions or odd results.",
            "-# ❓ marks what is hard to believe. It is evidence, and nothing follows by itself.",
        ),
        text.lines(*public),
        buttons=page_buttons(
            page, lambda label, n: show_flagged.button(label, mode, ladder, period, n)
        ),
    )
    await reply.show(interaction, screen)


@action("mod-games")
async def show_games(interaction: Interaction, player_id: int, page_number: int) -> None:
    check_moderator(interaction)
    caller = caller_of(interaction)
    page = await interaction.client.db.read(moderation.games_of, caller, player_id, page_number)
    screen = Screen(
        f"### Games of <@{player_id}>\n-# `/mod void` takes the number before a game.",
        text.lines(*map(render.game, page.items)) or "No games here.",
        buttons=page_buttons(page, lambda label, n: show_games.button(label, player_id, n)),
    )
    await reply.show(interaction, screen)


@action("mod-log")
async def show_log(interaction: Interaction, page_number: int) -> None:
    check_moderator(interaction)
    page = await interaction.client.db.read(moderation.history, caller_of(interaction), page_number)
    entries = text.lines(*map(render.log_entry, page.items)) or "Nothing has been changed yet."
    screen = Screen("### Log", entries, buttons=page_buttons(page, show_log.button))
    await reply.show(interaction, screen)


@action("mod-restore")
async def restore_game(interaction: Interaction, game_id: int) -> None:
    check_moderator(interaction)
    await _void(interaction, game_id, None, undo=True)


async def _void(interaction: Interaction, game_id: int, reason: str | None, *, undo: bool) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    listed = await bot.db.write(moderation.void, caller, game_id, reason, undo=undo)
    screen = Screen(
        f"{'Restored' if undo else 'Voided'} this game of **{text.name(listed.name)}**:",
        render.game(listed),
        buttons=[] if undo else [restore_game.button("Undo", game_id)],
    )
    await reply.show(interaction, screen)
    await bot.publisher.sweep()
