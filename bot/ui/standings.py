"""This module shows leaderboards and a player's stats."""

from typing import Any

from bot.engine import LANGUAGES, MODES, NYT, Mark
from bot.enums import Ladder, Period
from bot.messages import _
from bot.render import text
from bot.render.standings import badges as render_badges
from bot.render.standings import leaderboards as render
from bot.render.standings import stats as render_stats
from bot.render.themes import theme_of
from bot.services.common import Player
from bot.services.standings import badges, leaderboards, stats
from bot.services.standings.leaderboards import PERIODS, LeaderboardContext, Query
from bot.services.standings.stats import Stats
from bot.ui import audience
from bot.ui.buttons import menu_button, own_daily_buttons
from bot.ui.kit import Interaction, caller_of, read, read_in_steps, reply
from bot.ui.kit.actions import action, button, custom_id, menu, page_buttons
from bot.ui.kit.screen import Attachment, Menu, Screen
from bot.worker import Busy, tasks

_MAX_GAMES = 24
_OLD_SEASONS = 10  # The menu has this many. The `season` option reaches any.


async def send_stats(
    interaction: Interaction, player: Player, mode: str | None, language: str | None
) -> None:
    await audience.send(interaction, await _stats_screen(interaction, player, mode, language))


@action("my-stats")
async def own_stats(interaction: Interaction) -> None:
    player = Player(interaction.user.id, interaction.user.display_name)
    await reply.send(interaction, await _stats_screen(interaction, player, None))


@action("stats")
async def switch_stats(
    interaction: Interaction, opener_id: int, player_id: int, mode: str | None
) -> None:
    name = interaction.user.display_name if player_id == interaction.user.id else ""
    screen = await _stats_screen(interaction, Player(player_id, name), mode)
    await (reply.show if interaction.user.id == opener_id else reply.send)(interaction, screen)


@action("badges")
async def show_badges(interaction: Interaction, player_id: int, page: int) -> None:
    found = await read_in_steps(interaction, badges.collection, player_id, page)
    back = button(_("Stats"), "stats", interaction.user.id, player_id, None)
    buttons = [*page_buttons(found.page, "badges", player_id), back, menu_button()]
    screen = Screen(*render_badges.collection(found), buttons=buttons)
    await reply.show_privately(interaction, screen)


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
    if interaction.message is None:
        await audience.send(interaction, screen)
    elif interaction.user.id == opener_id:
        await reply.show(interaction, screen)
    else:  # it shows the reader's own rank, so anyone else gets a copy
        await reply.send(interaction, screen)


async def _leaderboard_screen(interaction: Interaction, query: Query, page: int) -> Screen:
    caller = caller_of(interaction)
    context = await read(interaction, leaderboards.context)
    buttons = []
    if query.ladder is None:
        podiums = await read_in_steps(interaction, leaderboards.overview, query)
        note = text.small(
            _(
                "Past dailies, word lists and games with a word number don't count here. A"
                " hint or the cheat code counts as a loss."
            )
        )
        blocks = [*render.overview(podiums, query, context), note]
    else:
        ranking = await read(interaction, leaderboards.ranking, query, page)
        query, blocks = query._replace(mode=ranking.mode), render.leaderboard(ranking, context)
        buttons = [
            *page_buttons(ranking.page, "ranks", caller.id, *query),
            button(_("Overview"), "ranks", caller.id, *query._replace(mode=None, ladder=None), 0),
        ]
    if context.season > 1 and query.mode != NYT and not (query.period or query.season):
        last = query._replace(season=context.season - 1)
        buttons.append(button(_("Last season"), "ranks", caller.id, *last, 0))
    if context.has_tournaments:
        buttons.append(button(_("Tournaments"), "tournaments", 0))
    if not context.has_history:
        buttons += own_daily_buttons()
    menus = _menus(caller.id, query, context)
    return Screen(*blocks, menus=menus, buttons=[*buttons, menu_button()])


def _menus(opener_id: int, query: Query, context: LeaderboardContext) -> list[Menu]:
    """Return menus for the game, the ladder and the period. Each option keeps the other two."""

    season, has_seasons = context.season, query.mode != NYT

    def to(**change: Any) -> str:
        return custom_id("ranks", opener_id, *query._replace(**change), 0)

    def to_ladder(ladder: str | None) -> str:
        fits = query.mode in (None, *LANGUAGES) or leaderboards.has_leaderboard(
            query.mode or "", ladder
        )
        return to(ladder=ladder, mode=query.mode if fits else None)

    modes = [key for key in context.modes if leaderboards.has_leaderboard(key, query.ladder)]
    games = {} if query.ladder else {to(mode=None): _("Every game")}
    games |= {to(mode=key): MODES[key].name for key in modes[:_MAX_GAMES]}
    ladders = {to_ladder(ladder): _(name) for ladder, name in render.LADDERS.items()}
    periods = {
        to(period=period, season=None): render.period_name(period, season).capitalize()
        for period in PERIODS
        if has_seasons or period != Period.SEASON
    } | {
        to(period=None, season=old): render.period_name(Period.SEASON, old).capitalize()
        for old in range(season - 1, max(0, season - 1 - _OLD_SEASONS), -1)
        if has_seasons
    }
    shown = leaderboards.period_of(query)
    earlier = has_seasons and query.season not in (None, season)
    period = to(period=None) if earlier else to(period=shown, season=None)
    return [
        menu(_("Game"), games, chosen=to()),
        menu(_("Leaderboard"), ladders, chosen=to()),
        *([] if query.ladder == Ladder.DUEL else [menu(_("Period"), periods, chosen=period)]),
    ]


async def _stats_screen(
    interaction: Interaction, player: Player, mode: str | None, language: str | None = None
) -> Screen:
    record = await read_in_steps(interaction, stats.stats, player, mode, language)
    switches = [
        button(
            _("{game} stats", game=MODES[key].name), "stats", interaction.user.id, player.id, key
        )
        for key in record.other_modes
    ]
    return Screen(
        *render_stats.stats(record),
        await _chart(interaction, record),
        buttons=[button(_("Badges"), "badges", player.id, 0), *switches, menu_button()],
    )


async def _chart(interaction: Interaction, record: Stats) -> Attachment | str | None:
    if not record.wins:
        return None
    bars, theme = render_stats.distribution(record), theme_of(record.theme)
    if theme.text_only:
        return render_stats.text_bars(bars)
    title, highlight = _(render_stats.CHART_TITLE), theme.styles[Mark.IN_PLACE]
    try:
        picture = await interaction.client.worker.run(
            interaction.user.id, tasks.chart, title, bars, highlight
        )
    except Busy:
        return render_stats.text_bars(bars)
    return Attachment("guesses.png", picture, render_stats.describe_bars(bars))
