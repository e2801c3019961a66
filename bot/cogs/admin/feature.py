"""A server's own settings, and its status. Later features add to both screens."""

from bot.cogs.admin import codes
from bot.cogs.admin.render.settings import FAILED_POSTS, FailedPost, dailies_logged, locale_logged
from bot.cogs.admin.screens.settings import SETTINGS, on_settings
from bot.cogs.admin.screens.status import TROUBLES, invitation_troubles
from bot.core.codes import CONTEST
from bot.core.render.notices import LOG_LINES
from bot.core.seams import Feature
from bot.messages import N_

FEATURE = Feature(
    SETTINGS.plus(on_settings),
    TROUBLES.plus(invitation_troubles),
    FAILED_POSTS.plus({CONTEST: FailedPost(N_("A game's message couldn't be updated: {cause}"))}),
    LOG_LINES.plus({
        codes.ZONE: N_("{actor} set the time zone to `{zone}`"),
        codes.CHEATS_ON: N_("{actor} turned the cheat code on for dailies and races"),
        codes.CHEATS_OFF: N_("{actor} turned the cheat code off for dailies and races"),
        codes.LANGUAGE: N_("{actor} set the language of the words to {language}"),
        codes.LOCALE: locale_logged,
        codes.DAILIES: dailies_logged,
    }),
)  # fmt: skip
