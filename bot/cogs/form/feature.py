"""Measuring players against each other: Form, head-to-head records and who is just ahead."""

from bot.cogs.form import codes, render, screens, service
from bot.cogs.standings.render.ladders import LADDER_LOOKS
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.cogs.standings.service.ladders import LADDERS
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.board import ENDING_LINES
from bot.core.seams import Feature
from bot.core.service.games.boards import FINISH_NEWS
from bot.core.service.listeners import GAME_CHANGED
from bot.core.service.personal_data import PERSONAL_DATA, PersonalData

FEATURE = Feature(
    GAME_CHANGED.plus(service.on_game_change),
    JOB_HANDLERS.plus({codes.COUNT_FORM: JobHandler(service.count_step, "long")}),
    LADDERS.plus({codes.FORM: service.FormLadder()}),
    LADDER_LOOKS.plus({codes.FORM: render.FormLook()}),
    FINISH_NEWS.plus(service.just_ahead),
    ENDING_LINES.plus(render.on_board),
    STATS_PARTS.plus(screens.on_stats, order=-2),
    PERSONAL_DATA.plus(PersonalData("form")),
)
