"""Reading what became of each of a player's last days."""

from bot.cogs.standings.service.stats import CALENDAR_WEEKS, DailyRecord, DayResult
from bot.cogs.streaks import storage
from bot.cogs.streaks.service import reading
from bot.cogs.streaks.service.counting import counter_for
from bot.cogs.streaks.storage import StreakKey
from bot.core.service import calendar
from bot.core.storage import Db
from bot.core.storage.players import Member


def of_player(db: Db, member: Member, mode: str, today: int) -> DailyRecord | None:
    key, first = StreakKey(*member, mode), max(1, today - 7 * CALENDAR_WEEKS)
    if mode not in storage.lengths(db, *member):
        return None
    dailies = {daily.day: daily for daily in storage.dailies_from(db, key, first)}
    streak = storage.before(db, key, first)
    counter, days = counter_for(db, key, streak, today), {}
    streak = counter.until(streak, first - 1)
    for day in range(first, today + 1):
        if daily := dailies.get(day):
            days[day], streak = DayResult.WON if daily.won else DayResult.LOST, daily.stored
        elif day < today:
            held, streak = streak.freezes, counter.until(streak, day)
            if streak.length and streak.freezes < held:
                days[day] = DayResult.FROZEN
            elif day in counter.optional_days:
                days[day] = DayResult.FORGIVEN
    length = reading.current(db, *key, today).length
    return DailyRecord(length, {calendar.date_of(day): result for day, result in days.items()})
