"""Telling a chat what the bot would post in a server."""

import discord

from bot.cogs.channel.render import recaps
from bot.cogs.chats import service
from bot.cogs.chats.screens.cards import card_button
from bot.cogs.play.codes import GameKind
from bot.core import codes
from bot.core.kit import Interaction, answers_only, read_in_steps, reply, write
from bot.core.kit.screen import Part
from bot.core.render import text
from bot.core.screens import refreshing
from bot.core.service.games.boards import Board
from bot.messages import _

_ROOM = 7  # lines


async def on_share(interaction: Interaction, board: Board) -> Part:
    if not (answers_only(interaction) and board.kind == GameKind.DAILY and board.number):
        return Part()
    groups = await read_in_steps(interaction, service.standings, board.mode.key, board.number)
    return Part(
        text.lines(text.small(_("So far in this chat")), recaps.by_score(groups, _ROOM)),
        [card_button()],
    )


async def tell_of_contest(interaction: Interaction) -> None:
    is_form = interaction.response.type is discord.InteractionResponseType.modal
    may_tell = answers_only(interaction) and reply.can_be_public(interaction) and not is_form
    if may_tell and (contest_id := await write(interaction, service.take_untold)):
        await refreshing.send(interaction, codes.CONTEST, contest_id)
