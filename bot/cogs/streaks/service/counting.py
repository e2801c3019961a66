"""The rules of streaks and freezes, as plain functions of a player's dailies."""

from itertools import count, islice
from typing import NamedTuple

from bot.cogs.streaks import storage
from bot.cogs.streaks.storage import FinishedDaily, Streak, StreakKey
from bot.core.storage import Db, forgiven_days

WINS_FOR_A_FREEZE = 7
MAX_FREEZES = 3


class StreakCounter(NamedTuple):
    optional_days: set[int]  # missing one breaks no streak, and costs no freeze
    carried: Streak | None = None  # from an import

    def after(self, streak: Streak, daily: FinishedDaily) -> Streak:
        """Return a streak as it stands once the player's next daily has been finished."""
        _day, length, freezes = self.until(streak, daily.day - 1)
        if not daily.won:
            return Streak(daily.day, 0, freezes)
        if (length + 1) % WINS_FOR_A_FREEZE == 0 and not daily.before_freezes:
            freezes = min(MAX_FREEZES, freezes + 1)
        return self.until(Streak(daily.day, length + 1, freezes), daily.day)

    def until(self, streak: Streak, day: int) -> Streak:
        """Return a streak as it stands at the end of a day, if no daily is finished till then."""
        if self.carried and streak.day <= self.carried.day <= day:
            streak = self._miss_days(streak, self.carried.day)
            streak = streak._replace(length=max(streak.length, self.carried.length))
        return self._miss_days(streak, day)

    def last_chance(self, streak: Streak) -> int:
        """Return the last day on which a win still continues a streak."""
        required = (day for day in count(streak.day + 1) if day not in self.optional_days)
        return next(islice(required, streak.freezes, None))

    def _miss_days(self, streak: Streak, last_day: int) -> Streak:
        days = range(streak.day + 1, last_day + 1)
        missed = len(days) - sum(day in days for day in self.optional_days)
        if not streak.length:  # there is nothing for a freeze to save
            return streak._replace(day=last_day)
        if missed > streak.freezes:
            return Streak(last_day)
        return Streak(last_day, streak.length, streak.freezes - missed)


def counter_for(db: Db, key: StreakKey, since: Streak, until: int) -> StreakCounter:
    """Return the counter that moves a player's streak on from how it stood, up to some day."""
    optional = forgiven_days.optional_days(db, *key, after=since.day)
    optional |= storage.unranked_days(db, key, after=since.day)
    optional |= storage.unfinished_days(db, key, before=until)  # They haven't been missed yet.
    return StreakCounter(optional, storage.carried(db, *key))
