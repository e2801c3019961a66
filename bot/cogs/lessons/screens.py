from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from bot.cogs.lessons import service
from bot.cogs.lessons.service import STEPS
from bot.cogs.play.screens import starting
from bot.core.kit import Interaction, read, reply, visiting, write
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.screen import Button, Part, Screen, TextWithButton
from bot.core.render import text
from bot.core.screens import board as boards
from bot.core.screens.board import Buttons, Controls
from bot.core.seams import Seam
from bot.core.service.games.boards import Board
from bot.engine import MODES
from bot.messages import _

# Each describes a way to learn, with the button that starts it.
WAYS_TO_LEARN: Seam[Callable[[Interaction], Awaitable[TextWithButton]]] = Seam()


class LessonControls(Controls):
    def playing(self, board: Board, offered: Buttons) -> Buttons:
        if board.guess_count >= len(STEPS):
            return [boards.guess_button(board)]
        choices = STEPS[board.guess_count].choices
        style = ButtonStyle.blurple if len(choices) == 1 else ButtonStyle.grey
        return [button(word.upper(), "guess-in", board.id, word, style=style) for word in choices]

    def finished(self, board: Board, offered: Buttons) -> Buttons:
        return [
            button(
                _("Today's {game}", game=board.mode.name), "lesson-daily", style=ButtonStyle.blurple
            ),
            button(_("Keep learning"), "learn"),
        ]


@action("lesson")
async def start(interaction: Interaction) -> None:
    await boards.send(interaction, await write(interaction, service.start))


@action("lesson-daily")
async def go_on_to_daily(interaction: Interaction) -> None:
    """In a DM, ask whose daily, unless the lesson was opened from a server's menu."""
    open_daily = starting.daily_here if visiting.visited(interaction) else starting.daily_by_command
    await open_daily(interaction, "cinco", None, False, None)


@action("learn")
async def show_ways(interaction: Interaction) -> None:
    is_new = await read(interaction, service.is_newcomer)
    lesson = button(_("Start"), "lesson", style=ButtonStyle.blurple if is_new else ButtonStyle.grey)
    screen = Screen(
        text.heading(_("Learn Cinco")),
        way(_("**The lesson**\nA guided game of two minutes."), lesson),
        *[await describe(interaction) for describe in WAYS_TO_LEARN],
        way(
            _("**Unranked practice**\nHints are free, and a loss costs nothing."),
            button(_("Play"), "casual", "cinco"),
        ),
        buttons=[menu_button()],
    )
    await reply.send(interaction, screen)


def way(description: str, start: Button) -> TextWithButton:
    name, what = description.split("\n")
    return TextWithButton(text.lines(name, text.small(what)), start)


async def on_menu(interaction: Interaction) -> Part:
    return Part(buttons=[button(_("Learn Cinco"), "learn")])


async def on_daily(interaction: Interaction, mode: str) -> Part:
    is_new = MODES[mode].gives_counts and await read(interaction, service.is_newcomer)
    return Part(_("New to it? Press **Learn Cinco**.") if is_new else None)


def on_board(board: Board) -> Buttons:
    """Offer the lesson on a player's first boards, until they have guessed."""
    is_offered = board.explained and board.owner_id and not (board.turns or board.contest)
    return [button(_("Two-minute lesson"), "lesson") if is_offered else None]
