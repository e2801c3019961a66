"""Solo games: practice, today's dailies and past ones, with notes and sharing."""

from bot.cogs.play import codes, render
from bot.cogs.play.codes import GameKind
from bot.cogs.play.screens import buttons
from bot.cogs.play.service import dailies, rules
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.looks import LOOKS
from bot.core.screens.board import BOARD_BUTTONS
from bot.core.screens.failures import WAYS_TO_START
from bot.core.seams import Feature
from bot.core.service.games.boards import FINISH_NEWS
from bot.core.service.listeners import GAME_CHANGED, RESTORED, SETTINGS_CHANGED
from bot.core.service.rules import RULES

FEATURE = Feature(
    RULES.plus({
        GameKind.PRACTICE: rules.PracticeRules(),
        GameKind.DAILY: rules.DailyRules(),
        GameKind.ARCHIVE: rules.ArchiveRules(),
    }),
    LOOKS.plus({
        GameKind.PRACTICE: render.PracticeLook(),
        GameKind.DAILY: render.DailyLook(),
        GameKind.ARCHIVE: render.ArchiveLook(),
    }),
    JOB_HANDLERS.plus({codes.END_DAILY: JobHandler(dailies.end_step, "hourly")}),
    GAME_CHANGED.plus(dailies.on_game_change),
    SETTINGS_CHANGED.plus(dailies.follow_zone),
    RESTORED.plus(dailies.on_restored),
    FINISH_NEWS.plus(dailies.unplayed),
    BOARD_BUTTONS.plus(buttons.on_board),
    WAYS_TO_START.plus(buttons.start_buttons),
)  # fmt: skip
