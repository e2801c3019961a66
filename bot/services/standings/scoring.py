"""This module works out points and streaks, and keeps the tallies in step with the games."""

from typing import NamedTuple

from bot.engine import MODES
from bot.enums import GameChange, GameKind, JobKind, Outcome, Period
from bot.services.common import calendar
from bot.services.standings import rank_status
from bot.storage import Db, games, jobs, places, standings
from bot.storage.games import GameRow
from bot.storage.jobs import Job
from bot.storage.standings import CarriedStreak, RankingQuery

_BATCH_SIZE = 40


class DailySummary(NamedTuple):
    """This class sums up a daily's ranked results so far."""

    players: int
    average: float | None  # the average number of guesses in a win


def points(game: GameRow) -> int:
    if not (game.ranked and game.outcome == Outcome.WON):
        return 0
    return max(1, MODES[game.mode].loss_cost - game.turns)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if change not in (GameChange.FINISHED, GameChange.VOID_CHANGED):
        return
    counted = rank_status.as_if_restored(game)
    if counted.ranked or counted.forfeited:
        sign = -1 if game.voided else +1
        standings.add(db, counted, _periods(game).items(), points=points(counted), sign=sign)
    if game.kind == GameKind.DAILY:
        _recount_from(db, game, now)


def recount_step(db: Db, job: Job, now: int) -> Job | None:
    """Work out the streaks of a player's dailies, from the day in `job.progress` onwards."""
    origin = games.get(db, job.subject_id)
    if origin is None:
        return None
    dailies = games.dailies_from(db, origin, job.progress, _BATCH_SIZE + 1)
    shortened: set[tuple[str, int]] = set()  # periods that may have lost their longest streak
    for game in dailies[:_BATCH_SIZE]:
        streak = _streak_after(db, game)
        if streak != game.streak:
            games.update(db, game.id, streak=streak)
        if streak < game.streak:
            shortened |= _periods(game).items()
        elif streak > game.streak or game.id == origin.id:
            standings.raise_longest(db, game, _periods(game).items(), streak)
    for period, ordinal in shortened:
        standings.find_longest(db, origin, period, ordinal, calendar.days_of(period, ordinal))
    standings.update_current_streak(db, origin.place_id, origin.player_id, origin.mode)
    return job.continue_from(dailies[-1].number or 0) if len(dailies) > _BATCH_SIZE else None


def recount_after_carry(db: Db, carried: CarriedStreak, now: int) -> None:
    """Update a player's streaks after one has been carried over from an import, or taken back."""
    whose = (carried.place_id, carried.player_id, carried.mode)
    standings.update_current_streak(db, *whose)
    if first := games.attempt(db, *whose, carried.day) or games.attempt(
        db, *whose, carried.day + 1
    ):
        _recount_from(db, first, now)


def _recount_from(db: Db, game: GameRow, now: int) -> None:
    """Recount streaks from a daily onwards. A job takes over if there are many later ones."""
    job = Job(JobKind.RECOUNT_STREAKS, game.place_id, game.id, progress=game.number or 0)
    if rest := recount_step(db, job, now):
        jobs.schedule(db, rest)


def daily_summary(db: Db, place_id: int, mode: str, day: int) -> DailySummary:
    players, wins, scored = standings.summary(db, place_id, _of_day(mode, day))
    cost = MODES[mode].loss_cost
    guesses = wins * cost - scored + standings.guesses_beyond(db, place_id, mode, day, cost - 1)
    return DailySummary(players, guesses / wins if wins else None)


def rank(db: Db, game: GameRow) -> int | None:
    """Return a finished daily's place among that day's, or None if it doesn't rank."""
    source = _of_day(game.mode, game.number or 0)
    own = standings.of_player(db, game.place_id, source, game.player_id)
    return standings.count_above(db, game.place_id, source, own.score) + 1 if own else None


def _of_day(mode: str, day: int) -> RankingQuery:
    return standings.daily_points(mode, Period.TODAY, day)


def current_streak(db: Db, place_id: int, player_id: int, *, mode: str, today: int) -> int:
    return standings.figure(db, place_id, current_streaks(db, place_id, mode, today), player_id)


def current_streaks(db: Db, place_id: int, mode: str, today: int) -> RankingQuery:
    yesterday = _last_required_day(db, place_id, today)
    return standings.current_streaks(mode, yesterday, _last_required_day(db, place_id, yesterday))


def _periods(game: GameRow) -> dict[str, int]:
    return calendar.periods(game.day or 0, game.season or 0)


def _streak_after(db: Db, game: GameRow) -> int:
    """Return the player's streak as it stands after this finished daily."""
    if not points(game):
        return 0
    day = game.number or 0
    required = _last_required_day(db, game.place_id, day)
    last = games.last_daily(db, game, before=day)
    streak = last.streak + 1 if last and (last.number or 0) >= required else 1
    carried = standings.carried(db, game.place_id, game.player_id)
    if carried and carried.mode == game.mode and required <= carried.day <= day:
        # A streak that was carried over as of this very day includes it already.
        streak = max(streak, carried.streak if carried.day == day else carried.streak + 1)
    return streak


def _last_required_day(db: Db, place_id: int, day: int) -> int:
    """Return the day before `day`, passing over any that a change of time zone cut short."""
    rest = places.rest_days(db, place_id)
    day -= 1
    while day in rest:
        day -= 1
    return day
