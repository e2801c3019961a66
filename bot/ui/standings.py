"""Leaderboards and stats on screen."""

from bot.engine import MODES, Mark
from bot.messages import _
from bot.render import text
from bot.render.standings import leaderboards as render
from bot.render.standings import stats as render_stats
from bot.render.themes import theme_of
from bot.services import Player
from bot.services.standings import leaderboards, stats
from bot.services.standings.leaderboards import Query
from bot.services.standings.stats import Stats
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action, page_buttons
from bot.ui.kit.screen import Attachment, Screen
from bot.ui.play import home
from bot.worker import Busy, jobs


async def send_stats(interaction: Interaction, player: Player, mode: str | None) -> None:
    await reply.send(interaction, await _stats_screen(interaction, player, mode), public=True)


@action("my-stats")
async def own_stats(interaction: Interaction) -> None:
    player = Player(interaction.user.id, interaction.user.display_name)
    await reply.send(interaction, await _stats_screen(interaction, player, None))


@action("stats")
async def switch_stats(interaction: Interaction, opener_id: int, player_id: int, mode: str) -> None:
    name = interaction.user.display_name if player_id == interaction.user.id else ""
    screen = await _stats_screen(interaction, Player(player_id, name), mode)
    await (reply.show if interaction.user.id == opener_id else reply.send)(interaction, screen)


@action("leaderboard")
async def open_leaderboard(interaction: Interaction) -> None:
    await reply.send(interaction, await _leaderboard_screen(interaction, Query(), 0))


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
    screen = await _leaderboard_screen(interaction, Query(mode, ladder, period, season), page)
    if interaction.user.id == opener_id:
        await reply.show(interaction, screen, public=True)
    else:  # it shows the reader's own rank, so anyone else gets a copy
        await reply.send(interaction, screen)


async def _leaderboard_screen(interaction: Interaction, query: Query, page: int) -> Screen:
    db, caller = interaction.client.db, caller_of(interaction)
    if query.ladder is None:
        podiums = await db.read(leaderboards.overview, caller, query)
        buttons = [
            show_leaderboard.button(
                render.title(p), caller.id, p.mode, p.ladder, p.period, query.season, 0
            )
            for p in podiums
        ]
        note = text.small(_("Cheated, seeded, archive and hinted games never rank."))
        return Screen(*render.overview(podiums), note, buttons=[*buttons, home.menu_button()])
    ranking = await db.read(leaderboards.ranking, caller, query, page)
    shown = query._replace(mode=ranking.mode)
    buttons = [
        *page_buttons(
            ranking.page, lambda label, n: show_leaderboard.button(label, caller.id, *shown, n)
        ),
        show_leaderboard.button(_("Overview"), caller.id, *Query(season=query.season), 0),
    ]
    return Screen(*render.leaderboard(ranking), buttons=buttons)


async def _stats_screen(interaction: Interaction, player: Player, mode: str | None) -> Screen:
    record = await interaction.client.db.read_in_steps(
        stats.stats, caller_of(interaction), player, mode
    )
    switches = [
        switch_stats.button(
            _("{game} stats", game=MODES[key].name), interaction.user.id, player.id, key
        )
        for key in record.other_modes
    ]
    return Screen(
        *render_stats.stats(record),
        await _chart(interaction, record),
        buttons=[*switches, home.menu_button()],
    )


async def _chart(interaction: Interaction, record: Stats) -> Attachment | str | None:
    if not record.wins:
        return None
    bars, theme = render_stats.distribution(record), theme_of(record.theme)
    if theme.spoken:
        return render_stats.text_bars(bars)
    title, highlight = _(render_stats.CHART_TITLE), theme.styles[Mark.IN_PLACE]
    try:
        picture = await interaction.client.worker.run(
            interaction.user.id, jobs.chart, title, bars, highlight
        )
    except Busy:
        return render_stats.text_bars(bars)
    return Attachment("guesses.png", picture, render_stats.describe_bars(bars))
