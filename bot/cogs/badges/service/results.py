from bot.cogs.badges import storage
from bot.core.codes import Outcome
from bot.core.service.rules import RULES
from bot.core.storage import Db, contests, games
from bot.core.storage.games import GameRow
from bot.engine import MODES


class GameResult:
    """A finished game as it went for one of the people who took part."""

    def __init__(self, db: Db, game: GameRow, player_id: int, movers: list[int]) -> None:
        self.db, self.game, self.player_id = db, game, player_id
        self.mode = MODES[game.mode]
        self.movers = movers  # who made each guess, if the board is shared
        self.played = player_id in movers if game.shared else player_id == game.player_id
        self.counts = self.played and not (game.voided or game.hints or game.seed is not None)
        self.won = self.counts and game.outcome == Outcome.WON and not game.cheated

    def won_a(self, kind: str) -> bool:
        return self.won and self.game.kind == kind

    def ranked_win(self, base: str | None = None, *, within: int | None = None) -> bool:
        """Return whether this is a ranked win, of that game and that quick if they are given."""
        is_quick = within is None or self.game.turns <= within
        is_ranked = self.game.ranked and RULES[self.game.kind].in_stats
        return self.won and is_ranked and base in (None, self.mode.base) and is_quick

    def won_by_cheating(self) -> bool:
        cheated_alone = bool(self.game.cheated and not self.game.shared)
        return self.counts and self.game.outcome == Outcome.WON and cheated_alone


def results_of(db: Db, game: GameRow) -> list[GameResult]:
    """Return a game's result for each of its players. A set word's first is its setter's too."""
    movers = games.movers(db, game) if game.shared else []
    player_ids = set(movers) or {game.player_id}
    contest = contests.get(db, game.contest_id) if RULES[game.kind].host_sets_word else None
    if contest and storage.first_two_in(db, contest.id)[0].id == game.id:
        player_ids.add(contest.host_id)
    # A negative id is the alias of a player who has deleted their data.
    return [GameResult(db, game, player_id, movers) for player_id in player_ids if player_id > 0]
