"""A different special each week, which is the same for everyone in a place."""

from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.badges.service.table import BADGES
from bot.cogs.channel.screens.cards import CARD_PARTS
from bot.cogs.menus.screens.home import MENU_PARTS
from bot.cogs.play.screens.sharing import SHARE_PARTS
from bot.cogs.specials import codes, render, screens
from bot.cogs.specials.service import playing, standings
from bot.core.render.looks import LOOKS
from bot.core.render.notices import LOG_LINES
from bot.core.screens.board import CONTROLS
from bot.core.seams import Feature
from bot.core.service.games.boards import FINISH_NEWS
from bot.core.service.listeners import GAME_CHANGED, RESTORED
from bot.core.service.personal_data import PERSONAL_DATA, PersonalData
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.SPECIAL: playing.SpecialRules()}),
    LOOKS.plus({codes.SPECIAL: render.SpecialLook()}),
    CONTROLS.plus({codes.SPECIAL: screens.SpecialControls()}),
    GAME_CHANGED.plus(playing.on_game_change),
    RESTORED.plus(playing.on_restored),
    FINISH_NEWS.plus(standings.placing),
    CARD_PARTS.plus(screens.on_card, order=-1),
    MENU_PARTS.plus(screens.on_menu),
    SHARE_PARTS.plus(screens.on_share),
    SETTINGS.plus(screens.on_settings),
    BADGES.plus(*playing.SPECIAL_BADGES),
    LOG_LINES.plus({
        codes.SPECIALS_ON: N_("{actor} turned the weekly special on"),
        codes.SPECIALS_OFF: N_("{actor} turned the weekly special off"),
    }),
    PERSONAL_DATA.plus(PersonalData("special_games", "special_scores")),
)  # fmt: skip
