from dataclasses import dataclass
from heapq import nlargest
from itertools import product
from typing import NamedTuple

from bot.cogs.channel.service import recaps
from bot.cogs.specials import storage as specials_storage
from bot.cogs.specials.service.kinds import KINDS, Kind
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.storage import RankingQuery, Standing
from bot.cogs.stories import storage
from bot.cogs.stories.storage import Candidate
from bot.core.codes import Period
from bot.core.service import Caller, StepwiseRead, variants
from bot.core.storage import Db, places, players
from bot.engine import MODES

_NAMED_WINNERS, _CANDIDATES = 3, 8


class Winners(NamedTuple):
    first: list[Standing]  # of those who tie
    total: int


class Mention(NamedTuple):
    name: str
    figure: float
    day: int
    is_best: bool  # or else they stand in for someone better, who is named already


class HardestWord(NamedTuple):
    day: int
    word: str | None  # None while it can still be played
    mean_guesses: float
    solver: Mention | None


class Story(NamedTuple):
    week: int
    winners: dict[str, Winners]  # by mode
    special: tuple[Kind, Winners] | None
    mode: str  # the most played daily, which the rest is about
    improved: Mention | None
    hardest: HardestWord | None
    escape: Mention | None


def of_week(db: Db, caller: Caller, week: int) -> StepwiseRead[Story]:
    place = places.get(db, caller.place_id)
    modes, days = variants.chosen_dailies(place), range(week, week + 7)
    totals: dict[str, dict[int, tuple[int, float]]] = {mode: {} for mode in modes}
    for mode, day in product(modes, days):
        totals[mode][day] = storage.totals(db, place.id, mode, day)
        yield
    mode = max(modes, key=lambda each: sum(players for players, _points in totals[each].values()))
    sources = {each: standings_storage.daily_points(each, Period.WEEK, week) for each in modes}
    winners = {each: found for each in modes if (found := _winners(db, place.id, sources[each]))}
    special = _special(db, place.id, week)
    everyone = [*winners.values(), *([special[1]] if special else [])]
    cast = _Cast(db, place.id, {each.player_id for found in everyone for each in found.first})
    yield
    improved = cast.choose((yield from _improvers(db, place.id, mode, week)))
    yield
    hardest = yield from _hardest(cast, mode, totals[mode])
    escapes, limited = [], [each for each in modes if MODES[each].limit]
    for each, day in product(limited, days):
        escapes += storage.escapes(db, place.id, each, day)
        yield
    escape = cast.choose(sorted(escapes, key=lambda each: -each.figure))
    return Story(week, winners, special, mode, improved, hardest, escape)


@dataclass
class _Cast:
    db: Db
    place_id: int
    named: set[int]

    def choose(self, best_first: list[Candidate]) -> Mention | None:
        """Return the best of the candidates who isn't named yet, or else the best."""
        if not best_first:
            return None
        best = best_first[0]
        chosen = next((each for each in best_first if each.player_id not in self.named), best)
        self.named.add(chosen.player_id)
        name = players.name(self.db, self.place_id, chosen.player_id)
        return Mention(name, chosen.figure, chosen.day, chosen.figure == best.figure)


def _winners(db: Db, place_id: int, source: RankingQuery) -> Winners | None:
    top = standings_storage.page(db, place_id, source, _NAMED_WINNERS, 0)
    if not (top and top[0].wins):
        return None
    tied = [each for each in top if each.score == top[0].score]
    return Winners(tied, standings_storage.count_at_least(db, place_id, source, top[0].score))


def _special(db: Db, place_id: int, week: int) -> tuple[Kind, Winners] | None:
    special = specials_storage.get(db, place_id, week)
    winners = _winners(db, place_id, specials_storage.ranking_query(week))
    return (KINDS[special.kind], winners) if special and winners else None


def _improvers(db: Db, place_id: int, mode: str, week: int) -> StepwiseRead[list[Candidate]]:
    """Return who needed fewer guesses a game than in the week before, by how many."""
    before = storage.mean_points(db, place_id, mode, week - 7)
    yield
    means = storage.mean_points(db, place_id, mode, week)
    yield
    gains = {each: means[each] - before[each] for each in means if each in before}
    best = (
        Candidate(each, round(gains[each], 1))
        for each in nlargest(_CANDIDATES, gains, key=gains.__getitem__)
    )
    return [each for each in best if each.figure > 0]


def _hardest(
    cast: _Cast, mode: str, totals: dict[int, tuple[int, float]]
) -> StepwiseRead[HardestWord | None]:
    means = {day: points / count for day, (count, points) in totals.items() if count > 1}
    if len(means) < 2:
        return None
    db, day, cost = cast.db, min(means, key=means.__getitem__), MODES[mode].loss_cost
    source = standings_storage.daily_points(mode, Period.TODAY, day)
    top = standings_storage.page(db, cast.place_id, source, _CANDIDATES, 0)
    # Someone who scored the last point may have needed any number of guesses.
    solver = cast.choose(
        [Candidate(each.player_id, each.figure) for each in top if each.figure > 1]
    )
    recap = yield from recaps.recap(db, cast.place_id, day)
    word = next((each.secret for each in recap.puzzles if each.mode == mode), None)
    return HardestWord(day, word, cost - means[day], solver)
