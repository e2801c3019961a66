"""Reminders: a direct message, for those who ask, on days when they haven't played yet."""

from bot.cogs.channel.screens.cards import CARD_PARTS
from bot.cogs.menus.render.instructions import OWN_COMMANDS
from bot.cogs.reminders import codes, screens, service
from bot.core.kit.bot import OUTBOX_HANDLERS, OutboxHandler
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.seams import Feature
from bot.core.service.listeners import ACCOUNT_CHANGED, GAME_CHANGED, SETTINGS_CHANGED
from bot.core.service.personal_data import PERSONAL_DATA
from bot.messages import N_

FEATURE = Feature(
    GAME_CHANGED.plus(service.on_game_change),
    SETTINGS_CHANGED.plus(service.follow_zone),
    ACCOUNT_CHANGED.plus(service.on_account_changed),
    JOB_HANDLERS.plus({codes.SEND_REMINDER: JobHandler(service.send_step, "hourly")}),
    OUTBOX_HANDLERS.plus({
        codes.REMINDER: OutboxHandler(screens.deliver),
        codes.REMINDER_TEST: OutboxHandler(screens.deliver),
    }),
    CARD_PARTS.plus(screens.on_card),
    OWN_COMMANDS.plus(N_("`/remind` a DM on days when you haven't played")),
    PERSONAL_DATA.plus(service.ReminderData("reminders")),
)  # fmt: skip
