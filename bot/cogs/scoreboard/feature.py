"""The day's scoreboard of the games that a server plays elsewhere, and its line on the card."""

from bot.cogs.channel.screens.cards import CARD_PARTS
from bot.cogs.channel.service.cards import CARD_OCCASIONS
from bot.cogs.scoreboard import screens, service
from bot.cogs.standings.screens.leaderboards import LEADERBOARD_PARTS
from bot.core.seams import Feature

FEATURE = Feature(
    CARD_PARTS.plus(screens.on_card),
    LEADERBOARD_PARTS.plus(screens.on_leaderboard),
    CARD_OCCASIONS.plus(service.was_played),
)
