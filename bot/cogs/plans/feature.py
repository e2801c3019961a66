"""Words that an admin plans for chosen days' dailies, from a sheet with dates."""

from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.lists.screens.drafts import DATED_PREVIEWS
from bot.cogs.plans import codes, screens, service
from bot.cogs.play.service.dailies import WORD_SUPPLIERS
from bot.core.render.notices import LOG_LINES
from bot.core.seams import Feature
from bot.core.service.personal_data import PERSONAL_DATA
from bot.messages import N_

FEATURE = Feature(
    WORD_SUPPLIERS.plus(service.PlannedWords()),
    DATED_PREVIEWS.plus(screens.preview_screen),
    SETTINGS.plus(screens.on_settings),
    LOG_LINES.plus({
        codes.WORDS_PLANNED: N_("{actor} planned {game} words for dailies #{first} to #{last}"),
        codes.PLAN_SEEN: N_("{actor} looked at the {game} words for dailies #{first} to #{last}"),
        codes.PLAN_TITLED: N_("{actor} changed the title of {game} dailies #{first} to #{last}"),
        codes.PLAN_CLEARED: N_("{actor} cleared the {game} words for dailies #{first} to #{last}"),
    }),
    PERSONAL_DATA.plus(service.SeenWordData("seen_words")),
)  # fmt: skip
