"""This module has what sets each kind of contest apart. `lifecycle` does the rest."""

from bot.enums import ContestKind, ContestState, OutboxKind, Outcome
from bot.errors import Refusal
from bot.messages import N_
from bot.services.common import Caller, keys
from bot.services.standings import race_scores
from bot.storage import Db, games, privacy, races
from bot.storage.contests import Contest
from bot.storage.games import GameRow

NOT_YOUR_DUEL = N_("This duel is between two other players. Start your own with `/duel`.")

_MAX_LISTED = 60
_LAST_MOMENTS = 5  # seconds


class ContestRules:
    """Each kind of contest overrides the rules that differ for it."""

    kind: str
    over_message: str  # the refusal for whoever comes too late
    one_board = False  # whether everyone plays on the host's board
    host_sets_word = False  # its host chose the word and may close it, and it closes if they leave
    rematch = False
    post_kind: OutboxKind | None = None  # if its post isn't drawn from a `ContestView`

    def check_may_join(self, db: Db, caller: Caller, contest: Contest) -> None:
        """Raise a Refusal unless the caller, who has no game in it, may begin one."""

    def is_decided(self, db: Db, contest: Contest) -> bool:
        """Return whether the contest is over before its deadline."""
        return False

    def winner(self, db: Db, contest: Contest) -> int | None:
        """Return who has won a contest that has just closed, if anyone has."""
        return None

    def waiting(self, contest: Contest) -> list[int]:
        """Return the ids of the people to notify, now that the contest has closed."""
        return []

    def redraws_at(self, contest: Contest, now: int) -> bool:
        """Return whether a change to one of its games at that time should redraw the post."""
        return True

    def listed(self, db: Db, contest: Contest) -> list[GameRow]:
        """Return the games that the contest's post shows."""
        return games.of_contest(db, contest.id)

    def shows_words(self, contest: Contest) -> bool:
        """Return whether the post may show the players' guesses, and not just their clues."""
        return self.one_board


class Challenge(ContestRules):
    kind = ContestKind.CHALLENGE
    over_message = N_("That challenge is over.")
    host_sets_word = True

    def check_may_join(self, db: Db, caller: Caller, contest: Contest) -> None:
        if contest.host_id == caller.id:
            raise Refusal("You set this word, so you can't play it.")
        if privacy.was_attempted(db, keys.attempt_digest(db, caller.id, contest.id)):
            raise Refusal("You took part in this challenge before deleting your data.")

    def waiting(self, contest: Contest) -> list[int]:
        timed_out = (contest.closed_at or 0) >= contest.deadline
        return [contest.host_id] if timed_out and contest.host_id else []

    def listed(self, db: Db, contest: Contest) -> list[GameRow]:
        return games.best_in(db, contest.id, contest.place_id, _MAX_LISTED)


class Duel(ContestRules):
    kind = ContestKind.DUEL
    over_message = N_("That duel is over.")
    rematch = True

    def check_may_join(self, db: Db, caller: Caller, contest: Contest) -> None:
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


class Coop(ContestRules):
    kind: str = ContestKind.COOP
    over_message = N_("That game is over already.")
    one_board = True

    def is_decided(self, db: Db, contest: Contest) -> bool:
        return all(game.outcome for game in games.of_contest(db, contest.id))


class NonstopRules(Coop):
    kind = ContestKind.NONSTOP
    post_kind = OutboxKind.NONSTOP


class RaceRules(ContestRules):
    kind = ContestKind.RACE
    over_message = N_("That race is over. Start another with `/race`.")
    post_kind = OutboxKind.RACE

    def check_may_join(self, db: Db, caller: Caller, contest: Contest) -> None:
        raise Refusal("Press **Join** or **Guess** on the race's post.")  # see `races.lobby`

    def winner(self, db: Db, contest: Contest) -> int | None:
        best = race_scores.winner(race_scores.standings(db, contest.id))
        return best.player_id if best else None


class RoundRules(RaceRules):
    kind = ContestKind.ROUND
    over_message = N_("That round is over.")

    def is_decided(self, db: Db, contest: Contest) -> bool:
        return races.everyone_finished(db, contest.id)

    def winner(self, db: Db, contest: Contest) -> int | None:
        return None

    def redraws_at(self, contest: Contest, now: int) -> bool:
        # Edits are seconds apart, so one in the last moments would hold up the round's result.
        return contest.closed_at is not None or now < contest.deadline - _LAST_MOMENTS


RULES: dict[str, ContestRules] = {
    rules.kind: rules
    for rules in (Challenge(), Duel(), Coop(), NonstopRules(), RaceRules(), RoundRules())
}


def _conceded(game: GameRow) -> bool:
    return bool(game.cheated) or game.outcome in (Outcome.GAVE_UP, Outcome.TIMED_OUT)


def _result_order(game: GameRow) -> tuple[bool, bool, int]:
    """Return a sort key: finishing beats conceding, a win beats a miss, and fewer guesses win."""
    won = game.outcome == Outcome.WON and not _conceded(game)
    return not _conceded(game), won, -game.turns if won else 0
