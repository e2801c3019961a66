"""What sets each kind of contest apart. The rest of a contest's life is the same for all."""

from bot.enums import Outcome
from bot.errors import Refusal
from bot.messages import N_
from bot.services.common import Caller, keys
from bot.services.contests import ratings
from bot.storage import Db, contests, games, privacy
from bot.storage.contests import Contest
from bot.storage.games import GameRow

NOT_YOUR_DUEL = N_("This duel is between two other players. Start your own with `/duel`.")

_MOST_LISTED = 60


class ContestRules:
    kind: str
    over: str  # the refusal for whoever comes too late
    one_board = False  # the host's, on which everyone plays
    hosted = False  # its host chose the word and may close it, and it closes if they leave
    rematch = False

    def admit(self, db: Db, caller: Caller, contest: Contest) -> None:
        """Raise a Refusal unless the caller, who has no game in it, may begin one."""

    def decided(self, db: Db, contest: Contest) -> bool:
        """Whether it is over before its time."""
        return False

    def conclude(self, db: Db, contest: Contest) -> None:
        """It has closed, and every game in it has ended."""

    def revise(self, db: Db, contest: Contest) -> None:
        """A moderator has changed whether one of its games counts."""

    def listed(self, db: Db, contest: Contest) -> list[GameRow]:
        """The games that its post shows."""
        return games.of_contest(db, contest.id)

    def shows_words(self, contest: Contest) -> bool:
        """Whether its post may show the players' guesses, and not just their clues."""
        return self.one_board


class Challenge(ContestRules):
    kind = "challenge"
    over = N_("That challenge is over.")
    hosted = True

    def admit(self, db: Db, caller: Caller, contest: Contest) -> None:
        if contest.host_id == caller.id:
            raise Refusal("You set this word, so you can't play it.")
        if privacy.is_spent(db, keys.attempt_digest(db, caller.id, contest.id)):
            raise Refusal("You took part in this challenge before deleting your data.")

    def listed(self, db: Db, contest: Contest) -> list[GameRow]:
        return games.best_in(db, contest.id, contest.place_id, _MOST_LISTED)


class Duel(ContestRules):
    kind = "duel"
    over = N_("That duel is over.")
    rematch = True

    def admit(self, db: Db, caller: Caller, contest: Contest) -> None:
        raise Refusal(NOT_YOUR_DUEL)  # both games begin when it is accepted

    def decided(self, db: Db, contest: Contest) -> bool:
        played = games.of_contest(db, contest.id)
        return all(game.outcome for game in played) or any(map(_forfeited, played))

    def conclude(self, db: Db, contest: Contest) -> None:
        best, other = sorted(games.of_contest(db, contest.id), key=_merit, reverse=True)
        winner_id = best.player_id if _merit(best) > _merit(other) else None
        ratings.rate(db, contests.update(db, contest.id, winner_id=winner_id))

    def revise(self, db: Db, contest: Contest) -> None:
        ratings.replay(db, contest.place_id)

    def shows_words(self, contest: Contest) -> bool:
        return contest.closed_at is not None


class Coop(ContestRules):
    kind = "coop"
    over = N_("That game is over already.")
    one_board = True

    def decided(self, db: Db, contest: Contest) -> bool:
        return not games.unfinished_in(db, contest.id, 1)


RULES = {rules.kind: rules for rules in (Challenge(), Duel(), Coop())}


def _forfeited(game: GameRow) -> bool:
    return bool(game.cheated) or game.outcome in (Outcome.GAVE_UP, Outcome.TIMED_OUT)


def _merit(game: GameRow) -> tuple[bool, bool, int]:
    """Any honest finish beats a forfeit, a win beats a miss, and then fewer guesses win."""
    won = game.outcome == Outcome.WON and not _forfeited(game)
    return not _forfeited(game), won, -game.turns if won else 0
