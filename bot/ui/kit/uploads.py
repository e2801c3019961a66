"""Files that people attach."""

import discord

from bot.errors import Refusal


async def read(file: discord.Attachment, name: str) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal("I couldn't download {name}. Try attaching it again.", name=name) from error
