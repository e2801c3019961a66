"""Tournaments, in which everyone just plays the daily and each player's best days count."""

from bot.cogs.admin.render.settings import FAILED_POSTS, FailedPost
from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.channel.screens.cards import CARD_PARTS
from bot.cogs.channel.service.cards import CARD_OCCASIONS
from bot.cogs.history.service.placing import DAY_PLACED
from bot.cogs.menus.screens.with_others import WAYS_TO_PLAY
from bot.cogs.moderation.screens.evidence import WATCHED
from bot.cogs.plans.service import PUBLIC_TITLES
from bot.cogs.play.service.dailies import DAILY_BEGUN
from bot.cogs.standings.screens.leaderboards import LEADERBOARD_PARTS
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.cogs.tournaments import codes, render
from bot.cogs.tournaments.screens import parts
from bot.cogs.tournaments.screens.tables import deliver_final
from bot.cogs.tournaments.service import organising, scores, tables
from bot.core.kit.bot import OUTBOX_HANDLERS, OutboxHandler
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.board import ENDING_LINES
from bot.core.render.notices import LOG_LINES
from bot.core.seams import Feature
from bot.core.service.games.boards import FINISH_NEWS
from bot.core.service.listeners import GAME_CHANGED, OPTIONAL_DAYS_CHANGED
from bot.core.service.personal_data import PERSONAL_DATA, PersonalData
from bot.messages import N_

FEATURE = Feature(
    DAILY_BEGUN.plus(scores.enter),
    GAME_CHANGED.plus(scores.on_game_change),
    DAY_PLACED.plus(scores.on_day_placed),
    OPTIONAL_DAYS_CHANGED.plus(scores.on_optional_days_changed),
    JOB_HANDLERS.plus({
        codes.END_TOURNAMENT: JobHandler(organising.end_step, "hourly"),
        codes.RECOUNT_TOURNAMENT: JobHandler(scores.recount_step, "long"),
        codes.REDRAW_TOURNAMENT: JobHandler(organising.redraw_step, "long"),
    }),
    OUTBOX_HANDLERS.plus({codes.FINAL: OutboxHandler(deliver_final)}),
    FINISH_NEWS.plus(scores.moves),
    ENDING_LINES.plus(render.on_board),
    CARD_OCCASIONS.plus(tables.first_edition_starts),
    CARD_PARTS.plus(parts.on_card, order=1),
    PUBLIC_TITLES.plus(tables.names_from),
    STATS_PARTS.plus(parts.on_stats, order=1),
    LEADERBOARD_PARTS.plus(parts.on_leaderboard),
    WAYS_TO_PLAY.plus(parts.way_to_play),
    SETTINGS.plus(parts.on_settings),
    WATCHED.plus(parts.leaders),
    FAILED_POSTS.plus({
        codes.FINAL: FailedPost(N_("A tournament's final table wasn't posted: {cause}")),
    }),
    LOG_LINES.plus({
        codes.TOURNAMENT_CREATED: N_("{actor} created the tournament {name}"),
        codes.TOURNAMENT_RENAMED: N_("{actor} renamed the tournament {old_name} to {name}"),
        codes.TOURNAMENT_CANCELLED: N_("{actor} cancelled the tournament {name}"),
        codes.TOURNAMENT_TEAMS: N_("{actor} chose the teams of the tournament {name}"),
        codes.REPEAT_ON: N_("{actor} made the tournament {name} repeat"),
        codes.REPEAT_OFF: N_("{actor} stopped the tournament {name} repeating"),
    }),
    PERSONAL_DATA.plus(PersonalData("tournament_days", "tournament_players")),
)  # fmt: skip
