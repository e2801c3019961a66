"""The coach's hints and reviews."""

from bot.cogs.coaching import screens
from bot.cogs.menus.render.instructions import SOLO_COMMANDS
from bot.core.screens.board import BOARD_BUTTONS
from bot.core.seams import Feature
from bot.messages import N_

FEATURE = Feature(
    BOARD_BUTTONS.plus(screens.on_board),
    SOLO_COMMANDS.plus(N_("`/hint` `/review` the coach")),
)
