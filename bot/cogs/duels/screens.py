from discord import ButtonStyle

from bot.cogs.duels.service import invitations, ratings
from bot.cogs.duels.service.rules import DuelResult
from bot.cogs.standings.service.stats import Stats
from bot.core.codes import ContestState
from bot.core.kit import Interaction, read, reply, write
from bot.core.kit.actions import action, button
from bot.core.kit.permissions import check_others_can_see
from bot.core.kit.screen import Button, Part
from bot.core.screens import board as boards
from bot.core.screens import contests
from bot.core.screens.board import Buttons, Controls
from bot.core.service.contests.views import ContestView
from bot.core.service.games.boards import Board
from bot.messages import N_, _


class DuelControls(Controls):
    join_label = N_("My board")

    def on_post(self, view: ContestView) -> Buttons:
        duel_id = view.contest.id
        if view.contest.state == ContestState.INVITED:
            return [
                button(_("Accept"), "accept", duel_id, style=ButtonStyle.green),
                button(_("Decline"), "decline", duel_id),
                button(_("Withdraw"), "withdraw", duel_id),
            ]
        if view.contest.state == ContestState.CLOSED:
            return [_rematch_button(duel_id), button(_("My board"), "join", duel_id)]
        return super().on_post(view)


def on_board(board: Board) -> Buttons:
    is_decided = board.over and board.fact(DuelResult) is not None
    return [_rematch_button(board.contest.id)] if is_decided and board.contest else []


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    own = await read(interaction, ratings.standing, record.player.id, record.mode.key)
    line = N_("⚔️ Duel rating **{rating:,.0f}** · won {wins} of {played}")
    return Part(_(line, rating=own.figure, wins=own.wins, played=own.played) if own else None)


@action("accept")
async def accept(interaction: Interaction, contest_id: int) -> None:
    await boards.send(interaction, await write(interaction, invitations.accept, contest_id))


@action("decline")
async def decline(interaction: Interaction, contest_id: int) -> None:
    await write(interaction, invitations.decline, contest_id)
    await reply.acknowledge(interaction)


@action("withdraw")
async def withdraw(interaction: Interaction, contest_id: int) -> None:
    await write(interaction, invitations.withdraw, contest_id)
    await reply.acknowledge(interaction)


@action("rematch")
async def rematch(interaction: Interaction, contest_id: int) -> None:
    check_others_can_see(interaction)
    asked = await write(interaction, invitations.rematch, contest_id)
    if asked.theirs:
        await accept(interaction, asked.contest_id)
    else:
        await contests.announce(interaction, asked.contest_id, _("You've asked for a rematch."))


def _rematch_button(duel_id: int) -> Button:
    return button(_("Rematch"), "rematch", duel_id, style=ButtonStyle.blurple)
