"""This module builds the buttons that many screens share."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.engine import GAMES, MODES
from bot.messages import _
from bot.ui.kit.actions import button
from bot.ui.kit.screen import Button


def menu_button() -> Button:
    return button(_("Main menu"), "play")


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
    return [*own_daily_buttons(), *practice, menu_button()]


def practice_label(mode: str) -> str:
    return _("Practise {game}", game=MODES[mode].name)
