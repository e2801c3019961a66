from collections.abc import Awaitable, Callable
from typing import Any

from bot.cogs.play.screens.buttons import own_daily_buttons
from bot.cogs.standings.render import leaderboards as render
from bot.cogs.standings.render.ladders import LADDER_LOOKS
from bot.cogs.standings.service import ladders, leaderboards
from bot.cogs.standings.service.ladders import LADDERS, REPORTED_GAMES, game_of
from bot.cogs.standings.service.leaderboards import PERIODS, LeaderboardContext, Query
from bot.core.codes import Period
from bot.core.kit import Interaction, caller_of, read, read_in_steps, reply
from bot.core.kit.actions import action, button, custom_id, menu, menu_button, page_buttons
from bot.core.kit.screen import Button, Menu, Part, Screen, gather
from bot.core.render import text
from bot.core.screens import audience
from bot.core.seams import Seam
from bot.engine import LANGUAGES
from bot.messages import _

_MAX_GAMES = 24
_OLD_SEASONS = 10  # The menu has this many. The `season` option reaches any.
LEADERBOARD_PARTS: Seam[Callable[[Interaction], Awaitable[Part]]] = Seam()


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
    buttons: list[Button | None] = []
    if query.ladder is None:
        podiums = await read_in_steps(interaction, leaderboards.overview, query)
        blocks = render.overview(podiums, query, context)
    else:
        ranking = await read(interaction, leaderboards.ranking, query, page)
        query, blocks = query._replace(mode=ranking.mode), render.leaderboard(ranking, context)
        buttons = [
            *page_buttons(ranking.page, "ranks", caller.id, *query),
            button(_("Overview"), "ranks", caller.id, *query._replace(mode=None, ladder=None), 0),
        ]
    if (
        context.season > 1
        and query.mode not in REPORTED_GAMES
        and not (query.period or query.season)
    ):
        last = query._replace(season=context.season - 1)
        buttons.append(button(_("Last season"), "ranks", caller.id, *last, 0))
    buttons += (await gather(LEADERBOARD_PARTS, interaction)).buttons
    if not context.has_history:
        buttons += own_daily_buttons()
    menus = _menus(caller.id, query, context)
    return Screen(solo_note(interaction), *blocks, menus=menus, buttons=[*buttons, menu_button()])


def solo_note(interaction: Interaction) -> str | None:
    note = _("These are your solo games. `/play` leads to those in your servers.")
    return text.small(note) if caller_of(interaction).place_id == interaction.user.id else None


def _menus(opener_id: int, query: Query, context: LeaderboardContext) -> list[Menu]:
    """Return menus for the game, the ladder and the period. Each option keeps the other two."""

    season, has_seasons = context.season, query.mode not in REPORTED_GAMES

    def to(**change: Any) -> str:
        return custom_id("ranks", opener_id, *query._replace(**change), 0)

    def to_ladder(ladder: str | None) -> str:
        fits = query.mode in (None, *LANGUAGES) or leaderboards.has_leaderboard(
            query.mode or "", ladder
        )
        return to(ladder=ladder, mode=query.mode if fits else None)

    modes = [key for key in context.modes if leaderboards.has_leaderboard(key, query.ladder)]
    games = {} if query.ladder else {to(mode=None): _("Every game")}
    games |= {to(mode=key): game_of(key).name for key in modes[:_MAX_GAMES]}
    kinds = {to_ladder(None): _("Overview")}
    kinds |= {to_ladder(code): _(LADDER_LOOKS[code].name) for code in ladders.in_order()}
    periods = {
        to(period=period, season=None): text.sentence_case(render.period_name(period, season))
        for period in PERIODS
        if has_seasons or period != Period.SEASON
    } | {
        to(period=None, season=old): text.sentence_case(render.period_name(Period.SEASON, old))
        for old in range(season - 1, max(0, season - 1 - _OLD_SEASONS), -1)
        if has_seasons
    }
    has_periods = query.ladder is None or LADDERS[query.ladder].has_periods
    shown = leaderboards.period_of(query)
    earlier = has_seasons and query.season not in (None, season)
    period = to(period=None) if earlier else to(period=shown, season=None)
    return [
        *([menu(_("Game"), games, chosen=to())] if query.ladder or query.mode else []),
        menu(_("Leaderboard"), kinds, chosen=to()),
        *([menu(_("Period"), periods, chosen=period)] if has_periods else []),
    ]
