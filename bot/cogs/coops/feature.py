"""Co-ops, in which a whole channel plays on one board."""

from bot.cogs.badges.service.table import BADGES
from bot.cogs.coops import codes, render, screens, service
from bot.cogs.menus.render.instructions import GROUP_COMMANDS
from bot.cogs.menus.screens.with_others import WAYS_TO_PLAY
from bot.core.render.looks import LOOKS
from bot.core.screens.board import CONTROLS
from bot.core.seams import Feature
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.COOP: service.CoopRules()}),
    LOOKS.plus({codes.COOP: render.CoopLook()}),
    CONTROLS.plus({codes.COOP: screens.CoopControls()}),
    BADGES.plus(*service.COOP_BADGES),
    WAYS_TO_PLAY.plus(screens.way_to_play),
    GROUP_COMMANDS.plus(N_("`/cinco together` `/wordle together` one board for all")),
)
