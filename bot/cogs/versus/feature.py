"""The old game for two, against the computer: each hides a word, and they guess in turn."""

from bot.cogs.badges.service.table import BADGES
from bot.cogs.lessons.screens import WAYS_TO_LEARN
from bot.cogs.menus.render.instructions import SOLO_COMMANDS
from bot.cogs.versus import codes, render, screens
from bot.cogs.versus.service import playing
from bot.core.render.looks import LOOKS
from bot.core.screens.board import CONTROLS
from bot.core.seams import Feature
from bot.core.service.personal_data import PERSONAL_DATA, PersonalData
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.VERSUS: playing.VersusRules()}),
    LOOKS.plus({codes.VERSUS: render.VersusLook()}),
    CONTROLS.plus({codes.VERSUS: screens.VersusControls()}),
    WAYS_TO_LEARN.plus(screens.way_to_learn),
    BADGES.plus(*playing.VERSUS_BADGES),
    SOLO_COMMANDS.plus(N_("`/cinco versus` hide a word, and play against me")),
    PERSONAL_DATA.plus(PersonalData("versus_games")),
)
