from collections.abc import Iterable

from discord import ButtonStyle

from bot.cogs.play.codes import GameKind
from bot.cogs.play.service.dailies import UnplayedDailies
from bot.core.kit.actions import button
from bot.core.kit.screen import Button
from bot.core.render.looks import LOOKS
from bot.core.screens.board import Buttons
from bot.core.service.games.boards import Board
from bot.core.service.rules import RULES
from bot.engine import GAMES, MODES
from bot.messages import _


def daily_buttons(modes: Iterable[str], action_name: str = "daily") -> list[Button]:
    return _led([button(_("Today's {game}", game=MODES[m].name), action_name, m) for m in modes])


def play_buttons(modes: Iterable[str]) -> list[Button]:
    """Return buttons for today's dailies, for a message that is about nothing else."""
    return _led([button(_("Play {game}", game=MODES[m].name), "daily", m) for m in modes])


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
        check = button(_("Check"), "check?", board.id) if RULES[board.kind].has_aids else None
        notes = button(_("Notes"), "notes", board.id)
        return [check, notes] if board.mode.gives_counts and board.turns else []
    if board.owner_id is None or not LOOKS[board.kind].shareable:
        return []
    share = button(_("Share"), "share", board.id)
    if (unplayed := board.fact(UnplayedDailies)) and unplayed.modes:
        return [*daily_buttons(unplayed.modes[:1]), share]
    if board.kind == GameKind.PRACTICE:
        return [*_led([button(_("Play again"), "again", board.id), share])]
    if board.contest:
        return [share]
    return [*_led([share, button(practice_label(board.mode.key), "again", board.id)])]


def _led(buttons: list[Button]) -> list[Button]:
    """Colour the first of some buttons."""
    for first in buttons[:1]:
        first.style = ButtonStyle.blurple
    return buttons
