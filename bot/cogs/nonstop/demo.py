from bot.cogs.nonstop.screens.boards import MessagesBelow
from bot.cogs.nonstop.service import channels
from bot.core.kit import Bot
from bot.core.sample import SampleServer


async def prepare(bot: Bot, server: SampleServer) -> None:
    await bot.db.write(channels.start, server.organiser, server.spare_channel_id, None)
    bot.memory(MessagesBelow)[server.spare_channel_id] = 0
