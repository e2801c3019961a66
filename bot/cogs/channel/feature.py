"""A server's home channel: the daily card, recaps, podiums, champions and the morning ping."""

from bot.cogs.admin.render.settings import FAILED_POSTS, FailedPost
from bot.cogs.admin.screens.access import ACCESS_CHANGED
from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.admin.screens.status import TROUBLES
from bot.cogs.channel import codes
from bot.cogs.channel.screens import boards, setup
from bot.cogs.channel.screens import cards as card_screens
from bot.cogs.channel.screens import champions as champion_screens
from bot.cogs.channel.screens import mornings as morning_screens
from bot.cogs.channel.screens import recaps as recap_screens
from bot.cogs.channel.screens.cards import CARD_PARTS
from bot.cogs.channel.service import cards, champions, home, mornings, recaps, seasons
from bot.core.kit.bot import OUTBOX_HANDLERS, OutboxHandler
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.notices import LOG_LINES
from bot.core.screens.board import BOARD_BUTTONS
from bot.core.seams import Feature
from bot.core.service.listeners import (
    ACCOUNT_CHANGED,
    GAME_CHANGED,
    HIDING_CHANGED,
    SERVER_JOINED,
    SETTINGS_CHANGED,
    TODAY_CHANGED,
)
from bot.core.service.personal_data import PERSONAL_DATA
from bot.messages import N_

_ROLE_ADVICE = N_(
    "I can't give the champion's role. I need the Manage Roles permission, and my role must be"
    " above it."
)

FEATURE = Feature(
    JOB_HANDLERS.plus({
        codes.START_DAY: JobHandler(home.start_day_step, "hourly"),
        codes.MORNING_PING: JobHandler(mornings.ping_step, "hourly"),
    }),
    OUTBOX_HANDLERS.plus({
        codes.CARD: OutboxHandler(card_screens.deliver, pauses=4),
        codes.OLD_CARD: OutboxHandler(card_screens.deliver_old_card),
        codes.SEASON_FINAL: OutboxHandler(card_screens.deliver_final_table),
        codes.RECAP: OutboxHandler(recap_screens.deliver),
        codes.WELCOME: OutboxHandler(setup.deliver_welcome),
        codes.ROLE: OutboxHandler(champion_screens.deliver),
        codes.MORNING: OutboxHandler(morning_screens.deliver),
    }),
    GAME_CHANGED.plus(*(each.on_game_change for each in (recaps, cards, seasons, champions))),
    HIDING_CHANGED.plus(cards.on_hiding_changed),
    SERVER_JOINED.plus(home.on_server_joined),
    SETTINGS_CHANGED.plus(home.on_settings_changed),
    ACCOUNT_CHANGED.plus(home.on_account_changed),
    TODAY_CHANGED.plus(cards.refresh),
    CARD_PARTS.plus(card_screens.leaderboard_on_card),
    CARD_PARTS.plus(boards.on_card, order=1),
    CARD_PARTS.plus(morning_screens.on_card, order=1),
    BOARD_BUTTONS.plus(boards.on_board),
    SETTINGS.plus(setup.on_settings, order=-1),
    SETTINGS.plus(champion_screens.on_settings, morning_screens.on_settings),
    TROUBLES.plus(setup.troubles, champion_screens.troubles, morning_screens.troubles),
    ACCESS_CHANGED.plus(setup.on_access_changed, champion_screens.on_access_changed),
    FAILED_POSTS.plus({
        codes.CARD: FailedPost(N_("The daily card couldn't be posted: {cause}")),
        codes.RECAP: FailedPost(N_("The last recap wasn't posted: {cause}")),
        codes.MORNING: FailedPost(N_("The morning ping wasn't posted: {cause}")),
        codes.SEASON_FINAL: FailedPost(N_("The season's final leaderboard wasn't posted: {cause}")),
        codes.ROLE: FailedPost(
            N_("The champion's role couldn't be handed over: {cause}"), {50013: _ROLE_ADVICE}
        ),
    }),
    LOG_LINES.plus({
        codes.HOME: N_("{actor} made <#{channel}> the home channel"),
        codes.RECAPS_ON: N_("{actor} sent recaps to <#{channel}>"),
        codes.RECAPS_OFF: N_("{actor} turned recaps off"),
        codes.QUIET_ON: N_("{actor} kept public replies to the home channel"),
        codes.QUIET_OFF: N_("{actor} allowed public replies in every channel"),
        codes.CHAMPION_ON: N_("{actor} made <@&{role}> the champion's role"),
        codes.CHAMPION_OFF: N_("{actor} stopped the champion's role"),
        codes.MORNING_ON: N_("{actor} set a morning ping for <@&{role}> at {hour:02}:00"),
        codes.MORNING_OFF: N_("{actor} stopped the morning ping"),
    }),
    PERSONAL_DATA.plus(champions.ChampionData(by_hand=["champions"])),
)  # fmt: skip
