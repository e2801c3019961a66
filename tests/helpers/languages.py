"""Setting a server's language, and reading the mode of a player's game."""

import pytest

from bot.cogs.channel.service import home as settings
from bot.cogs.channel.service.home import Setup

without_tile_uploads = pytest.mark.usefixtures("no_uploads")


def mode_of(person):
    return person.world.sql("SELECT mode FROM games WHERE id = ?", person.game_id)[0][0]


async def set_language(world, code):
    setup = Setup(world.channel.id, None, language=code)
    await world.write(lambda db: settings.set_up(db, world.caller(1, "Ada"), setup))
