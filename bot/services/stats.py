"""One player's record in one game."""

from collections import Counter
from dataclasses import dataclass

from bot.engine import MODES, Mode
from bot.services import Caller, Player, calendar, dailies, scoring
from bot.storage import Db, games, places, players, standings
from bot.storage.games import Outcome
from bot.storage.standings import Standing


@dataclass(frozen=True, slots=True)
class Stats:
    player: Player
    mode: Mode
    theme: str | None  # the viewer's
    played: int
    ranked: int
    cheated: int
    wins: dict[int, int]  # ranked wins, by number of guesses
    streak: int
    best_streak: int
    duels: Standing | None

    @property
    def win_rate(self) -> float:
        return sum(self.wins.values()) / self.ranked if self.ranked else 0

    @property
    def average(self) -> float | None:
        total = sum(guesses * count for guesses, count in self.wins.items())
        return total / sum(self.wins.values()) if self.wins else None


def stats(db: Db, caller: Caller, player: Player, mode: str | None) -> Stats:
    """Without a mode, that of the game they finished last."""
    place = places.get(db, caller.place_id)
    if mode is None:
        last = games.last_finished(db, place.id, player.id)
        mode = last.mode if last else dailies.GAMES[0]
    totals = standings.totals(db, place.id, player.id, mode)
    wins: Counter[int] = Counter()
    for total in totals:
        if total.ranked and total.outcome == Outcome.WON:
            wins[total.turns] += total.games
    streaks = scoring.current_streaks(db, place.id, mode, calendar.today(place, caller.now))
    return Stats(
        player=player,
        mode=MODES[mode],
        theme=players.theme(db, caller.id),
        played=sum(total.games for total in totals),
        ranked=sum(total.games for total in totals if total.ranked),
        cheated=sum(total.games for total in totals if total.cheated),
        wins=dict(wins),
        streak=standings.figure(db, place.id, streaks, player.id),
        best_streak=max((total.best_streak for total in totals), default=0),
        duels=standings.of_player(db, place.id, standings.duels(mode), player.id),
    )
