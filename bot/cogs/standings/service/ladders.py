from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Protocol

from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage
from bot.cogs.standings.storage import OutcomeCount, RankingQuery
from bot.core.seams import KeyedSeam
from bot.core.storage import Db
from bot.core.storage.players import Member
from bot.engine import GAMES, MODES, USUAL_LENGTH, Mode


class Ladder(ABC):
    follows_dailies = False  # whether an overview has it only for the server's own dailies
    has_periods = True
    runs_on = False  # whether today's leaderboard is how things stand now, and so comes first

    @abstractmethod
    def source(self, mode: str, period: str, ordinal: int, today: int) -> RankingQuery: ...

    def modes_played(self, db: Db, place_id: int) -> list[str]:
        return []

    def is_for(self, mode: Mode) -> bool:
        return mode.base in GAMES and mode.length == USUAL_LENGTH

    def is_recounting(self, db: Db, place_id: int) -> bool:
        return False


class DailyLadder(Ladder):
    follows_dailies = True

    def source(self, mode: str, period: str, ordinal: int, today: int) -> RankingQuery:
        return storage.daily_points(mode, period, ordinal)

    def modes_played(self, db: Db, place_id: int) -> list[str]:
        return storage.modes_ranked(db, place_id, GameKind.DAILY)


class PracticeLadder(Ladder):
    def source(self, mode: str, period: str, ordinal: int, today: int) -> RankingQuery:
        return storage.practice(mode, period, ordinal, MODES[mode].loss_cost)

    def modes_played(self, db: Db, place_id: int) -> list[str]:
        return storage.modes_ranked(db, place_id, GameKind.PRACTICE)

    def is_for(self, mode: Mode) -> bool:
        return not mode.evasive


class ReportedGame(Protocol):
    """A game that is played elsewhere, or several together. Its results have no seasons."""

    key: str
    ladders: Collection[str]
    limit: int | None  # on its scores, if a chart should show them all
    gives_counts: bool
    has_podium: bool  # on Monday's card

    @property
    def name(self) -> str: ...

    def source(self, ladder: str, period: str, ordinal: int, today: int) -> RankingQuery: ...

    def any_in(self, db: Db, place_id: int) -> bool: ...

    def outcomes(self, db: Db, member: Member) -> list[OutcomeCount]: ...

    def scoring(self, ladder: str) -> str | None:
        """Say how a ladder ranks, if that differs from our own games."""

    def average(self, mean: float) -> str:
        """Render a mean score, with its unit."""

    def chart_title(self) -> str | None:
        """Return the title for a chart of its scores, or None if they are too many to chart."""


def game_of(key: str) -> Mode | ReportedGame:
    return REPORTED_GAMES[key] if key in REPORTED_GAMES else MODES[key]


LADDERS: KeyedSeam[Ladder] = KeyedSeam()
REPORTED_GAMES: KeyedSeam[ReportedGame] = KeyedSeam()  # by mode


def in_order() -> list[str]:
    return sorted(LADDERS, key=lambda code: not LADDERS[code].follows_dailies)
