from collections.abc import Iterable, Iterator

import discord

from bot.cogs.history.readers.messages import OFFICIAL_APP_ID, ChatMessage
from bot.cogs.history.readers.results import ResultCollector
from bot.cogs.history.service import recording
from bot.core.kit import Bot
from bot.core.render import text
from bot.core.screens import chat_access


def as_chat(message: discord.Message) -> tuple[ChatMessage, discord.User | discord.Member]:
    """Return a message's text, and the person whose results it would be.

    What the official app posts for someone's /share is theirs.
    """
    shown = list(_text_displays(message.components))
    said = text.lines(message.content, *shown)
    if message.author.id == OFFICIAL_APP_ID and shown and message.interaction_metadata:
        player = message.interaction_metadata.user
        return ChatMessage(player.id, said, message.created_at), player
    by_bot = not chat_access.is_from_person(message)
    return ChatMessage(message.author.id, said, message.created_at, by_bot), message.author


def _text_displays(components: Iterable[discord.Component]) -> Iterator[str]:
    """Yield the text of a message that is made of components, and so has no content."""
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        elif isinstance(component, discord.Container | discord.SectionComponent):
            yield from _text_displays(component.children)


async def collect(bot: Bot, place_id: int, message: discord.Message) -> ResultCollector:
    """Return the results in one message, read just as an import reads them."""
    collector = ResultCollector(*await bot.db.read(recording.terms, place_id, bot.clock.now()))
    chat, author = as_chat(message)
    for person in (author, *message.mentions):
        collector.add_person(person.id, person.display_name)
    collector.read_message(chat)
    return collector
