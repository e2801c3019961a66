"""Results of daily games played elsewhere: imported, or recorded as they are posted."""

from bot.cogs.admin.screens.access import ACCESS_CHANGED
from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.admin.screens.status import TROUBLES
from bot.cogs.history import codes
from bot.cogs.history.readers.games import GAMES
from bot.cogs.history.render.games import AllRound, OneGame
from bot.cogs.history.screens import channel_reading, imports, recording, results
from bot.cogs.history.service import carrying, importing, placing, standings
from bot.cogs.history.service.recording import catch_up
from bot.cogs.menus.render.instructions import OWN_COMMANDS
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.cogs.standings.service.ladders import REPORTED_GAMES
from bot.cogs.standings.service.stats import DAILY_RECORDS
from bot.core.kit.bot import OUTBOX_HANDLERS
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.notices import LOG_LINES
from bot.core.screens.posts import reaction
from bot.core.seams import Feature
from bot.core.service.listeners import OUTAGE_ENDED
from bot.core.service.personal_data import PERSONAL_DATA
from bot.messages import N_

FEATURE = Feature(
    OWN_COMMANDS.plus(N_("`Apps → Record Wordle result` on a daily game's shared result")),
    JOB_HANDLERS.plus({
        codes.APPLY_IMPORT: JobHandler(importing.apply_step, "long"),
        codes.CARRY_STREAKS: JobHandler(carrying.carry_step, "long"),
        codes.READ_HISTORY: JobHandler(channel_reading.read_step, "history"),
        codes.CATCH_UP_RESULTS: JobHandler(recording.catch_up_step, "results"),
        codes.PLACE_DAY: JobHandler(placing.place_step, "placings"),
    }),
    OUTBOX_HANDLERS.plus({
        codes.REACT_RECORDED: reaction("✅"),
        codes.REACT_PASSED_OVER: reaction("❓"),
        codes.UNDO_RECORDED: reaction("✅", remove=True),
        codes.UNDO_PASSED_OVER: reaction("❓", remove=True),
    }),
    OUTAGE_ENDED.plus(catch_up),
    REPORTED_GAMES.plus({codes.ALL_ROUND: AllRound()}),
    REPORTED_GAMES.plus({key: OneGame(game) for key, game in GAMES.items()}),
    DAILY_RECORDS.plus(standings.daily_record),
    STATS_PARTS.plus(results.on_stats, order=-1),
    ACCESS_CHANGED.plus(recording.on_access_changed),
    SETTINGS.plus(imports.on_settings),
    TROUBLES.plus(recording.troubles),
    LOG_LINES.plus({
        codes.IMPORTED: N_("{actor} imported results"),
        codes.IMPORT_UNDONE: N_("{actor} undid an import"),
        codes.CARRIED: N_("{actor} carried imported streaks over"),
        codes.CORRECTED: N_("{actor} corrected a result of {player}"),
        codes.RECORDING_ON: N_("{actor} had the results in <#{channel}> recorded"),
        codes.RECORDING_OFF: N_("{actor} stopped recording results"),
        codes.GAME_ON: N_("{actor} turned {name} results on"),
        codes.GAME_OFF: N_("{actor} turned {name} results off"),
        codes.CATCH_UP_FAILED: N_(
            "I couldn't read what was posted in <#{channel}> while I was offline. "
            "`/admin import` can bring those results in"
        ),
    }),
    PERSONAL_DATA.plus(
        standings.ResultData(
            "import_entries", "reported_results", "reported_duplicates", "reported_totals",
            "reported_tallies", "reported_pastes",
        )
    ),
)  # fmt: skip
