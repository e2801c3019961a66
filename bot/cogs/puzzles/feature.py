"""Cinco puzzles, in which a few rows are already played and one word fits them."""

from bot.cogs.badges.service.table import BADGES
from bot.cogs.lessons.screens import WAYS_TO_LEARN
from bot.cogs.menus.render.instructions import SOLO_COMMANDS
from bot.cogs.puzzles import codes, render, screens
from bot.cogs.puzzles.service import playing
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.core.render.looks import LOOKS
from bot.core.screens.board import CONTROLS
from bot.core.seams import Feature
from bot.core.service.personal_data import PERSONAL_DATA, PersonalData
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.PUZZLE: playing.PuzzleRules()}),
    LOOKS.plus({codes.PUZZLE: render.PuzzleLook()}),
    CONTROLS.plus({codes.PUZZLE: screens.PuzzleControls()}),
    WAYS_TO_LEARN.plus(screens.way_to_learn),
    STATS_PARTS.plus(screens.on_stats),
    BADGES.plus(*playing.PUZZLE_BADGES),
    SOLO_COMMANDS.plus(N_("`/cinco puzzle` find the one word that fits")),
    PERSONAL_DATA.plus(PersonalData("riddles")),
)
