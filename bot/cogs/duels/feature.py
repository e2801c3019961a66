"""Duels, in which two players have one word and the fewer guesses win, and their ratings."""

from bot.cogs.badges.service.table import BADGES
from bot.cogs.duels import codes, render, screens
from bot.cogs.duels.service import ratings
from bot.cogs.duels.service.privacy import RatingData
from bot.cogs.duels.service.rules import DUEL_BADGES, DuelRules
from bot.cogs.menus.render.instructions import GROUP_COMMANDS
from bot.cogs.standings.render.ladders import LADDER_LOOKS
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.cogs.standings.service.ladders import LADDERS
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.looks import LOOKS
from bot.core.screens.board import BOARD_BUTTONS, CONTROLS
from bot.core.seams import Feature
from bot.core.service.listeners import CONTEST_CLOSED, GAME_CHANGED, KEY_CHANGED
from bot.core.service.personal_data import PERSONAL_DATA
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.DUEL: DuelRules()}),
    LOOKS.plus({codes.DUEL: render.DuelLook()}),
    CONTROLS.plus({codes.DUEL: screens.DuelControls()}),
    BOARD_BUTTONS.plus(screens.on_board),
    GAME_CHANGED.plus(ratings.on_game_change),
    CONTEST_CLOSED.plus(ratings.on_contest_closed),
    KEY_CHANGED.plus(ratings.on_key_changed),
    JOB_HANDLERS.plus({codes.REPLAY_RATINGS: JobHandler(ratings.replay_step, "long")}),
    LADDERS.plus({codes.DUEL: ratings.DuelLadder()}),
    LADDER_LOOKS.plus({codes.DUEL: render.DuelLadderLook()}),
    STATS_PARTS.plus(screens.on_stats),
    BADGES.plus(*DUEL_BADGES),
    GROUP_COMMANDS.plus(N_("`/duel` same word, 30 minutes, fewer guesses wins")),
    PERSONAL_DATA.plus(RatingData("ratings")),
)
