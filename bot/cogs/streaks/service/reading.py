"""Reading how a player's streak stands, and what a daily did to it."""

from typing import NamedTuple

from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.service.ladders import Ladder
from bot.cogs.standings.storage import RankingQuery
from bot.cogs.streaks import storage
from bot.cogs.streaks.service.counting import counter_for
from bot.cogs.streaks.storage import FinishedDaily, Streak, StreakKey
from bot.core.codes import Outcome, Period
from bot.core.service import Caller, calendar
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db, games, places
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member
from bot.messages import N_, _

_ENDED_DAYS = 7  # A streak that has ended is mentioned for this long.


class CurrentStreak(NamedTuple):
    length: int = 0
    freezes: int = 0
    today_is_optional: bool = False


class StreakNews(NamedTuple):
    """A streak after a win, and what became of the freezes since the player's last daily."""

    length: int
    held: int
    earned: bool
    spent: int
    ended: int  # the length of a streak that missed days or a deadline have ended


class EndedStreak(NamedTuple):
    length: int


def in_place(db: Db, caller: Caller, player_id: int, mode: str) -> CurrentStreak:
    """Return a player's streak as it stands in the caller's place."""
    today = calendar.today_in(db, caller.place_id, caller.now)
    return current(db, caller.place_id, player_id, mode, today)


def best(db: Db, caller: Caller, player_id: int, mode: str) -> int:
    tally = standings_storage.all_time(db, caller.place_id, player_id, GameKind.DAILY, mode)
    return tally.get("best_streak", 0)


def of_server(db: Db, place_id: int, day: int) -> int:
    """Return a server's streak on a day that may have no winner yet."""
    return storage.server_streak(db, place_id, day) or storage.server_streak(db, place_id, day - 1)


def news(db: Db, game: GameRow, viewer_id: int) -> StreakNews | EndedStreak | None:
    if game.kind != GameKind.DAILY:
        return None
    key, day = storage.key_of(game), game.puzzle_day
    dailies = storage.dailies_from(db, key, day, 2)
    if not dailies or dailies[0].game_id != game.id:  # It doesn't count.
        return None
    daily, *later = dailies
    last, waiting = _before(db, key, day)
    if not daily.won:
        return EndedStreak(waiting.length) if waiting.length else None
    _day, length, held = daily.stored
    if later and game.ended_at >= calendar.end_of(places.get(db, game.place_id), day):
        length = later[0].stored.length or length  # The next day's was won first.
    spent = last.freezes - waiting.freezes
    ended = 0 if waiting.length else last.length or _ended_by_time(db, key, last.day)
    return StreakNews(length, held, held > waiting.freezes, spent, ended)


def stakes(db: Db, game: GameRow) -> str | None:
    if game.kind != GameKind.DAILY:
        return None
    _last, waiting = _before(db, storage.key_of(game), game.puzzle_day)
    line = N_("🔥 Losing ends your {days}-day streak.")
    if game.turns:
        line = N_("🔥 Losing, or not finishing in time, ends your {days}-day streak.")
    return _(line, days=waiting.length) if waiting.length else None


def lately_ended(db: Db, caller: Caller, mode: str) -> int:
    """Return the length of the caller's last streak, which has ended, unless that was long ago."""
    key = StreakKey(caller.place_id, caller.id, mode)
    last = storage.latest(db, key)
    if last.day < calendar.today_in(db, caller.place_id, caller.now) - _ENDED_DAYS:
        return 0
    return last.length or _before(db, key, last.day)[1].length


def _ended_by_time(db: Db, key: StreakKey, day: int) -> int:
    """Return the length of a streak that a day's deadline ended, with nobody there to be told."""
    dailies = storage.dailies_from(db, key, day, 1)
    game = games.get(db, dailies[0].game_id) if dailies else None
    return _before(db, key, day)[1].length if game and game.outcome == Outcome.TIMED_OUT else 0


def _before(db: Db, key: StreakKey, day: int) -> tuple[Streak, Streak]:
    """Return a streak as of the last daily before a day, and as of the eve of that day."""
    last = storage.before(db, key, day)
    return last, counter_for(db, key, last, day).until(last, day - 1)


class StreakLadder(Ladder):
    follows_dailies = runs_on = True

    def source(self, mode: str, period: str, ordinal: int, today: int) -> RankingQuery:
        if period == Period.TODAY:
            return storage.ranking_query(mode, today)
        return storage.longest_query(mode, period, ordinal)


class StreakData(PersonalData):
    def export(self, db: Db, member: Member) -> Json:
        return {"streaks": storage.lengths(db, *member)}


def current(db: Db, place_id: int, player_id: int, mode: str, today: int) -> CurrentStreak:
    key = StreakKey(place_id, player_id, mode)
    return _as_of_today(db, key, storage.latest(db, key), today)


def of_player(db: Db, place_id: int, player_id: int, today: int) -> dict[str, CurrentStreak]:
    """Return a player's streak in each daily that they have ever finished, by its mode."""
    modes = storage.lengths(db, place_id, player_id)
    return {mode: current(db, place_id, player_id, mode, today) for mode in modes}


def if_voided(db: Db, game: GameRow, today: int) -> CurrentStreak:
    """Return the streak that a daily's player would have if it were voided."""
    key, day = storage.key_of(game), game.puzzle_day
    streak = storage.before(db, key, day)
    counter = counter_for(db, key, streak, today)
    streak = counter.after(streak, FinishedDaily(game.id, False, False, Streak(day)))
    for daily in storage.dailies_from(db, key, day + 1):
        streak = counter.after(streak, daily)
    return _as_of_today(db, key, streak, today)


def _as_of_today(db: Db, key: StreakKey, last: Streak, today: int) -> CurrentStreak:
    counter = counter_for(db, key, last, today)
    streak = counter.until(last, max(last.day, today - 1))
    return CurrentStreak(streak.length, streak.freezes, today in counter.optional_days)
