"""Crediting the points of a nonstop word to the players who made its discoveries."""

from collections import Counter

from bot.cogs.nonstop import codes, storage
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.service import scoring
from bot.cogs.standings.service.ladders import Ladder
from bot.cogs.standings.storage import RankingQuery
from bot.core.codes import GameChange, Outcome
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow
from bot.engine import MODES
from bot.engine.discovery import discovery_points


def by_player(db: Db, game: GameRow) -> dict[int, int]:
    """Return the points of everyone who has guessed on a board, the highest first."""
    totals: Counter[int] = Counter()
    for player_id, points in zip(
        games.movers(db, game), discovery_points(game.game.turns), strict=True
    ):
        totals[player_id] += points
    return dict(totals.most_common())


def leaderboard_mode(mode: str) -> str:
    """Return the mode whose leaderboard a word counts on. Words of every length share one."""
    return MODES[mode].variant(MODES[mode].language).key


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind != codes.NONSTOP or change not in (GameChange.FINISHED, GameChange.VOID_CHANGED):
        return
    periods = scoring.periods_of(game)
    for player_id, points in by_player(db, game).items():
        if player_id > 0:  # and not the alias of someone who has deleted their data
            theirs = game._replace(player_id=player_id, mode=leaderboard_mode(game.mode))
            standings_storage.add(
                db, theirs, periods, points=points, sign=-1 if game.voided else +1
            )


def run_after(db: Db, game: GameRow) -> int:
    """Return how many words in a row the channel has solved, with this one if it is over."""
    if game.outcome not in (None, Outcome.WON):
        return 0
    return storage.solved_before(db, game) + (game.outcome == Outcome.WON)


class NonstopLadder(Ladder):
    def source(self, mode: str, period: str, ordinal: int, today: int) -> RankingQuery:
        return storage.ranking_query(mode, period, ordinal)

    def modes_played(self, db: Db, place_id: int) -> list[str]:
        return standings_storage.modes_ranked(db, place_id, codes.NONSTOP)
