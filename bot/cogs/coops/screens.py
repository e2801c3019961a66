from discord import ButtonStyle

from bot.cogs.coops import service
from bot.core.kit import Interaction, write
from bot.core.kit.actions import action, button
from bot.core.kit.permissions import check_others_can_see
from bot.core.kit.screen import Block, TextWithButton
from bot.core.screens import board as boards
from bot.core.screens import contests
from bot.core.screens.board import Buttons, Controls
from bot.core.service.contests import lifecycle
from bot.core.service.contests.views import ContestView
from bot.core.service.games.boards import Board
from bot.messages import _


class CoopControls(Controls):
    def finished(self, board: Board, offered: Buttons) -> Buttons:
        same_words = (board.mode.key, board.list_id, None)
        return [button(_("Play again"), "coop", *same_words, style=ButtonStyle.blurple), *offered]

    def on_post(self, view: ContestView) -> Buttons:
        board = view.entrants[0].board
        if board and board.over:
            return []
        return [button(_("Join this game"), "join", view.contest.id)]


async def way_to_play(interaction: Interaction, mode: str) -> Block:
    description = _("**Co-op**\nOne board that the whole channel guesses on.")
    return TextWithButton(description, button(_("Start"), "coop", mode), full_width=True)


@action("coop")
async def start(
    interaction: Interaction, mode: str, list_id: int | None = None, length: int | None = None
) -> None:
    check_others_can_see(interaction)
    started = await write(interaction, service.start, mode, list_id, length)
    if isinstance(started, Board):
        await boards.send(interaction, started)
    else:
        news = _("The co-op has started. Type `/guess` to play.")
        await contests.announce(interaction, started, news, button(_("My board"), "join", started))
        await write(interaction, lifecycle.join, started)
