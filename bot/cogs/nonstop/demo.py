from collections.abc import Callable
from itertools import count
from random import Random

from bot.cogs.nonstop import storage
from bot.cogs.nonstop.screens.boards import MessagesBelow
from bot.cogs.nonstop.service import channels
from bot.core.kit import Bot
from bot.core.sample import SampleServer, sample_guess
from bot.core.service import Caller, guessing
from bot.core.storage import Db

_THINKING = 6  # seconds


async def prepare(bot: Bot, server: SampleServer) -> Callable[[Db, float], None]:
    place_id, channel_id = server.organiser.place_id, server.spare_channel_id
    await bot.db.write(channels.start, server.organiser, channel_id, None)
    bot.memory(MessagesBelow)[channel_id] = 0
    random, ids = Random(), count(2 * 10**6)
    sample_ids = {player.id for player in server.players}

    def take_a_turn(db: Db, now: float) -> None:
        """Open each word and answer each of the visitor's guesses, so that they miss nothing."""
        game = storage.newest_game(db, channel_id)
        if game is None or game.outcome:
            return
        mover_id, moved_at = storage.last_move(db, game) or (None, game.started_ms / 1000)
        if mover_id not in sample_ids and now >= moved_at + _THINKING:
            caller = Caller(*random.choice(server.players), place_id, channel_id, now, next(ids))
            guessing.guess(db, caller, sample_guess(db, game, random), game.id)

    return take_a_turn
