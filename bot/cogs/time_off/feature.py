"""Days off that a player declares beforehand, on which no streak of theirs breaks."""

from bot.cogs.menus.screens.settings import SETTINGS_BUTTONS
from bot.cogs.time_off import screens
from bot.core.seams import Feature

FEATURE = Feature(SETTINGS_BUTTONS.plus(screens.on_settings))
