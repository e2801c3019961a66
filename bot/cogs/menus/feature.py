"""The way in for a player: the main menu, the rules, the list of commands and their settings."""

from bot.cogs.menus.render.instructions import OWN_COMMANDS, SOLO_COMMANDS
from bot.cogs.menus.screens import instructions
from bot.core.screens.board import BOARD_BUTTONS
from bot.core.seams import Feature
from bot.messages import N_

FEATURE = Feature(
    BOARD_BUTTONS.plus(instructions.on_board, order=1),
    SOLO_COMMANDS.plus(
        N_("`/play` a button for every solo game"),
        N_("`/cinco daily` `/wordle daily` today's puzzles"),
        N_("`/cinco start` `/wordle start` practice"),
        N_("`/guess` `/board` `/giveup` your current game"),
        N_("`/check` is it a word, and does it fit?"),
    ),
    OWN_COMMANDS.plus(N_("`/settings` languages, colours, deductions, text for screen readers")),
)
