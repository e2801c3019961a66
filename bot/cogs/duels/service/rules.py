from typing import NamedTuple

from bot.cogs.badges.service.results import GameResult
from bot.cogs.badges.service.table import Badge
from bot.cogs.duels import codes, storage
from bot.cogs.duels.codes import Ruling
from bot.core.codes import ContestState, Outcome
from bot.core.service import Caller, keys
from bot.core.service.rules import Rules
from bot.core.storage import Db, contests, games
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.errors import Refusal
from bot.messages import N_

NOT_YOUR_DUEL = N_("This duel is between two other players. Start your own with `/duel`.")


class DuelResult(NamedTuple):
    voided: bool  # a moderator has voided one of its games, so it has no winner
    ruling: str | None  # None until it is rated
    rating: int | None  # the player's, just after it
    rating_change: int | None


class DuelRules(Rules):
    over_message = N_("That duel is over.")
    outlasts_player = True

    def admit(self, db: Db, caller: Caller, contest: Contest) -> None:
        raise Refusal(NOT_YOUR_DUEL)  # both games begin when it is accepted

    def is_decided(self, db: Db, contest: Contest) -> bool:
        played = games.of_contest(db, contest.id)
        return all(game.outcome for game in played) or any(map(_conceded, played))

    def winner(self, db: Db, contest: Contest) -> int | None:
        best, other = sorted(games.of_contest(db, contest.id), key=_result_order, reverse=True)
        if Outcome.INTERRUPTED in (best.outcome, other.outcome):
            return None
        return best.player_id if _result_order(best) > _result_order(other) else None

    def waiting(self, contest: Contest) -> list[int]:
        if contest.state == ContestState.CLOSED and contest.guest_id:
            return [contest.host_id, contest.guest_id]
        return [] if contest.state == ContestState.WITHDRAWN else [contest.host_id]

    def shows_words(self, contest: Contest) -> bool:
        return contest.closed_at is not None

    def details(self, db: Db, game: GameRow) -> DuelResult | None:
        if not (duel := storage.get_duel(db, game.contest_id)):
            return None
        is_rated = duel.ruling in (Ruling.RATED, Ruling.WALKOVER)
        rating, change = storage.rating_after(db, game.id) if is_rated else (None, None)
        voided = any(each.voided for each in games.of_contest(db, duel.id))
        return DuelResult(voided, duel.ruling, rating, change)

    def post_details(self, db: Db, contest: Contest) -> str | None:

        return duel.ruling if (duel := storage.get_duel(db, contest.id)) else None


def _conceded(game: GameRow) -> bool:
    return bool(game.cheated) or game.outcome in (Outcome.GAVE_UP, Outcome.TIMED_OUT)


def _result_order(game: GameRow) -> tuple[bool, bool, int]:
    """Return a sort key: finishing beats conceding, a win beats a miss, and fewer guesses win."""
    won = game.outcome == Outcome.WON and not _conceded(game)
    return not _conceded(game), won, -game.turns if won else 0


def _beaten_opponent(result: GameResult) -> str | None:
    """Return a hash that stands for the opponent, if the player solved and won a duel."""
    db = result.db
    duel = contests.get(db, result.game.contest_id) if result.won_a(codes.DUEL) else None
    if not (duel and duel.guest_id and duel.winner_id == result.player_id):
        return None
    if any(game.voided for game in games.of_contest(db, duel.id)):
        return None
    return keys.pair_digest(db, duel.place_id, "", duel.host_id, duel.guest_id)


DUEL_BADGES = (
    Badge(
        "duel", "⚔️", N_("Duellist"), N_("Find the word and win a duel."),
        lambda r: bool(_beaten_opponent(r)),
    ),
    Badge(
        "three opponents", "🛡️", N_("Three opponents"),
        N_("Find the word and win duels against three different players."),
        _beaten_opponent, steps=3,
    ),
)  # fmt: skip
