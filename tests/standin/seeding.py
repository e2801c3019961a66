"""Seeding of a database before the bot starts, by playing games through the services."""

import itertools
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot import cogs
from bot.cogs.channel.service import home
from bot.cogs.channel.storage import homes
from bot.cogs.play.service import dailies
from bot.core.service import Caller, calendar, guessing, keys
from bot.core.service.servers import joined
from bot.core.storage import Db, files, games, upgrading
from bot.engine import GAMES
from tests.standin import load, payloads
from tests.standin.process import DATABASE

_PLAYERS_YESTERDAY = 3
_interactions = itertools.count(1)


@contextmanager
def database(folder: Path) -> Iterator[Db]:
    """Create the database in `folder`, and yield a connection whose work is one transaction."""
    cogs.install()
    upgrading.migrate(folder / DATABASE)
    with files.opened(folder / DATABASE) as db:
        db.executescript("PRAGMA cache_size = -200000; BEGIN")
        keys.prepare(db, "")
        yield db
        db.commit()


def caller(player_id: int, ago: int = 0) -> Caller:
    """Return the player as the caller of a command that was sent `ago` seconds ago."""
    server, now = payloads.server_of(player_id), int(time.time()) - ago
    name = payloads.user(player_id)["global_name"]
    return Caller(player_id, name, server, payloads.channel_of(server), now, next(_interactions))


def miss(db: Db, player_id: int, game_id: int, misses: int, ago: int = 0) -> None:
    """Make that many wrong guesses in the game."""
    for word in load.misses(player_id, misses):
        guessing.guess(db, caller(player_id, ago), word, game_id)


def win(db: Db, player_id: int, game_id: int, misses: int, ago: int = 0) -> None:
    """Make that many wrong guesses in the game, and then guess its secret."""
    miss(db, player_id, game_id, misses, ago)
    game = games.get(db, game_id)
    assert game
    guessing.guess(db, caller(player_id, ago), game.secret, game_id)


def servers(folder: Path, count: int, *, recaps_due: bool = False, cards: bool = False) -> None:
    """Create servers that each have a home channel and a few winners of yesterday's dailies."""
    with database(folder) as db:
        for server in range(count):
            player_ids = load.players(_PLAYERS_YESTERDAY, server=server)
            owner = caller(player_ids[0], calendar.DAY if recaps_due else 0)
            joined(db, owner.place_id, welcome_channel_id=None)
            for player, mode in zip(player_ids, itertools.cycle(GAMES)):
                board = dailies.start(db, caller(player, calendar.DAY), mode)
                win(db, player, board.id, player % 3, calendar.DAY)
            homes.update(db, owner.place_id, cards=cards)
            home.set_recap(db, owner, owner.channel_id)
