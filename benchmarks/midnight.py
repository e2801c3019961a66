"""Players' waits while the day ends in every server at once, and whether each gets one recap."""

from collections.abc import AsyncIterator
from functools import partial

from benchmarks import workload
from benchmarks.probe import TIMED_CINCO, LatencyProbe
from benchmarks.table import Row
from tests.standin import midnight
from tests.standin.server import stand_in


async def rows(servers: int = workload.SERVERS) -> AsyncIterator[Row]:
    with workload.temp_folder() as folder:
        async with (
            stand_in(servers) as discord,
            midnight.waiting(discord, folder, TIMED_CINCO) as bot,
        ):
            probe = LatencyProbe(discord, bot, server=0)
            await probe.start_games()
            end_the_day = partial(midnight.end_the_day, discord, folder, bot)
            waits = await probe.measure_during(f"Midnight in {servers:,} servers", end_the_day)
    for row in waits:
        yield row
    result = midnight.result(discord)
    posted = f"{result.posted_once:,}; {result.repeats} sent again"
    met = (result.posted_once, result.repeats) == (servers, 0)
    yield Row("Recaps posted once", posted, f"{servers:,}; 0", met)
    pictures = sum("attachment://" in str(post) for post in discord.channels.messages.values())
    yield Row("Recaps with a picture", f"{pictures:,}")
    refused = f"{result.refused}; at most {result.peak} requests a second"
    yield Row("Replies of 429", refused, "0", not result.refused)
