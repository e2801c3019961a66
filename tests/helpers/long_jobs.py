"""Long histories, and running stepwise work to its end."""

from bot.cogs.play.service import practice
from bot.cogs.play.service.practice import GameOptions


def finish(steps):
    """The result of a read in steps, and how many it took."""
    for taken in range(1, 1000):
        try:
            next(steps)
        except StopIteration as end:
            return end.value, taken
    raise AssertionError("It never ended")


def practise(server, player_id, times):
    ids = []
    for _ in range(times):
        ids.append(practice.start(server.db, server.caller(player_id), GameOptions("wordle")).id)
        server.win(player_id, ids[-1])
    return ids
