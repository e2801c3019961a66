"""Every main screen of a busy server, as Chromium draws it at the width of a phone."""

from collections.abc import Sequence

from tests.phone import contests, learning, players, staff, weeks
from tests.phone.camera import Camera, Shot
from tests.phone.server import busy_server

TOURS = {
    "players": players.tour,
    "weeks": weeks.tour,
    "learning": learning.tour,
    "contests": contests.tour,
    "staff": staff.tour,
}


async def shots(locale: str, tours: Sequence[str] = tuple(TOURS)) -> list[Shot]:
    async with busy_server(locale) as server:
        camera = Camera(server.world)
        for name in tours:
            await TOURS[name](server, camera.keep)
        return await camera.develop()
