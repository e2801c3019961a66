"""This module shows the moderators' leaderboard, with the players who are worth a look."""

from bot.messages import _
from bot.render import text
from bot.render.moderation import evidence as render
from bot.render.standings import leaderboards as render_boards
from bot.services.moderation import evidence
from bot.services.standings import leaderboards
from bot.services.standings.leaderboards import Query
from bot.ui.kit import Interaction, caller_of, read, read_in_steps, reply
from bot.ui.kit.actions import action, button, custom_id, menu, page_buttons
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import Screen, TextWithButton
from bot.ui.moderation import analysis

_BATCHES_WHILE_WAITING = 10
_BOARD_BYTES = 1500
_MENU_SIZE = 25


@action("mod-flagged", check_moderator)
async def show(
    interaction: Interaction,
    mode: str | None,
    ladder: str | None,
    period: str | None,
    page_number: int,
) -> None:
    caller = caller_of(interaction)
    for _batch in range(_BATCHES_WHILE_WAITING):
        if not await analysis.analyse_next_batch(interaction.client, caller.place_id):
            break
    query, context = Query(mode, ladder, period), await read(interaction, leaderboards.context)
    if ladder:
        rankings = [await read(interaction, leaderboards.ranking, query)]
        public = render_boards.leaderboard(rankings[0], context)
    else:
        rankings = await read_in_steps(interaction, leaderboards.overview, query)
        public = render_boards.overview(rankings, query, context)
    findings = await read_in_steps(interaction, evidence.findings, page_number)
    named = {row.player_id: row.name for row in findings.declared.items} | {
        row.standing.player_id: row.standing.name for board in rankings for row in board.page.items
    }
    choices = {
        custom_id("mod-games", player_id, 0, False): name or str(player_id)
        for player_id, name in list(named.items())[:_MENU_SIZE]
    }
    screen = Screen(
        "\n".join(text.take_fitting(text.lines(*public).splitlines(), _BOARD_BYTES)),
        render.declared(findings),
        render.heading(findings),
        *(
            TextWithButton(
                render.unlikely(name, theirs),
                button(_("Look"), "mod-games", theirs[0].player_id, 0, True),
            )
            for name, theirs in findings.unlikely
        ),
        text.small(text.and_more(findings.more_suspects)) if findings.more_suspects else None,
        menus=[menu(_("See a player's games"), choices)] if choices else [],
        buttons=[
            *page_buttons(findings.declared, "mod-flagged", mode, ladder, period),
            button(_("Log"), "mod-log", 0),
        ],
    )
    await reply.show(interaction, screen)
