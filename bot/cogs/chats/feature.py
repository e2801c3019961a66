"""Playing where the bot can only answer, as in a group chat, and in a DM with the bot."""

from bot.cogs.chats import codes
from bot.cogs.chats.screens import cards, news, places
from bot.cogs.menus.screens.home import MENU_PARTS
from bot.cogs.play.screens.sharing import SHARE_PARTS
from bot.core.kit.reply import AFTER_REPLY
from bot.core.screens.refreshing import LIVE_REPLIES
from bot.core.seams import Feature

FEATURE = Feature(
    LIVE_REPLIES.plus({codes.CARD: cards.live_reply}),
    MENU_PARTS.plus(cards.on_menu, places.on_menu),
    SHARE_PARTS.plus(news.on_share),
    AFTER_REPLY.plus(news.tell_of_contest),
)
