"""A server's own words: practice lists, and secret words in place of ours."""

from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.admin.screens.status import TROUBLES
from bot.cogs.lists import codes, render, service
from bot.cogs.lists.screens import choosing, saved
from bot.cogs.menus.screens.home import PRACTICE_PARTS
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.notices import LOG_LINES
from bot.core.seams import Feature
from bot.messages import N_

FEATURE = Feature(
    PRACTICE_PARTS.plus(choosing.on_menu),
    JOB_HANDLERS.plus({
        codes.DROP_WORD_LISTS: JobHandler(service.drop_step, "long"),
        codes.DROP_WORD_DRAFT: JobHandler(service.drop_draft_step, "long"),
    }),
    SETTINGS.plus(saved.on_settings),
    TROUBLES.plus(saved.troubles),
    LOG_LINES.plus({
        codes.LIST_SAVED: N_("{actor} uploaded the list {name}"),
        codes.LIST_REPLACED: N_("{actor} replaced the words of the list {name}"),
        codes.LIST_REMOVED: N_("{actor} removed the list {name}"),
        codes.OWN_WORDS: render.replacement_logged,
        codes.OUR_WORDS: N_("{actor} went back to Cinco's words"),
        codes.WORDS_UNDONE: N_("{actor} undid the last change to the secret words"),
    }),
)  # fmt: skip
