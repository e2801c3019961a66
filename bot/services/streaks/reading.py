"""This module reads how a player's streak stands, and what a daily did to it."""

from typing import NamedTuple

from bot.services.streaks.counting import counter_for
from bot.storage import Db, streaks
from bot.storage.games import GameRow
from bot.storage.streaks import FinishedDaily, Streak, StreakKey


class CurrentStreak(NamedTuple):
    length: int = 0
    freezes: int = 0
    today_is_optional: bool = False


class FreezeNews(NamedTuple):
    """This class says what became of a player's freezes between their last daily and a win."""

    held: int
    earned: bool
    spent: int
    ran_out: bool  # they were too few, and the old streak ended


def current(db: Db, place_id: int, player_id: int, mode: str, today: int) -> CurrentStreak:
    key = StreakKey(place_id, player_id, mode)
    return _as_of_today(db, key, streaks.latest(db, key), today)


def of_player(db: Db, place_id: int, player_id: int, today: int) -> dict[str, CurrentStreak]:
    """Return a player's streak in each daily that they have ever finished, by its mode."""
    modes = streaks.lengths(db, place_id, player_id)
    return {mode: current(db, place_id, player_id, mode, today) for mode in modes}


def if_voided(db: Db, game: GameRow, today: int) -> CurrentStreak:
    """Return the streak that a daily's player would have if it were voided."""
    key, day = streaks.key_of(game), game.number or 0
    streak = streaks.before(db, key, day)
    counter = counter_for(db, key, streak)
    streak = counter.after(streak, FinishedDaily(game.id, False, False, Streak(day)))
    for daily in streaks.dailies_from(db, key, day + 1):
        streak = counter.after(streak, daily)
    return _as_of_today(db, key, streak, today)


def freeze_news(db: Db, win: GameRow) -> FreezeNews:
    key, day = streaks.key_of(win), win.number or 0
    last = streaks.before(db, key, day)
    counter = counter_for(db, key, last)
    waiting = counter.until(last, day - 1)
    [daily] = streaks.dailies_from(db, key, day, 1)
    held, spent = daily.stored.freezes, last.freezes - waiting.freezes
    return FreezeNews(held, held > waiting.freezes, spent, spent > 0 and not waiting.length)


def _as_of_today(db: Db, key: StreakKey, last: Streak, today: int) -> CurrentStreak:
    counter = counter_for(db, key, last)
    # A daily that can still be finished hasn't been missed yet.
    counter.optional_days.update(streaks.unfinished_days(db, key, before=today))
    streak = counter.until(last, max(last.day, today - 1))
    return CurrentStreak(streak.length, streak.freezes, today in counter.optional_days)
