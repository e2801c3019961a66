"""Giving points for how each player placed in each game on a day."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from bot.cogs.history import codes
from bot.cogs.history.readers.games import GAMES, Game, puzzle_on
from bot.cogs.history.storage import rankings, reported
from bot.core.codes import Period
from bot.core.seams import Seam
from bot.core.service import calendar, listeners
from bot.core.storage import Db
from bot.core.storage.jobs import Job
from bot.core.storage.players import Member

DAY_ZERO = puzzle_on(calendar.date_of(0))  # the puzzle number of our day 0
_CHANGES_A_STEP = 60

# A game's points on one day may have changed. Each is given the place, the game, the day, the new
# points by player (None for no result) and the time.
DAY_PLACED: Seam[Callable[[Db, int, str, int, Mapping[int, int | None], int], None]] = Seam()


def changed(db: Db, member: Member, puzzles: Iterable[tuple[str, int]]) -> int:
    """Catch up with changes to a player's results. Return how many results that took counting."""
    puzzles = list(puzzles)
    rankings.schedule_days(db, member.place_id, (number for _, number in puzzles))
    return reported.recount(db, member, (game for game, _ in puzzles))


def place_again(db: Db, member: Member) -> None:
    """Have every day that a player took part in placed again, since they come or go."""
    rankings.schedule_days(db, member.place_id, rankings.days_played(db, *member))


def points(game: Game, best_first: Mapping[int, int]) -> dict[int, int]:
    """Give 3 points for the best score, 2 for the next and 1 for any other win, or one alone."""
    top = list(islice(dict.fromkeys(best_first.values()), 2)) if len(best_first) > 1 else []
    by_score = dict(zip(top, (3, 2), strict=False))
    return {
        id_: by_score.get(score, 1) if game.is_win(score) else 0
        for id_, score in best_first.items()
    }


def place_step(db: Db, job: Job, now: int) -> Job | None:
    """Bring some of a day's stored points into line with its results."""
    place_id, day = job.place_id, job.subject_id - DAY_ZERO
    periods = calendar.periods(day, 0)
    del periods[Period.SEASON]
    room = _CHANGES_A_STEP
    for game in GAMES.values():
        due = points(game, rankings.best_of_day(db, place_id, job.subject_id, game))
        stored = rankings.stored_placings(db, place_id, game.key, day)
        differing = (id_ for id_ in due.keys() | stored.keys() if due.get(id_) != stored.get(id_))
        changes = {player_id: due.get(player_id) for player_id in islice(differing, room)}
        tallies = [
            (key, *period) for key in (game.key, codes.ALL_ROUND) for period in periods.items()
        ]
        for player_id, new in changes.items():
            for counted, sign in ((stored.get(player_id), -1), (new, +1)):
                if counted is not None:
                    rankings.add_placing(db, place_id, player_id, tallies, counted, sign)
        for listener in DAY_PLACED:
            listener(db, place_id, game.key, day, changes, now)
        if not (room := room - len(changes)):
            return job
    listeners.today_changed(db, place_id, now)
    return None
