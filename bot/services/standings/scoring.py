"""Points and streaks, and keeping the tallies in step with the games."""

from typing import NamedTuple

from bot.engine import MODES
from bot.services.common import calendar
from bot.services.common.change import Change
from bot.storage import Db, chores, games, places, standings
from bot.storage.chores import Chore
from bot.storage.games import GameRow
from bot.storage.standings import Carried, Source
from bot.terms import Kind, Outcome

RECOUNT = "recount streaks"

_AT_A_TIME = 40


class Field(NamedTuple):
    """A daily's ranked results so far."""

    players: int
    average: float | None  # guesses, of those who won


def points(game: GameRow) -> int:
    if not (game.ranked and game.outcome == Outcome.WON):
        return 0
    return max(1, MODES[game.mode].loss_cost - game.turns)


def react(db: Db, game: GameRow, change: Change, now: int) -> None:
    if change is Change.FINISHED or (change is Change.REVISED and not game.voided):
        _tally(db, game, +1)
    elif change is Change.REVISED:
        _tally(db, games.as_if_not_void(db, game), -1)
    else:
        return
    if game.kind == Kind.DAILY:
        # Later dailies exist if this one was revised, or is yesterday's and finished after today's.
        chore = Chore(RECOUNT, game.place_id, game.id, game.number or 0)
        if cursor := recount_some(db, chore, now):
            chores.advance(db, chore, cursor)


def recount_some(db: Db, chore: Chore, now: int) -> int | None:
    """Work out streaks from a daily onwards."""
    origin = games.get(db, chore.subject_id)
    dailies = games.dailies_from(db, origin, chore.cursor, _AT_A_TIME + 1) if origin else []
    periods: set[tuple[str, int]] = set()
    for game in dailies[:_AT_A_TIME]:
        streak = _streak_into(db, game) + 1 if points(game) else 0
        if streak == game.streak and game.id != chore.subject_id:
            continue
        standings.set_streak(db, game, streak)
        if streak < game.streak:  # which may have been a period's longest
            periods |= _periods(game).items()
        else:
            standings.raise_longest(db, game, _periods(game).items(), streak)
    for period, ordinal in periods:
        standings.find_longest(db, dailies[0], period, ordinal, calendar.days_of(period, ordinal))
    return dailies[-1].number if len(dailies) > _AT_A_TIME else None


def rebase(db: Db, carried: Carried, now: int) -> None:
    """After a streak has been carried over, or taken back."""
    whose = (carried.place_id, carried.player_id)
    standings.reset_streak(db, *whose, carried.mode)
    if following := games.attempt(db, *whose, carried.mode, carried.day + 1):
        chore = Chore(RECOUNT, carried.place_id, following.id, carried.day + 1)
        chores.advance(db, chore, recount_some(db, chore, now))


def field(db: Db, place_id: int, mode: str, day: int) -> Field:
    players, wins, scored = standings.summary(db, place_id, _of_day(mode, day))
    cost = MODES[mode].loss_cost
    guesses = wins * cost - scored + standings.guesses_past(db, place_id, mode, day, cost - 1)
    return Field(players, guesses / wins if wins else None)


def rank(db: Db, game: GameRow) -> int | None:
    """Of a finished daily, among that day's. None if it isn't on the board."""
    source = _of_day(game.mode, game.number or 0)
    own = standings.of_player(db, game.place_id, source, game.player_id)
    return standings.count_above(db, game.place_id, source, own.score) + 1 if own else None


def _of_day(mode: str, day: int) -> Source:
    return standings.daily_points(mode, calendar.Period.TODAY, day)


def current_streak(db: Db, place_id: int, player_id: int, *, mode: str, today: int) -> int:
    return standings.figure(db, place_id, current_streaks(db, place_id, mode, today), player_id)


def current_streaks(db: Db, place_id: int, mode: str, today: int) -> Source:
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
