"""Points and streaks, and keeping the tallies in step with the games."""

from typing import NamedTuple

from bot.engine import MODES
from bot.enums import GameKind, Outcome
from bot.services.common import calendar
from bot.services.common.change import GameChange
from bot.storage import Db, games, jobs, places, standings
from bot.storage.games import GameRow
from bot.storage.jobs import Job
from bot.storage.standings import CarriedStreak, RankingQuery

RECOUNT = "recount streaks"

_BATCH_SIZE = 40


class DailySummary(NamedTuple):
    """A daily's ranked results so far."""

    players: int
    average: float | None  # guesses, of those who won


def points(game: GameRow) -> int:
    if not (game.ranked and game.outcome == Outcome.WON):
        return 0
    return max(1, MODES[game.mode].loss_cost - game.turns)


def react(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if change is GameChange.FINISHED or (change is GameChange.VOID_CHANGED and not game.voided):
        _tally(db, game, +1)
    elif change is GameChange.VOID_CHANGED:
        _tally(db, games.without_void(db, game), -1)
    else:
        return
    if game.kind == GameKind.DAILY:
        # Later dailies exist if this one was revised, or is yesterday's and finished after today's.
        job = Job(RECOUNT, game.place_id, game.id, game.number or 0)
        if progress := recount_step(db, job, now):
            jobs.advance(db, job, progress)


def recount_step(db: Db, job: Job, now: int) -> int | None:
    """Work out streaks from a daily onwards."""
    origin = games.get(db, job.subject_id)
    dailies = games.dailies_from(db, origin, job.progress, _BATCH_SIZE + 1) if origin else []
    periods: set[tuple[str, int]] = set()
    for game in dailies[:_BATCH_SIZE]:
        streak = _streak_into(db, game) + 1 if points(game) else 0
        if streak == game.streak and game.id != job.subject_id:
            continue
        standings.set_streak(db, game, streak)
        if streak < game.streak:  # which may have been a period's longest
            periods |= _periods(game).items()
        else:
            standings.raise_longest(db, game, _periods(game).items(), streak)
    for period, ordinal in periods:
        standings.find_longest(db, dailies[0], period, ordinal, calendar.days_of(period, ordinal))
    return dailies[-1].number if len(dailies) > _BATCH_SIZE else None


def recount_after_carry(db: Db, carried: CarriedStreak, now: int) -> None:
    """After a streak has been carried over, or taken back."""
    whose = (carried.place_id, carried.player_id)
    standings.reset_streak(db, *whose, carried.mode)
    if following := games.attempt(db, *whose, carried.mode, carried.day + 1):
        job = Job(RECOUNT, carried.place_id, following.id, carried.day + 1)
        jobs.advance(db, job, recount_step(db, job, now))


def daily_summary(db: Db, place_id: int, mode: str, day: int) -> DailySummary:
    players, wins, scored = standings.summary(db, place_id, _of_day(mode, day))
    cost = MODES[mode].loss_cost
    guesses = wins * cost - scored + standings.guesses_past(db, place_id, mode, day, cost - 1)
    return DailySummary(players, guesses / wins if wins else None)


def rank(db: Db, game: GameRow) -> int | None:
    """Of a finished daily, among that day's. None if it isn't on the board."""
    source = _of_day(game.mode, game.number or 0)
    own = standings.of_player(db, game.place_id, source, game.player_id)
    return standings.count_above(db, game.place_id, source, own.score) + 1 if own else None


def _of_day(mode: str, day: int) -> RankingQuery:
    return standings.daily_points(mode, calendar.Period.TODAY, day)


def current_streak(db: Db, place_id: int, player_id: int, *, mode: str, today: int) -> int:
    return standings.figure(db, place_id, current_streaks(db, place_id, mode, today), player_id)


def current_streaks(db: Db, place_id: int, mode: str, today: int) -> RankingQuery:
    yesterday = _last_required_day(db, place_id, today)
    return standings.current_streaks(mode, yesterday, _last_required_day(db, place_id, yesterday))


def _tally(db: Db, game: GameRow, sign: int) -> None:
    if game.ranked or game.forfeited:
        standings.add(db, game, _periods(game).items(), points=points(game), sign=sign)


def _periods(game: GameRow) -> dict[str, int]:
    return calendar.periods(game.day or 0, game.season or 0)


def _streak_into(db: Db, game: GameRow) -> int:
    """The streak that winning this daily extends."""
    day = game.number or 0
    needed, last = (
        _last_required_day(db, game.place_id, day),
        games.last_daily(db, game, before=day),
    )
    own = last.streak if last and (last.number or 0) >= needed else 0
    carried = standings.carried(db, game.place_id, game.player_id)
    brought = (
        carried.streak
        if carried and carried.mode == game.mode and needed <= carried.day < day
        else 0
    )
    return max(own, brought)


def _last_required_day(db: Db, place_id: int, day: int) -> int:
    """The day before `day`, passing over any that a change of zone cut short."""
    rest = places.rest_days(db, place_id)
    day -= 1
    while day in rest:
        day -= 1
    return day
