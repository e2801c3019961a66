"""The end of a game. Whatever ends it, it goes through `finish`."""

from bot.enums import GameKind, Outcome
from bot.services import reactions
from bot.services.common import calendar
from bot.services.common.change import GameChange
from bot.storage import Db, contests, games, places
from bot.storage.games import GameRow


def finish(db: Db, game: GameRow, outcome: Outcome, now: int) -> GameRow:
    place = places.get(db, game.place_id)
    day = game.number if game.kind == GameKind.DAILY else calendar.today(place, now)
    game = games.update(db, game.id, outcome=outcome, finished_at=now, day=day, season=place.season)
    return reactions.react(db, game, GameChange.FINISHED, now)


def end_if_overdue(db: Db, game: GameRow, now: int) -> GameRow:
    """A deadline holds to the second, without waiting for the scheduler to notice it."""
    if game.outcome or game.is_open(now):
        return game
    contest = contests.get(db, game.contest_id) if game.contest_id else None
    closed_early = contest and contest.deadline > (game.deadline or 0)
    return finish(db, game, Outcome.STOPPED if closed_early else Outcome.TIMED_OUT, now)
