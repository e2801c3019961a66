from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.cogs.moderation.render import evidence as render
from bot.cogs.moderation.screens import alerts, analysis
from bot.cogs.moderation.service import evidence
from bot.cogs.standings.render import leaderboards as leaderboards_render
from bot.cogs.standings.service import leaderboards
from bot.cogs.standings.service.leaderboards import Query
from bot.cogs.streaks.service.forgiving import EVERYONE
from bot.core.kit import Interaction, caller_of, read, read_in_steps, reply
from bot.core.kit.actions import action, button, custom_id, menu, page_buttons
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import Block, Screen, TextWithButton
from bot.core.render import text
from bot.core.seams import Seam
from bot.messages import _

_BATCHES_WHILE_WAITING = 10
_LEADERBOARD_BYTES = 1500
_MESSAGE_LENGTH = 3900  # Discord allows 4,000, and a command's mention is longer than its name.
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
    screen = await _screen(interaction, Query(mode, ladder, period), page_number)
    await reply.show(interaction, screen)


@action("mod-leaderboard", check_moderator)
async def send(interaction: Interaction) -> None:
    """Send the leaderboard as a new message, so that the one with the button stays."""
    await reply.send(interaction, await _screen(interaction, Query(), 0))


async def _screen(interaction: Interaction, query: Query, page_number: int) -> Screen:
    caller = caller_of(interaction)
    for _batch in range(_BATCHES_WHILE_WAITING):
        if not await analysis.analyse_next_batch(interaction.client, caller.place_id):
            break
    await alerts.count_as_told(interaction)  # This screen names them.
    context = await read(interaction, leaderboards.context)
    if query.ladder:
        rankings = [await read(interaction, leaderboards.ranking, query)]
        public = leaderboards_render.leaderboard(rankings[0], context)
    else:
        rankings = await read_in_steps(interaction, leaderboards.overview, query)
        public = leaderboards_render.overview(rankings, query, context)
    watched = [each for find in WATCHED for each in await find(interaction)]
    named: dict[int, str | None] = {
        id_: name for each in watched for id_, name in each.names.items()
    }
    findings = await read_in_steps(interaction, evidence.findings, page_number, set(named))
    named |= {row.player_id: row.name for row in findings.declared.items} | {
        row.standing.player_id: row.standing.name for board in rankings for row in board.page.items
    }
    choices = {
        custom_id("mod-games", player_id, 0, False): name or str(player_id)
        for player_id, name in list(named.items())[:_MENU_SIZE]
    }
    heading = render.heading(findings, [each.note for each in watched])
    declared = render.declared(findings)
    suspects = [
        TextWithButton(
            render.unlikely(name, theirs),
            button(_("Look"), "mod-games", theirs[0].player_id, 0, True),
            full_width=True,
        )
        for name, theirs in findings.unlikely
    ]
    more = text.small(text.and_more(findings.more_suspects)) if findings.more_suspects else None
    used = len(text.lines(heading, declared, more, *(suspect.text for suspect in suspects)))
    room = min(_LEADERBOARD_BYTES, _MESSAGE_LENGTH - used)
    leaders = "\n".join(text.take_fitting(text.lines(*public).splitlines(), room))
    # On a phone, anything below the leaderboards is off the screen.
    blocks: list[Block | None] = [leaders, declared, heading]
    if suspects:
        blocks = [heading, *suspects, more, leaders, declared]
    return Screen(
        *blocks,
        menus=[menu(_("See a player's games"), choices)] if choices else [],
        buttons=[
            *page_buttons(findings.declared, "mod-flagged", query.mode, query.ladder, query.period),
            button(_("Forgive a day"), "mod-days", EVERYONE, 0),
            button(_("Log"), "mod-log", 0),
        ],
    )
