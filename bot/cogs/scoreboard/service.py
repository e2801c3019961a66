from typing import NamedTuple

from bot.cogs.history.readers.games import GAMES, Game
from bot.cogs.history.service import standings
from bot.cogs.history.service.placing import DAY_ZERO
from bot.cogs.history.storage import rankings, recording
from bot.core.service import Caller, Page, calendar
from bot.core.service.paging import slice_page
from bot.core.storage import Db, players

_GAMES_A_PAGE, _LINES = 3, 15


class Row(NamedTuple):
    rank: int
    name: str
    score: int


class GameDay(NamedTuple):
    game: Game
    players: int
    rows: list[Row]


def games_on(db: Db, place_id: int, day: int) -> dict[str, int]:
    """Return how many have played each game on a day, the most played first."""
    played, off = (
        rankings.players_by_game(db, place_id, DAY_ZERO + day),
        recording.games_off(db, place_id),
    )
    return {key: count for key, count in played.items() if key not in off}


def was_played(db: Db, place_id: int, today: int) -> bool:
    return bool(games_on(db, place_id, today - 1))


def has_games(db: Db, caller: Caller) -> bool:
    return bool(standings.games_played(db, caller.place_id))


def of_day(db: Db, caller: Caller, day: int | None, number: int) -> tuple[int, int, Page[GameDay]]:
    """Return the day, which is today unless one is given, today, and a page of its games."""
    place_id, today = caller.place_id, calendar.today_in(db, caller.place_id, caller.now)
    day = day or today
    page = slice_page(list(games_on(db, place_id, day).items()), number, _GAMES_A_PAGE)
    found = []
    for key, count in page.items:
        best = rankings.best_of_day(
            db, place_id, DAY_ZERO + day, GAMES[key], _LINES // len(page.items)
        )
        scores = list(best.values())
        rows = [
            Row(scores.index(score) + 1, players.name(db, place_id, id_), score)
            for id_, score in best.items()
        ]
        found.append(GameDay(GAMES[key], count, rows))
    return day, today, Page(found, page.number, page.more)
