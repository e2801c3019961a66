"""Games played straight through the services, before the bot starts."""

import itertools
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks import load
from benchmarks.standin import payloads
from benchmarks.standin.process import DATABASE
from bot.engine import GAMES
from bot.services import Caller, admin
from bot.services.common import calendar, keys
from bot.services.play import dailies, guessing
from bot.services.servers import joined
from bot.storage import Db, files, games, places

_PLAYERS_YESTERDAY = 3
_interactions = itertools.count(1)


@contextmanager
def database(folder: Path) -> Iterator[Db]:
    files.migrate(folder / DATABASE)
    with files.opened(folder / DATABASE) as db:
        db.executescript("PRAGMA cache_size = -200000; BEGIN")
        keys.prepare(db, "")
        yield db
        db.commit()


def caller(player_id: int, ago: int = 0) -> Caller:
    server, now = payloads.server_of(player_id), int(time.time()) - ago
    name = payloads.user(player_id)["global_name"]
    return Caller(player_id, name, server, payloads.channel_of(server), now, next(_interactions))


def miss(db: Db, player_id: int, game_id: int, misses: int, ago: int = 0) -> None:
    for word in load.misses(player_id, misses):
        guessing.guess(db, caller(player_id, ago), word, game_id)


def win(db: Db, player_id: int, game_id: int, misses: int, ago: int = 0) -> None:
    miss(db, player_id, game_id, misses, ago)
    game = games.get(db, game_id)
    assert game
    guessing.guess(db, caller(player_id, ago), game.secret, game_id)


def servers(folder: Path, count: int, *, owed_recaps: bool = False, cards: bool = False) -> None:
    """Each has a home channel, and a few players who won yesterday's dailies."""
    with database(folder) as db:
        for server in range(count):
            crowd = load.players(_PLAYERS_YESTERDAY, server=server)
            owner = caller(crowd[0], calendar.DAY if owed_recaps else 0)
            joined(db, owner.place_id, welcome_channel_id=None)
            for player, mode in zip(crowd, itertools.cycle(GAMES)):
                board = dailies.start(db, caller(player, calendar.DAY), mode)
                win(db, player, board.id, player % 3, calendar.DAY)
            places.update(db, owner.place_id, cards=cards)
            admin.set_recap(db, owner, owner.channel_id)
