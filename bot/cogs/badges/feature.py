"""Badges, which finished games earn. Later features add their own to `BADGES`."""

from bot.cogs.badges import codes, render, screens
from bot.cogs.badges.service import awarding
from bot.cogs.badges.service.privacy import BadgeData
from bot.cogs.badges.service.table import BADGES, RANGE_BADGES, SKILL_BADGES
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.board import ENDING_LINES
from bot.core.seams import Feature
from bot.core.service.games.boards import FINISH_NEWS
from bot.core.service.listeners import CONTEST_CLOSED, GAME_CHANGED
from bot.core.service.personal_data import PERSONAL_DATA

FEATURE = Feature(
    BADGES.plus(*SKILL_BADGES),
    BADGES.plus(*RANGE_BADGES, order=1),
    GAME_CHANGED.plus(awarding.on_game_change),
    CONTEST_CLOSED.plus(awarding.on_contest_closed),
    JOB_HANDLERS.plus({
        codes.RECOUNT_BADGES: JobHandler(awarding.recount_step, "long"),
        codes.AWARD_PAST_BADGES: JobHandler(awarding.award_past_step, "long"),
    }),
    FINISH_NEWS.plus(awarding.earned_in),
    ENDING_LINES.plus(render.on_board, order=-2),  # Nothing else tells of a new badge.
    STATS_PARTS.plus(screens.on_stats),
    PERSONAL_DATA.plus(BadgeData("badge_steps")),
)  # fmt: skip
