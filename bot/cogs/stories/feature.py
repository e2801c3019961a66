"""The story of last week, which Monday's card opens."""

from bot.cogs.channel.screens.cards import CARD_PARTS
from bot.cogs.stories import screens
from bot.core.seams import Feature

FEATURE = Feature(
    CARD_PARTS.plus(screens.on_first_card, order=-2), CARD_PARTS.plus(screens.on_card, order=2)
)
