from bot.cogs.tournaments.service import organising
from bot.cogs.tournaments.service.organising import TournamentOptions
from bot.core.kit import Bot
from bot.core.sample import SampleServer
from bot.core.service.calendar import DAY

_CREATED = 5  # days ago, so that it is under way and has days to drop


async def prepare(bot: Bot, server: SampleServer) -> None:
    organiser = server.organiser._replace(timestamp=server.organiser.now - _CREATED * DAY)
    await bot.db.write(
        organising.create, organiser, TournamentOptions("Sample Cup", best=3, game="cinco")
    )
