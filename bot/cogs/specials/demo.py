from itertools import count
from random import Random

from bot.cogs.specials import tasks
from bot.cogs.specials.service import playing
from bot.core.kit import Bot
from bot.core.sample import SampleServer, sample_guess
from bot.core.service import guessing
from bot.core.storage import Db, games

_PLAYERS = 3


async def prepare(bot: Bot, server: SampleServer) -> None:
    await bot.db.write(_play, server)


def _play(db: Db, server: SampleServer) -> None:
    random, ids = Random(3), count(3 * 10**6)
    for player in server.players[:_PLAYERS]:
        caller = server.organiser._replace(id=player.id, name=player.name)
        try:
            board = playing.start(db, caller)
        except playing.Undealt as undealt:
            special = undealt.special
            board = playing.deal_and_start(
                db, caller, special, tasks.deal(special.kind, special.mode, undealt.seed)
            )
        while (game := games.get(db, board.id)) and not game.outcome:
            word = sample_guess(db, game, random)
            guessing.guess(db, caller._replace(interaction_id=next(ids)), word, game.id)
