"""Showing someone who has finished a daily how the others played it."""

from bot.cogs.channel import tasks
from bot.cogs.channel.render import sketches
from bot.cogs.channel.service import boards, cards
from bot.cogs.channel.service.boards import DailyBoards, DailyNotFinished
from bot.cogs.channel.service.cards import Card
from bot.cogs.play.codes import GameKind
from bot.cogs.play.screens.buttons import own_daily_buttons
from bot.core.kit import Bot, Interaction, caller_of, pictures, read, reply
from bot.core.kit.actions import action, button, page_buttons
from bot.core.kit.screen import WARNING, Attachment, Part, Screen
from bot.core.render import text
from bot.core.render.themes import theme_of
from bot.core.screens.board import Buttons
from bot.core.service.games.boards import Board
from bot.engine import MODES
from bot.messages import _


async def on_card(bot: Bot, card: Card) -> Part:
    return Part(buttons=[button(_("See boards"), "boards", card.day, None, None)])


def on_board(board: Board) -> Buttons:
    if board.over and board.kind == GameKind.DAILY:
        return [button(_("See boards"), "boards", board.number, board.mode.key, None)]
    return []


@action("boards")
async def show(interaction: Interaction, day: int, mode: str | None, page: int | None) -> None:
    """Show some boards. With a page number, they replace the message."""
    try:
        found = await read(interaction, boards.page_of, day, mode, page or 0)
    except DailyNotFinished as refusal:
        games = await interaction.client.db.read(cards.games_of, caller_of(interaction).place_id)
        screen = Screen(str(refusal), buttons=own_daily_buttons(games), colour=WARNING)
        await reply.send(interaction, screen)
        return
    title = _("{game} daily #{number}", game=MODES[found.mode].name, number=day)
    picture = await _picture(interaction, found, title)
    lines = [
        text.lines(
            sketches.listed(grid),
            not picture and text.small(sketches.in_words(grid, MODES[found.mode])),
        )
        for grid in found.page.items
    ]
    screen = Screen(
        picture or text.heading(_("Boards · {game}", game=title)),
        text.lines(*lines) or _("Everyone who has finished has hidden their board."),
        buttons=[
            *page_buttons(found.page, "boards", day, found.mode),
            *(
                button(_("{game} boards", game=MODES[other].name), "boards", day, other, 0)
                for other in found.other_modes
            ),
            button(_("All results"), "results", day, 0),
        ],
    )
    await (reply.send if page is None else reply.show)(interaction, screen)


async def _picture(interaction: Interaction, found: DailyBoards, title: str) -> Attachment | None:
    bot, mode, grids = interaction.client, MODES[found.mode], found.page.items
    if theme_of(found.theme).text_only or not grids:
        return None
    avatars = await pictures.avatars(bot, ((grid.player_id, grid.avatar) for grid in grids))
    band = sketches.band(title, mode, grids, avatars, found.secret)
    alt_text = text.lines(title, *(f"{g.name}: {sketches.in_words(g, mode)}" for g in grids))
    return await pictures.drawn(
        bot, interaction.user.id, alt_text, tasks.boards, [band], found.theme
    )
