"""The sample friends in the demo's group chat, who take up whatever the visitor starts."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random

from bot.cogs.duels.service import invitations
from bot.core.codes import ContestState
from bot.core.kit import Bot
from bot.core.sample import SampleServer, sample_guess
from bot.core.service import Caller, guessing
from bot.core.service.contests import lifecycle
from bot.core.storage import Db, contests, games
from bot.core.storage.contests import Contest
from bot.errors import Refusal

_THINKING = 5  # seconds


async def prepare(bot: Bot, server: SampleServer) -> Callable[[Db, float], None]:
    chat_id, chance, ids = server.group_chat_id, Random(), count(3 * 10**6)
    next_turn = 0.0

    def take_turns(db: Db, now: float) -> None:
        nonlocal next_turn
        if now < next_turn:
            return
        next_turn = now + _THINKING
        for contest in contests.live(db, chat_id):
            invited = [each for each in server.players if each.id == contest.guest_id]
            friend = invited[0] if invited else server.players[0]
            caller = Caller(*friend, chat_id, chat_id, now, next(ids), answers_only=True)
            with suppress(Refusal):  # It may not be their game, or their turn.
                _play(db, caller, contest, chance)

    return take_turns


def _play(db: Db, caller: Caller, contest: Contest, chance: Random) -> None:
    if contest.state == ContestState.INVITED:
        invitations.accept(db, caller, contest.id)
        return
    game = lifecycle.enter(db, caller, contest)
    is_theirs = not game.shared or games.movers(db, game)[-1:] not in ([], [caller.id])
    if is_theirs and not game.outcome:
        guessing.guess(db, caller, sample_guess(db, game, chance), game.id)
