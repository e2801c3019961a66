"""Finding who led a week, a month or a season on daily points."""

from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.codes import DAILY
from bot.cogs.standings.service.ladders import REPORTED_GAMES
from bot.cogs.standings.storage import RankingQuery, Standing
from bot.core.service import variants
from bot.core.storage import Db, places
from bot.engine import LANGUAGES, MODES

_MAX_PLAYERS = 50
_MAX_GAMES = 4  # A message has room for this many podiums.


class PodiumStep(NamedTuple):
    """The players who tie for one rank. Ties skip ranks: 1, 1, 3."""

    rank: int
    points: int
    players: list[Standing]


class Podium(NamedTuple):
    mode: str
    steps: list[PodiumStep]


def podiums(db: Db, place_id: int, period: str, ordinal: int, *, max_rank: int = 3) -> list[Podium]:
    """Return a podium for each of the server's games that has a score, its own language first."""
    found = []
    place = places.get(db, place_id)
    home = LANGUAGES[place.language]
    ranked = standings_storage.modes_ranked(db, place_id, GameKind.DAILY)
    modes = {mode for mode in ranked if MODES[mode].base in place.games}
    for mode in variants.in_order(modes, home, place.games[0]):
        source = standings_storage.daily_points(mode, period, ordinal)
        if steps := _steps(db, place_id, source, max_rank):
            found.append(Podium(mode, steps))

    def importance(podium: Podium) -> tuple[bool, int]:
        points = sum(step.points * len(step.players) for step in podium.steps)
        return MODES[podium.mode].language is home, points

    shown = nlargest(_MAX_GAMES, found, key=importance)
    return [podium for podium in found if podium in shown]


def reported_podiums(db: Db, place_id: int, period: str, ordinal: int, today: int) -> list[Podium]:
    """Return the podiums of what the server plays elsewhere."""
    found = (
        Podium(key, _steps(db, place_id, game.source(DAILY, period, ordinal, today), 3))
        for key, game in REPORTED_GAMES.items()
        if game.has_podium and game.any_in(db, place_id)
    )
    return [podium for podium in found if podium.steps]


def _steps(db: Db, place_id: int, source: RankingQuery, max_rank: int) -> list[PodiumStep]:
    steps, rank = [], 1
    leaders = standings_storage.page(db, place_id, source, _MAX_PLAYERS, 0)
    for points, tied in groupby(leaders, key=lambda standing: int(standing.figure)):
        if points and rank <= max_rank:
            steps.append(PodiumStep(rank, points, list(tied)))
            rank += len(steps[-1].players)
    return steps
