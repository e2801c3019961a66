"""The coach's hints and reviews."""

from bot.cogs.coaching import screens
from bot.cogs.coaching.service import SkillData
from bot.cogs.menus.render.instructions import SOLO_COMMANDS
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.core.screens.board import BOARD_BUTTONS
from bot.core.seams import Feature
from bot.core.service.personal_data import PERSONAL_DATA
from bot.messages import N_

FEATURE = Feature(
    BOARD_BUTTONS.plus(screens.on_board),
    STATS_PARTS.plus(screens.on_stats),
    PERSONAL_DATA.plus(SkillData()),
    SOLO_COMMANDS.plus(N_("`/hint` `/review` the coach")),
)
