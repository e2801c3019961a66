"""Points, leaderboards, stats and seasons. Later features add ladders, and lines to the stats."""

from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.menus.render.instructions import OWN_COMMANDS
from bot.cogs.standings import codes
from bot.cogs.standings.render import boards
from bot.cogs.standings.render.ladders import LADDER_LOOKS, DailyLadderLook, PracticeLadderLook
from bot.cogs.standings.screens import seasons
from bot.cogs.standings.service import scoring
from bot.cogs.standings.service.ladders import LADDERS, DailyLadder, PracticeLadder
from bot.cogs.standings.service.privacy import TallyData
from bot.core.render.board import ENDING_LINES, SCORES
from bot.core.render.notices import LOG_LINES
from bot.core.seams import Feature
from bot.core.service.games.boards import FINISH_NEWS
from bot.core.service.listeners import GAME_CHANGED
from bot.core.service.personal_data import PERSONAL_DATA
from bot.messages import N_

FEATURE = Feature(
    GAME_CHANGED.plus(scoring.on_game_change),
    LADDERS.plus({codes.DAILY: DailyLadder(), codes.PRACTICE: PracticeLadder()}),
    LADDER_LOOKS.plus({codes.DAILY: DailyLadderLook(), codes.PRACTICE: PracticeLadderLook()}),
    FINISH_NEWS.plus(scoring.placing),
    SCORES.plus(boards.points),
    ENDING_LINES.plus(boards.placing),
    SETTINGS.plus(seasons.on_settings),
    OWN_COMMANDS.plus(N_("`/stats` `/leaderboard` streaks, badges and tournaments"), order=-1),
    LOG_LINES.plus({codes.SEASON: N_("{actor} started season {season}")}),
    PERSONAL_DATA.plus(TallyData("tallies")),
)
