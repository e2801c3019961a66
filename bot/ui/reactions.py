"""This module adds the reactions that answer ordinary messages."""

import discord

from bot.enums import OutboxKind
from bot.services import posts
from bot.services.outbox import OutboxEntry
from bot.ui.kit import Bot
from bot.ui.posts import message_of

EMOJIS: dict[str, str] = {
    OutboxKind.REACT_WAIT: "⏳",
    OutboxKind.REACT_REFUSED: "❓",
    OutboxKind.REACT_RECORDED: "✅",
}


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    if post := await bot.db.read(posts.get, entry.subject_id):
        try:
            await message_of(bot, post).add_reaction(EMOJIS[entry.kind])
        except discord.HTTPException as error:
            # The message may have been deleted, or its author may have blocked the bot.
            if error.status not in (400, 403, 404):
                raise
        await bot.db.write(posts.delete, post)
