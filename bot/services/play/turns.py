"""This module decides when a player must wait for their turn on a shared board."""

from bot.enums import ContestKind
from bot.errors import Refusal
from bot.services.common import Caller
from bot.storage import Db, contests, games, nonstop
from bot.storage.games import GameRow

TURN_SECONDS = 60  # A player must wait this long to guess twice in a row while others play.

_AT_ONCE = 3  # seconds; a guess this soon after another was typed without seeing that one
_STILL_PLAYING = 120  # seconds since someone's last guess in a nonstop channel


class NotYourTurn(Refusal):
    """This refusal means that the word is fine, but that it came at the wrong time."""


def ask_for_turn(db: Db, caller: Caller, board: GameRow) -> NotYourTurn | None:
    """Return why the caller may not guess on a shared board just now, or None if they may."""
    if board.kind == ContestKind.NONSTOP:
        return _in_nonstop(db, caller, board)
    moved_at = games.time_of_own_last_move(db, board, caller.id)
    return _let_others_guess(caller, moved_at) if moved_at else None


def _in_nonstop(db: Db, caller: Caller, board: GameRow) -> NotYourTurn | None:
    if caller.timestamp * 1000 < board.started_ms:
        return NotYourTurn("That guess was for the last word, so it wasn't played.")
    if not (last := games.last_move(db, board)):
        return None
    player_id, moved_at = last
    if player_id != caller.id:
        if caller.now < moved_at + _AT_ONCE:
            # They are playing too, so a quicker player can't take every turn.
            games.record_attempt(db, board, caller.id, caller.now)
            return NotYourTurn(
                "Someone guessed at the same moment. Look at the board, and try again."
            )
        return None
    contest = contests.get(db, board.contest_id or 0)
    since = caller.now - _STILL_PLAYING
    has_company = contest and nonstop.others_guessed_since(db, contest.channel_id, caller.id, since)
    return _let_others_guess(caller, moved_at) if has_company else None


def _let_others_guess(caller: Caller, moved_at: int) -> NotYourTurn | None:
    if caller.now >= moved_at + TURN_SECONDS:
        return None
    return NotYourTurn(
        "Let someone else guess. If nobody does, you can guess again <t:{time}:R>.",
        time=moved_at + TURN_SECONDS,
    )
