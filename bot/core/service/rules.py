"""What sets one kind of game apart. Each kind overrides only what differs for it."""

from bot.core import codes
from bot.core.codes import Outcome
from bot.core.seams import KeyedSeam
from bot.core.service import Caller, attempts
from bot.core.storage import Db, games, outages
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.engine import MODES, Mode
from bot.errors import Refusal
from bot.messages import N_

TURN_SECONDS = 60  # before a player may guess twice in a row on a board that others play on


_ENOUGH_TIME, _ENOUGH_SHARE = 3600, 0.9  # A player who had either can't blame an outage.


class NotYourTurn(Refusal):
    """The word is fine, but it came at the wrong time."""


class Rules:
    one_board = False  # whether everyone in the channel plays on the same board
    outlasts_player = False  # whether a deleted player's game stays, for the others' sake
    in_stats = True
    has_aids = True  # whether a board marks the letters that are certain, and checks words
    is_reviewed = True
    hints_forfeit = True  # whether a hint makes a ranked game count as a loss

    def guess_limit(self, mode: Mode) -> int | None:
        return mode.limit

    def is_lost(self, db: Db, game: GameRow) -> bool:
        """Return whether the wrong guess that has just been made was the last."""
        return game.turns == self.guess_limit(MODES[game.mode])

    def offers_hints(self, game: GameRow) -> bool:
        return False

    def consider(self, db: Db, game: GameRow, word: str) -> GameRow:
        """Return the game that is to take a legal word, perhaps with a new secret, or refuse it."""
        return game

    def accepts(self, db: Db, game: GameRow, word: str) -> bool:
        """Return whether a word may be guessed, although the game's dictionary lacks it."""
        return False

    def check_cheat_code(self, db: Db, game: GameRow) -> None:
        """Raise a Refusal if the cheat code may not be used."""

    def check_turn(self, db: Db, caller: Caller, game: GameRow) -> None:
        """Raise NotYourTurn if the caller may not guess just now."""

    def check_may_end(self, caller: Caller, game: GameRow) -> None:
        if game.player_id != caller.id and not caller.moderator:
            raise Refusal("Only whoever started this game, or a moderator, can end it.")

    def takes_late_guess(self, caller: Caller, game: GameRow) -> bool:
        """Return whether a game that ended while this guess was on its way still takes it."""
        return False

    def timeout_outcome(self, db: Db, game: GameRow) -> Outcome:
        """Return how an overdue game ends. It is no loss if an outage took the time to play it."""
        start, deadline = game.started_ms // 1000, int(game.ended_at)
        online = deadline - start - outages.seconds_offline(db, start, deadline)
        was_robbed = online < min(_ENOUGH_TIME, _ENOUGH_SHARE * (deadline - start))
        return (
            Outcome.INTERRUPTED
            if was_robbed and outages.was_offline(db, deadline)
            else Outcome.TIMED_OUT
        )

    def day_of(self, game: GameRow, today: int) -> int:
        """Return the day that a game counts for, if it ends today."""
        return today

    def meaning(self, db: Db, game: GameRow) -> str | None:
        """Return a meaning for the secret, in place of any that its list has."""
        return None

    def details(self, db: Db, game: GameRow) -> object:
        """Return whatever else the kind's `Look` and `Controls` need to draw a board."""
        return None

    # The rest is only for contests.

    over_message = N_("That game is over already.")
    host_sets_word = False  # then it closes if its host leaves, and the word is in their export
    is_live = False  # whether a word that is typed in its channel may be meant for it
    post_kind = codes.CONTEST  # another kind of outbox entry draws the post in its own way
    post_moves = False  # whether its post may be replaced, so that only the outbox may edit it

    def admit(self, db: Db, caller: Caller, contest: Contest) -> None:
        """Let in a caller who has no game in the contest yet, or raise a Refusal."""
        if attempts.was_made(db, caller.id, contest.id):
            raise Refusal("You took part in this game before deleting your data.")

    def part_in_play(self, db: Db, caller: Caller, contest: Contest) -> Contest | None:
        """Return the contest that the caller's word goes to, if this live one has several parts."""
        return contest

    def is_decided(self, db: Db, contest: Contest) -> bool:
        """Return whether the contest is over before its deadline."""
        return self.one_board and all(game.outcome for game in games.of_contest(db, contest.id))

    def winner(self, db: Db, contest: Contest) -> int | None:
        """Return who has won a contest that has just closed, if anyone has."""
        return None

    def waiting(self, contest: Contest) -> list[int]:
        """Return the ids of the people to notify, now that the contest has opened or closed."""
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

    def post_details(self, db: Db, contest: Contest) -> object:
        """Return whatever else the kind's `Look` needs to draw the post."""
        return None


RULES: KeyedSeam[Rules] = KeyedSeam(default=Rules())


def let_others_guess(caller: Caller, moved_at: int) -> None:
    """Refuse a player's second guess in a row on a shared board, until the others had a chance."""
    if caller.now < moved_at + TURN_SECONDS:
        raise NotYourTurn(
            "Let someone else guess. If nobody does, you can guess again <t:{time}:R>.",
            time=moved_at + TURN_SECONDS,
        )
