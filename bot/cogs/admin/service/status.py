"""Telling an admin how much their server plays, and what needs their attention."""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from bot.cogs.admin import storage
from bot.core.codes import BACK_UP, Forgiveness
from bot.core.service import Caller, StepwiseRead, calendar
from bot.core.storage import Db, forgiven_days, jobs, places
from bot.core.storage.forgiven_days import EVERYONE
from bot.engine import MODES

DAYS = 56
_OUTAGE_DAYS = 14  # An outage is mentioned for this long.
_GAMES_A_STEP = 500


class Week(NamedTuple):
    first_day: int
    players: int
    players_before: int  # in the week before
    came_back: int  # of those


class Status(NamedTuple):
    players_by_day: dict[int, int]
    weeks: list[Week]  # The newest is first, and is the seven days up to today.
    played: list[tuple[tuple[str, str], int]]  # each kind and game with its count, the most first
    outage_days: list[int]


class HostStatus(NamedTuple):
    failing_jobs: int
    backups_failing: bool


def host(db: Db, caller: Caller) -> HostStatus:
    backups = jobs.find(db, BACK_UP, 0)
    return HostStatus(jobs.count_failing(db, caller.place_id), bool(backups and backups.failures))


def status(db: Db, caller: Caller) -> StepwiseRead[Status]:
    """Count each player on the days when a game that they guessed in ended."""
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    days = range(today - DAYS + 1, today + 1)
    since_ms = (calendar.end_of(place, days.start - 1) - 2 * calendar.DAY) * 1000
    players: defaultdict[int, set[int]] = defaultdict(set)
    played: Counter[tuple[str, str]] = Counter()
    oldest = None
    while plays := storage.plays_before(db, place.id, oldest, _GAMES_A_STEP):
        kinds = {}  # by game, so that a shared board counts once
        for play in plays:
            if play.day is not None and play.day in days and play.player_id:
                players[play.day].add(play.player_id)
                kinds[play.game_id] = play.kind, MODES[play.mode].base
        played.update(kinds.values())
        if plays[-1].started_ms < since_ms:
            break
        oldest = plays[-1].game_id
        yield
    by_week = {}
    for first in days[::7]:
        by_week[first] = set().union(*(players[day] for day in range(first, first + 7)))
        yield
    weeks = [
        Week(first, len(now), len(before), len(now & before))
        for (_, before), (first, now) in pairwise(by_week.items())
    ]
    forgiven = forgiven_days.between(db, place.id, EVERYONE, today - _OUTAGE_DAYS, today)
    return Status(
        players_by_day={day: len(players[day]) for day in days},
        weeks=weeks[::-1],
        played=played.most_common(),
        outage_days=[day for day, cause in forgiven.items() if cause == Forgiveness.OUTAGE],
    )
