from collections.abc import Awaitable, Callable, Mapping, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from discord import ButtonStyle

from bot.cogs.moderation.render import evidence as render
from bot.cogs.moderation.screens import alerts, analysis
from bot.cogs.moderation.service import evidence
from bot.cogs.moderation.service.evidence import ModerationReport
from bot.cogs.standings.render import leaderboards as leaderboards_render
from bot.cogs.standings.service import leaderboards
from bot.cogs.standings.service.leaderboards import Query
from bot.cogs.streaks.service.forgiving import EVERYONE
from bot.core.kit import Interaction, caller_of, read, read_in_steps, reply
from bot.core.kit.actions import action, button, custom_id, menu, page_buttons
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import Block, Button, Menu, Screen, TextWithButton
from bot.core.render import text
from bot.core.seams import Seam
from bot.messages import _

_BATCHES_WHILE_WAITING = 10
_FIRST_LINES, _LEADERBOARD_LINES = 9, 23
_MENU_SIZE = 25


class Watched(NamedTuple):
    """Players whom a moderator should look at first, because a prize can't wait."""

    note: str
    names: dict[int, str]  # by their ids


WATCHED: Seam[Callable[[Interaction], Awaitable[list[Watched]]]] = Seam()


@action("mod-flagged", check_moderator)
async def show(
    interaction: Interaction,
    mode: str | None,
    ladder: str | None,
    period: str | None,
    page_number: int,
) -> None:
    if page_number:  # On an old message, this turned the page of those who had help.
        await show_helped(interaction, page_number)
    elif mode or ladder or period:
        await show_leaders(interaction, mode, ladder, period)
    else:
        await show_suspects(interaction, 0)


@action("mod-leaderboard", check_moderator)
async def send(interaction: Interaction) -> None:
    """Send the leaderboard as a new message, so that the one with the button stays."""
    await reply.send(interaction, await _screen(interaction, 0))


@action("mod-suspects", check_moderator)
async def show_suspects(interaction: Interaction, page_number: int) -> None:
    await reply.show(interaction, await _screen(interaction, page_number))


@action("mod-leaders", check_moderator)
async def show_leaders(
    interaction: Interaction, mode: str | None, ladder: str | None, period: str | None
) -> None:
    watched, urgent = ([], {}) if mode or ladder or period else await _watched(interaction)
    lines = _FIRST_LINES if watched else _LEADERBOARD_LINES
    leaders, names = await _leaders(interaction, Query(mode, ladder, period), lines)
    screen = Screen(*watched, leaders, menus=_menus(urgent | names), buttons=[_back()])
    await reply.show(interaction, screen)


@action("mod-helped", check_moderator)
async def show_helped(interaction: Interaction, page_number: int) -> None:
    page = await read(interaction, evidence.helped, page_number)
    screen = Screen(
        render.declared(page.items),
        menus=_menus({row.player_id: row.name for row in page.items}),
        buttons=[*page_buttons(page, "mod-helped"), _back()],
    )
    await reply.show(interaction, screen)


async def _screen(interaction: Interaction, page_number: int) -> Screen:
    """Show the most urgent of these: the suspects, who may win a prize, or the leaders."""
    caller = caller_of(interaction)
    for _batch in range(_BATCHES_WHILE_WAITING):
        if not await analysis.analyse_next_batch(interaction.client, caller.place_id):
            break
    await alerts.count_as_told(interaction)  # This screen names them.
    watched, urgent = await _watched(interaction)
    findings = await read_in_steps(interaction, evidence.findings, page_number, set(urgent))
    leaders, names = await _leaders(interaction, Query(), _FIRST_LINES)
    helped = await read(interaction, evidence.helped, 0)
    blocks: Sequence[Block] = watched or [leaders]
    if findings.suspects.items:
        blocks = [*_suspects(findings), render.caveat()]
    return Screen(
        render.heading(findings),
        *blocks,
        menus=_menus(urgent | names),
        buttons=[
            *page_buttons(findings.suspects, "mod-suspects"),
            button(_("Leaderboards"), "mod-leaders", None, None, None),
            button(_("Hints and the cheat code"), "mod-helped", 0) if helped.items else None,
            button(_("Forgive a day"), "mod-days", EVERYONE, 0),
            button(_("Log"), "mod-log", 0),
        ],
    )


async def _watched(interaction: Interaction) -> tuple[list[str], dict[int, str]]:
    """Return the notes about who may win a prize, and their names by id."""
    found = [each for find in WATCHED for each in await find(interaction)]
    names = {id_: name for each in found for id_, name in each.names.items()}
    return [each.note for each in found], names


def _suspects(findings: ModerationReport) -> list[TextWithButton]:
    styles = chain([ButtonStyle.blurple], repeat(ButtonStyle.grey))
    return [
        TextWithButton(
            render.unlikely(name, theirs),
            button(_("Look"), "mod-games", theirs[0].player_id, 0, True, style=style),
            full_width=True,
        )
        for (name, theirs), style in zip(findings.suspects.items, styles, strict=False)
    ]


async def _leaders(
    interaction: Interaction, query: Query, lines: int
) -> tuple[str, dict[int, str]]:
    """Return the first lines of the public leaderboards, and the names on them by id."""
    context = await read(interaction, leaderboards.context)
    if query.ladder:
        rankings = [await read(interaction, leaderboards.ranking, query)]
        public = leaderboards_render.leaderboard(rankings[0], context)
    else:
        rankings = await read_in_steps(interaction, leaderboards.overview, query)
        public = leaderboards_render.overview(rankings, query, context)
    rows = (row.standing for board in rankings for row in board.page.items)
    top = text.lines(*text.lines(*public).splitlines()[:lines])
    return top, {row.player_id: row.name for row in rows}


def _menus(names: Mapping[int, str | None]) -> list[Menu]:
    choices = {
        custom_id("mod-games", player_id, 0, False): name or str(player_id)
        for player_id, name in list(names.items())[:_MENU_SIZE]
    }
    return [menu(_("See a player's games"), choices)] if choices else []


def _back() -> Button:
    return button(_("To look at"), "mod-suspects", 0)
