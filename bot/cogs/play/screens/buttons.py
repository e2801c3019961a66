from collections.abc import Iterable

from discord import ButtonStyle

from bot.cogs.play.codes import GameKind
from bot.cogs.play.service.dailies import UnplayedDailies
from bot.core.kit.actions import button
from bot.core.kit.screen import Button
from bot.core.render.looks import LOOKS
from bot.core.screens.board import Buttons
from bot.core.service.games.boards import Board
from bot.engine import GAMES, MODES
from bot.messages import _


def daily_buttons(modes: Iterable[str], action_name: str = "daily") -> list[Button]:
    return [
        button(
            _("Today's {game}", game=MODES[mode].name), action_name, mode, style=ButtonStyle.blurple
        )
        for mode in modes
    ]


def play_buttons(modes: Iterable[str]) -> list[Button]:
    """Return buttons for today's dailies, for a message that is about nothing else."""
    return [
        button(_("Play {game}", game=MODES[mode].name), "daily", mode, style=ButtonStyle.blurple)
        for mode in modes
    ]


def own_daily_buttons(games: Iterable[str] = GAMES) -> list[Button]:
    """Return buttons that open today's dailies in the language of whoever presses them."""
    return daily_buttons(games, "own-daily")


def start_buttons() -> list[Button]:
    """Return the main choices of /play, for a message that is meant for a newcomer."""
    practice = (button(practice_label(base), "own-practice", base) for base in GAMES)
    return [*own_daily_buttons(), *practice]


def practice_label(mode: str) -> str:
    return _("Practise {game}", game=MODES[mode].name)


def on_board(board: Board) -> Buttons:
    if not board.over:
        return [button(_("Notes"), "notes", board.id) if board.mode.gives_counts else None]
    if board.owner_id is None or not LOOKS[board.kind].shareable:
        return []
    unplayed = board.fact(UnplayedDailies)
    again = _("Play again") if board.kind == GameKind.PRACTICE else practice_label(board.mode.key)
    return [
        *daily_buttons(unplayed.modes if unplayed else ()),
        button(_("Share"), "share", board.id, style=ButtonStyle.green),
        None if board.contest else button(again, "again", board.id),
    ]
