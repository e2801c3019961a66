"""Tools for moderators: evidence of cheating, voiding, excluding, forgiving and the log."""

from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.admin.screens.status import TROUBLES
from bot.cogs.lists.service import LISTS_IN_USE
from bot.cogs.moderation import codes, storage
from bot.cogs.moderation.screens import alerts, analysis
from bot.cogs.moderation.service import evidence, sanctions
from bot.core.kit.reply import AFTER_REPLY
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.notices import LOG_LINES
from bot.core.seams import Feature
from bot.core.service.listeners import GAME_CHANGED
from bot.core.service.personal_data import PERSONAL_DATA
from bot.messages import N_

FEATURE = Feature(
    GAME_CHANGED.plus(evidence.on_game_change),
    JOB_HANDLERS.plus({
        codes.APPLY_EXCLUSION: JobHandler(sanctions.apply_exclusion_step, "long"),
        codes.ANALYSE_GAMES: JobHandler(analysis.analyse_step, "analysis"),
    }),
    AFTER_REPLY.plus(alerts.tell_moderator),
    SETTINGS.plus(alerts.on_settings, order=1),
    TROUBLES.plus(alerts.troubles),
    LISTS_IN_USE.plus(storage.lists_to_analyse),
    LOG_LINES.plus({
        codes.VOID: N_("{actor} voided {game} game {id} of {player}"),
        codes.RESTORE: N_("{actor} restored {game} game {id} of {player}"),
        codes.EXCLUDE: N_("{actor} excluded {player}"),
        codes.READMIT: N_("{actor} readmitted {player}"),
    }),
    PERSONAL_DATA.plus(evidence.EvidenceData("suspects")),
)  # fmt: skip
