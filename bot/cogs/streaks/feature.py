"""Streaks of dailies, the freezes that save them, and days that are forgiven."""

from bot.cogs.badges.service.table import BADGES
from bot.cogs.menus.screens.home import DAILY_REMARKS
from bot.cogs.standings.render.ladders import LADDER_LOOKS
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.cogs.standings.service.ladders import LADDERS
from bot.cogs.standings.service.stats import DAILY_RECORDS
from bot.cogs.streaks import codes, render, screens
from bot.cogs.streaks.service import downtime, forgiving, reading, record, recounting
from bot.cogs.streaks.service.badges import STREAK_BADGES
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.board import ENDING_LINES, SCORES
from bot.core.render.notices import LOG_LINES
from bot.core.seams import Feature
from bot.core.service.games.boards import FINISH_NEWS, STAKES
from bot.core.service.listeners import GAME_CHANGED, OPTIONAL_DAYS_CHANGED, OUTAGE_ENDED
from bot.core.service.personal_data import PERSONAL_DATA
from bot.messages import N_

FEATURE = Feature(
    GAME_CHANGED.plus(recounting.on_game_change),
    OPTIONAL_DAYS_CHANGED.plus(forgiving.recount_everyone),
    OUTAGE_ENDED.plus(downtime.on_outage_ended),
    JOB_HANDLERS.plus({
        codes.RECOUNT_STREAKS: JobHandler(recounting.recount_step, "long"),
        codes.RECOUNT_EVERYONE: JobHandler(forgiving.recount_everyone_step, "long"),
        codes.FORGIVE_OUTAGE: JobHandler(downtime.forgive_step, "long"),
    }),
    STAKES.plus(reading.stakes),
    FINISH_NEWS.plus(reading.news),
    SCORES.plus(render.on_board),
    ENDING_LINES.plus(render.freeze_news, order=-1),
    DAILY_REMARKS.plus(screens.on_menu),
    STATS_PARTS.plus(screens.on_stats, order=-1),
    DAILY_RECORDS.plus(record.of_player),
    LADDERS.plus({codes.STREAK: reading.StreakLadder()}),
    LADDER_LOOKS.plus({codes.STREAK: render.StreakLadderLook()}),
    BADGES.plus(*STREAK_BADGES, order=-1),
    LOG_LINES.plus({
        codes.FORGIVE: N_("{actor} forgave daily #{day} for {player}"),
        codes.UNFORGIVE: N_("{actor} stopped forgiving daily #{day} for {player}"),
        codes.FORGIVE_DAYS: N_("{actor} forgave dailies #{first} to #{last} for {player}"),
        codes.UNFORGIVE_DAYS: N_(
            "{actor} stopped forgiving dailies #{first} to #{last} for {player}"
        ),
        codes.OUTAGE: N_("I forgave daily #{day} for everyone, because I was offline"),
        codes.LOST: N_("I forgave daily #{day} for everyone, because a restore lost results"),
    }),
    PERSONAL_DATA.plus(reading.StreakData("streaks", "carried_streaks", "forgiven_days")),
)  # fmt: skip
