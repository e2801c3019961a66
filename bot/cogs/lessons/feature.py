"""A guided game of Cinco, and the screen that leads to every way of learning it."""

from bot.cogs.badges.service.table import BADGES
from bot.cogs.lessons import codes, render, screens, service
from bot.cogs.menus.render.instructions import SOLO_COMMANDS
from bot.cogs.menus.screens.home import DAILY_REMARKS, PRACTICE_PARTS
from bot.core.render.looks import LOOKS
from bot.core.screens.board import BOARD_BUTTONS, CONTROLS
from bot.core.seams import Feature
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.LESSON: service.LessonRules()}),
    LOOKS.plus({codes.LESSON: render.LessonLook()}),
    CONTROLS.plus({codes.LESSON: screens.LessonControls()}),
    PRACTICE_PARTS.plus(screens.on_menu, order=-1),
    DAILY_REMARKS.plus(screens.on_daily),
    BOARD_BUTTONS.plus(screens.on_board),
    BADGES.plus(service.BADGE),
    SOLO_COMMANDS.plus(N_("`/cinco learn` a guided game of two minutes")),
)
