"""This module shows the moderators' leaderboard, with the players who are worth a look."""

from bot.messages import _
from bot.render import text
from bot.render.moderation import evidence as render
from bot.render.standings import leaderboards as render_boards
from bot.services.forgiving import EVERYONE
from bot.services.moderation import evidence
from bot.services.standings import leaderboards
from bot.services.standings.leaderboards import Query
from bot.ui.kit import Interaction, caller_of, read, read_in_steps, reply
from bot.ui.kit.actions import action, button, custom_id, menu, page_buttons
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import Block, Screen, TextWithButton
from bot.ui.moderation import analysis

_BATCHES_WHILE_WAITING = 10
_LEADERBOARD_BYTES = 1500
_MESSAGE_LENGTH = 3900  # Discord allows 4,000, and a command's mention is longer than its name.
_MENU_SIZE = 25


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
    context = await read(interaction, leaderboards.context)
    if query.ladder:
        rankings = [await read(interaction, leaderboards.ranking, query)]
        public = render_boards.leaderboard(rankings[0], context)
    else:
        rankings = await read_in_steps(interaction, leaderboards.overview, query)
        public = render_boards.overview(rankings, query, context)
    findings = await read_in_steps(interaction, evidence.findings, page_number)
    in_tournaments = [row for table in findings.tournaments for row in table.page.items]
    named: dict[int, str | None] = {row.player_id: row.name for row in in_tournaments}
    named |= {row.player_id: row.name for row in findings.declared.items} | {
        row.standing.player_id: row.standing.name for board in rankings for row in board.page.items
    }
    choices = {
        custom_id("mod-games", player_id, 0, False): name or str(player_id)
        for player_id, name in list(named.items())[:_MENU_SIZE]
    }
    heading, declared = render.heading(findings), render.declared(findings)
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
