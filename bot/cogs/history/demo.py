from bot.cogs.history.screens.memory import ResultsChannels
from bot.cogs.history.service import recording
from bot.core.kit import Bot
from bot.core.sample import SampleServer


async def prepare(bot: Bot, server: SampleServer) -> None:
    await bot.db.write(recording.choose_channel, server.organiser, server.results_channel_id)
    bot.memory(ResultsChannels)[server.organiser.place_id] = server.results_channel_id
