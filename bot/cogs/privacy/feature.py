"""Handing a player their data, and deleting it. Each feature declares what it keeps."""

from bot.cogs.menus.render.instructions import OWN_COMMANDS
from bot.cogs.privacy import codes
from bot.cogs.privacy.service import deleting
from bot.core.kit.limiter import OPEN_TO_BLOCKED
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.seams import Feature
from bot.core.service.listeners import STARTING
from bot.core.service.personal_data import PERSONAL_DATA, PersonalData
from bot.messages import N_

# The core's tables. The last two stay, because deleting undoes no sanction.
_BY_HAND = (
    "preferences",
    "games",
    "moves",
    "guessers",
    "notes",
    "contests",
    "exclusions",
    "mod_log",
)

FEATURE = Feature(
    JOB_HANDLERS.plus({codes.ERASE_PLAYER: JobHandler(deleting.erase_step, "long")}),
    STARTING.plus(deleting.on_starting),
    OPEN_TO_BLOCKED.plus(
        "/mydata export", "/mydata delete", "my-data", "delete?", "delete", "keep"
    ),
    OWN_COMMANDS.plus(
        N_("`/mydata export` `/mydata delete` what I keep: your ID, display name and games"),
        order=1,
    ),
    PERSONAL_DATA.plus(PersonalData("members", "seen_boards", "dm_places", by_hand=_BY_HAND)),
)
