"""A player's moves. Every word is played through `guess`."""

from dataclasses import replace
from functools import partial

from bot.core import codes
from bot.core.codes import GameChange, Outcome
from bot.core.service import Caller, audit, listeners
from bot.core.service.contests import lifecycle
from bot.core.service.games import active_game, ending, opening, rank_status
from bot.core.service.games.boards import Board, board_of, stakes_of
from bot.core.service.games.vocabulary import Dictionary
from bot.core.service.rules import RULES
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow
from bot.engine import CHEAT_CODE, MODES, Game, informative_turns
from bot.errors import Refusal

_SUMMARISED_AT_ONCE = 50  # so that one guess stays quick, however far a summary is behind


class CostlyCheat(Refusal):
    """The cheat code would cost more than this game, so the player must confirm it."""


def guess(db: Db, caller: Caller, text: str, game_id: int | None = None) -> Board:
    """Play a word in the game named, or else the one meant. A refusal is the board's notice."""
    if game_id is not None:
        row = opening.find_playable(db, caller, game_id)
    elif isinstance(target := active_game.resolve_word(db, caller), GameRow):
        active_game.record_board_sent(db, caller, row := target)
    else:
        board = join_and_guess(db, caller, text, target.id)
        if board.notice:
            raise board.notice  # which undoes the joining, so that nobody waits for a passer-by
        return board
    row, notice = _play(db, caller, ending.end_if_overdue(db, row, caller.now), text)
    return board_of(db, row, caller.id, notice)


def choose_and_guess(db: Db, caller: Caller, text: str, game_id: int) -> Board:
    """Play a word in a game, and make that the caller's board in their channel."""
    active_game.record_board_sent(db, caller, opening.find_playable(db, caller, game_id))
    return guess(db, caller, text, game_id)


def join_and_guess(db: Db, caller: Caller, text: str, contest_id: int) -> Board:
    """Play a word in a contest, which the caller joins if they haven't yet."""
    row = lifecycle.enter(db, caller, lifecycle.find(db, caller, contest_id))
    return choose_and_guess(db, caller, text, row.id)


def board_before_giving_up(db: Db, caller: Caller, game_id: int | None = None) -> Board:
    row = opening.find_playable(db, caller, game_id)
    if row.outcome:
        raise Refusal("That game is over already.")
    RULES[row.kind].check_may_end(caller, row)
    return replace(board_of(db, row, caller.id), stakes=stakes_of(db, row))


def give_up(db: Db, caller: Caller, game_id: int) -> Board:
    row = ending.end_if_overdue(db, opening.find_playable(db, caller, game_id), caller.now)
    if not row.outcome:
        RULES[row.kind].check_may_end(caller, row)
        row = ending.finish(db, row, Outcome.GAVE_UP, caller.timestamp)
        if row.player_id != caller.id:
            audit.record(db, caller, codes.CLOSED, subject_id=row.player_id, mode=row.mode)
    return board_of(db, row, caller.id)


def confirm_cheat(db: Db, caller: Caller, game_id: int) -> Board:
    row = ending.end_if_overdue(db, opening.find_playable(db, caller, game_id), caller.now)
    row, notice = _move(db, caller, row, CHEAT_CODE, confirmed=True)
    return board_of(db, row, caller.id, notice)


def _play(db: Db, caller: Caller, row: GameRow, text: str) -> tuple[GameRow, Refusal | None]:
    if not (row.outcome and RULES[row.kind].takes_late_guess(caller, row)):
        return _move(db, caller, row, text)
    moved, notice = _move(db, caller, games.update(db, row.id, outcome=None), text)
    if not moved.outcome:
        moved = ending.finish(db, moved, Outcome(row.outcome), row.ended_at)
    return moved, notice


def _move(
    db: Db, caller: Caller, row: GameRow, text: str, *, confirmed: bool = False
) -> tuple[GameRow, Refusal | None]:
    rules = RULES[row.kind]
    try:
        played = _validated(db, row, text)
        word = played.guesses[-1]
        if word == CHEAT_CODE and not confirmed and stakes_of(db, row):
            raise CostlyCheat("With the cheat code, this game counts as a loss.")
        rules.check_turn(db, caller, row)
        if word != CHEAT_CODE:
            row = rules.consider(db, row, word)
    except Refusal as refusal:
        return row, refusal
    moved = games.add_move(
        db, row, word, player_id=caller.id, interaction_id=caller.interaction_id, now=caller.now
    )
    if moved is None:
        return row, Refusal("That guess has been played already.")
    moved = rank_status.update(db, games.follow_secret(db, moved, played))
    if moved.turns > games.RECENT_MOVES:
        moved = _summarise_old_moves(db, moved)
    game = moved.game
    if game.over or rules.is_lost(db, moved):
        outcome = Outcome.WON if game.won else Outcome.LOST
        return ending.finish(db, moved, outcome, caller.timestamp), None
    if moved.contest_id:  # others are watching, and the move may decide the contest
        return listeners.game_changed(db, moved, GameChange.MOVED, caller.now), None
    return moved, None


def _validated(db: Db, row: GameRow, text: str) -> Game:
    if row.outcome:
        raise Refusal("This game is over, so that guess wasn't played.")
    game, mode, rules = row.game, MODES[row.mode], RULES[row.kind]
    list_only = mode.language.is_foreign(game.word)
    dictionary = Dictionary(db, row.word_list, mode, list_only, partial(rules.accepts, db, row))
    played = game.play(text, dictionary)
    word = played.guesses[-1]
    if games.has_tried(db, row, word):
        raise Refusal("{word} has been tried already.", word=mode.language.capitals(word))
    if word == CHEAT_CODE:
        rules.check_cheat_code(db, row)
    return played


def _summarise_old_moves(db: Db, row: GameRow) -> GameRow:
    """Of the moves older than the recent ones, keep those that say something about letters."""
    turns_of, done = row.game.turns_of, row.summarised_turns or 0
    until = min(row.turns - games.RECENT_MOVES, done + _SUMMARISED_AT_ONCE)
    leaving = games.guesses_between(db, row.id, done, until)
    kept = informative_turns(turns_of((row.informative_guesses or "").split()), turns_of(leaving))
    words = " ".join(turn.word for turn in kept)
    return games.update(db, row.id, informative_guesses=words, summarised_turns=max(until, done))
