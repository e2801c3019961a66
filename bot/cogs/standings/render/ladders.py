from abc import ABC, abstractmethod

from bot.cogs.standings.service.ladders import REPORTED_GAMES, ReportedGame
from bot.cogs.standings.service.leaderboards import MINIMUM_GAMES, RankedRow, Ranking
from bot.core.render import results
from bot.core.seams import KeyedSeam
from bot.engine import MODES, Mode
from bot.messages import N_, _


class LadderLook(ABC):
    name: str  # in the menu
    title: str
    minimum = 0  # With a lower qualifying count, a player gets no medal.
    shows_wins = True
    period: str | None = None  # what it covers, if that is none of the usual periods

    def heading(self, mode: Mode | ReportedGame) -> str:
        return _(self.title, game=mode.name)

    def figure(self, row: RankedRow) -> str:
        """Render the number that a row is ranked by, and any progress towards the minimum."""
        return results.points(int(row.standing.figure))

    @abstractmethod
    def scoring(self, ranking: Ranking) -> str: ...


class DailyLadderLook(LadderLook):
    name, title = N_("Daily points"), N_("{game} daily points")

    def scoring(self, ranking: Ranking) -> str:
        return _(
            "Winning a daily gives you {cost} points, minus 1 for each guess. A win always"
            " gives at least 1.",
            cost=MODES[ranking.mode].loss_cost,
        )


class PracticeLadderLook(LadderLook):
    name, title, minimum = N_("Practice"), N_("{game} practice"), MINIMUM_GAMES

    def heading(self, mode: Mode | ReportedGame) -> str:
        is_reported = mode.key in REPORTED_GAMES
        return _("{game} averages", game=mode.name) if is_reported else super().heading(mode)

    def figure(self, row: RankedRow) -> str:
        games, short = (
            row.standing.qualifying_count,
            N_("{average:.2f} guesses ({games} of {needed} games)"),
        )
        line = short if games < self.minimum else N_("{average:.2f} guesses")
        return _(line, average=row.standing.figure, games=games, needed=self.minimum)

    def scoring(self, ranking: Ranking) -> str:
        cost = MODES[ranking.mode].loss_cost
        return _(
            "Average guesses per game; lower is better. A loss counts as {loss}, a win"
            " as {win} at most. Players with fewer than {needed} games are listed last.",
            loss=cost,
            win=cost - 1,
            needed=self.minimum,
        )


LADDER_LOOKS: KeyedSeam[LadderLook] = KeyedSeam()
