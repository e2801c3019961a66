"""/stats and /leaderboard."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.engine import Mark
from bot.render import standings as render
from bot.render.themes import theme_of
from bot.services import leaderboards, stats
from bot.services.leaderboards import Query
from bot.services.stats import Stats
from bot.ui import Interaction, caller_of, options, reply
from bot.ui.actions import action, page_buttons
from bot.ui.screen import Attachment, Screen
from bot.worker import Busy, jobs


class Standings(commands.Cog):
    @app_commands.command(description="See a player's record here")
    @app_commands.describe(player="You, unless you choose", game="The last one played, by default")
    @app_commands.choices(game=options.ALL_MODES)
    async def stats(
        self, interaction: Interaction, player: discord.User | None = None, game: str | None = None
    ) -> None:
        caller, whose = caller_of(interaction), options.player(player or interaction.user)
        record = await interaction.client.db.read(stats.stats, caller, whose, game)
        screen = Screen(render.stats(record), await _chart(interaction, record))
        await reply.send(interaction, screen, public=True)

    @app_commands.command(description="See who leads here")
    @app_commands.describe(season="An earlier season's number")
    @options.leaderboard_options
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str | None = None,
        board: str | None = None,
        period: str | None = None,
        season: Range[int, 1, 9999] | None = None,
    ) -> None:
        await show_leaderboard.run(interaction, interaction.user.id, game, board, period, season, 0)


@action("ranks")
async def show_leaderboard(
    interaction: Interaction,
    opener_id: int,
    mode: str | None,
    ladder: str | None,
    period: str | None,
    season: int | None,
    page: int,
) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    query = Query(mode, ladder, period, season)
    if ladder is None:
        podiums = await db.read(leaderboards.overview, caller, query)
        buttons = [
            show_leaderboard.button(
                render.title(p), caller.id, p.mode, p.ladder, p.period, season, 0
            )
            for p in podiums
        ]
        note = "-# Cheated, seeded, archive and hinted games never rank."
        screen = Screen("### Leaderboards", render.overview(podiums), note, buttons=buttons)
    else:
        ranking = await db.read(leaderboards.ranking, caller, query, page)
        shown = query._replace(mode=ranking.mode)
        buttons = page_buttons(
            ranking.page, lambda label, n: show_leaderboard.button(label, caller.id, *shown, n)
        )
        buttons.append(show_leaderboard.button("Overview", caller.id, None, None, None, season, 0))
        screen = Screen(*render.leaderboard(ranking), buttons=buttons)
    if caller.id == opener_id:
        await reply.show(interaction, screen, public=True)
    else:  # it shows the reader's own rank, so anyone else gets a copy
        await reply.send(interaction, screen)


async def _chart(interaction: Interaction, record: Stats) -> Attachment | str | None:
    if not record.wins:
        return None
    bars, theme = render.distribution(record), theme_of(record.theme)
    if theme.spoken:
        return render.text_bars(bars)
    worker, highlight = interaction.client.worker, theme.styles[Mark.IN_PLACE]
    try:
        picture = await worker.run(interaction.user.id, jobs.chart, bars, highlight)
    except Busy:
        return render.text_bars(bars)
    return Attachment("guesses.png", picture, render.describe_bars(bars))
