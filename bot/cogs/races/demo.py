import random
from collections.abc import Callable
from itertools import count

from bot.cogs.races import codes, storage
from bot.cogs.races.service import lobby, rounds
from bot.core.kit import Bot
from bot.core.sample import SampleServer, sample_guess
from bot.core.service import Caller, Player, guessing
from bot.core.storage import Db, contests, games
from bot.core.storage.contests import Contest

# These are the shortest and longest waits, in seconds.
_JOINING = (1, 6)
_THINKING = (8, 20)
_HURRYING = (1, 3)  # once the visitor has finished, so that they aren't kept waiting


async def prepare(bot: Bot, server: SampleServer) -> Callable[[Db, float], None]:
    return SampleRacers(server.organiser.place_id, server.players).act


class SampleRacers:
    def __init__(self, place_id: int, players: list[Player]) -> None:
        self._place_id, self._players = place_id, players
        self._random, self._ids = random.Random(), count(10**6)
        self._waits: dict[tuple[int, int], tuple[float, float]] = {}  # by contest and player

    def act(self, db: Db, now: float) -> None:
        """Have each sample player whose time has come join a lobby, or make a guess."""
        for race in contests.live(db, self._place_id):
            if race.kind != codes.RACE:
                continue
            joined = {racer.player_id for racer in storage.racers(db, race.id)}
            for player in self._players:
                caller = Caller(*player, race.place_id, race.channel_id, now, next(self._ids))
                if player.id not in joined and self._is_due(race, caller, _JOINING):
                    lobby.join(db, caller, race.id)
                elif live := rounds.live(db, race.id):
                    self._play(db, live, caller)

    def _play(self, db: Db, live: Contest, caller: Caller) -> None:
        played = {game.player_id: game for game in games.of_contest(db, live.id)}
        game = played.get(caller.id)
        sample_ids = {player.id for player in self._players}
        hurry = all(each.outcome for id_, each in played.items() if id_ not in sample_ids)
        span = _HURRYING if hurry else _THINKING
        if game and game.is_open(caller.now) and self._is_due(live, caller, span):
            guessing.guess(db, caller, sample_guess(db, game, self._random), game.id)

    def _is_due(self, contest: Contest, caller: Caller, span: tuple[int, int]) -> bool:
        """Return whether a player has waited long enough, and if so begin their next wait."""
        key, (shortest, longest) = (contest.id, caller.id), span
        since, patience = self._waits.setdefault(key, (caller.timestamp, self._random.random()))
        is_due = caller.timestamp >= since + shortest + patience * (longest - shortest)
        if is_due:
            del self._waits[key]
        return is_due
