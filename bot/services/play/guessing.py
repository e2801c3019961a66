"""This module has a player's moves. `guess` is the only way in which a word is ever played."""

from typing import NamedTuple

from bot.engine import CHEAT_CODE, LENGTHS, MODES, informative_turns
from bot.enums import AuditAction, ContestKind, GameChange, Outcome
from bot.errors import Refusal
from bot.services.common import Caller, audit, listeners, variants
from bot.services.play import active_game, ending, opening, turns, vocabulary
from bot.services.play.boards import Board, board_of
from bot.services.play.vocabulary import Dictionary
from bot.services.standings import nonstop_scores, rank_status
from bot.storage import Db, games, places
from bot.storage.games import GameRow

# This limits the catching up for a long game from before there were summaries.
_SUMMARISED_AT_ONCE = 50


class WordCheck(NamedTuple):
    """A word check says whether a word would be accepted as a guess."""

    in_current_game: bool  # True also if there is no current game and a new one would accept it.
    in_new_games: bool


def guess(db: Db, caller: Caller, text: str, game_id: int | None = None) -> Board:
    """Play a word in the game named, or else the active one. A refusal is the board's notice."""
    row, notice = _play(db, caller, opening.find_playable(db, caller, game_id), text)
    if game_id is None:
        active_game.record_board_sent(db, caller, row)
    return board_of(db, row, caller.id, notice)


def choose_and_guess(db: Db, caller: Caller, text: str, game_id: int) -> Board:
    """Make this the caller's active game, and play the word in it."""
    active_game.record_board_sent(db, caller, opening.find_playable(db, caller, game_id))
    return guess(db, caller, text, game_id)


def board_before_giving_up(db: Db, caller: Caller, game_id: int | None = None) -> Board:
    row = opening.find_playable(db, caller, game_id)
    if row.outcome:
        raise Refusal("That game is over already.")
    _check_may_end(caller, row)
    return board_of(db, row, caller.id)


def give_up(db: Db, caller: Caller, game_id: int) -> Board:
    row = ending.end_if_overdue(db, opening.find_playable(db, caller, game_id), caller.now)
    if not row.outcome:
        _check_may_end(caller, row)
        row = ending.finish(db, row, Outcome.GAVE_UP, caller.timestamp)
        if row.player_id != caller.id:
            audit.record(db, caller, AuditAction.CLOSED, subject_id=row.player_id, mode=row.mode)
    return board_of(db, row, caller.id)


def check_word(db: Db, caller: Caller, text: str, language_code: str | None) -> WordCheck:
    """Look a word up in the language named, or that of the game under way, or the player's."""
    row = games.get(db, active_game.of_caller(db, caller).latest_id)
    if row and not (
        row.is_open(caller.now) and language_code in (None, MODES[row.mode].language.code)
    ):
        row = None
    language = MODES[row.mode].language if row else variants.language_of(db, caller, language_code)
    word = language.fold(text)
    if len(word) not in LENGTHS:
        return WordCheck(in_current_game=False, in_new_games=False)
    mode = MODES["wordle"].variant(language, len(word))
    in_new_games = word in Dictionary(db, vocabulary.word_list_key(db, caller.place_id, mode), mode)
    if row and len(word) == len(row.secret):
        return WordCheck(word in Dictionary(db, row.word_list, mode), in_new_games)
    return WordCheck(in_new_games, in_new_games)


def _check_may_end(caller: Caller, row: GameRow) -> None:
    if row.kind == ContestKind.NONSTOP and not caller.moderator:
        raise Refusal("This word is everyone's, so only a moderator can skip it.")
    if row.player_id != caller.id and not caller.moderator:
        raise Refusal("Only whoever started this game, or a moderator, can end it.")


def _play(db: Db, caller: Caller, row: GameRow, text: str) -> tuple[GameRow, Refusal | None]:
    row = ending.end_if_overdue(db, row, caller.now)
    if not _was_sent_before_the_round_ended(caller, row):
        return _move(db, caller, row, text)
    moved, notice = _move(db, caller, games.update(db, row.id, outcome=None), text)
    if not moved.outcome:
        moved = ending.finish(db, moved, Outcome(row.outcome or ""), (row.finished_ms or 0) / 1000)
    return moved, notice


def _was_sent_before_the_round_ended(caller: Caller, row: GameRow) -> bool:
    """Return whether a race's round ended this game while the guess was on its way."""
    if row.kind != ContestKind.ROUND or row.outcome not in (Outcome.TIMED_OUT, Outcome.STOPPED):
        return False
    ended = min(row.deadline or 0, (row.finished_ms or 0) / 1000)
    return caller.timestamp < ended and not row.cheated


def _move(db: Db, caller: Caller, row: GameRow, text: str) -> tuple[GameRow, Refusal | None]:
    try:
        word = _validated_word(db, row, text)
    except Refusal as refusal:
        return row, refusal
    if row.shared and (wait := turns.ask_for_turn(db, caller, row)):
        return row, wait
    moved = games.add_move(
        db, row, word, player_id=caller.id, interaction_id=caller.interaction_id, now=caller.now
    )
    if moved is None:
        return row, Refusal("That guess has been played already.")
    moved = rank_status.update(db, moved)
    if moved.turns > games.RECENT_MOVES:
        moved = _summarise_old_moves(db, moved)
    game = moved.game
    if game.over or (
        moved.kind == ContestKind.NONSTOP and moved.turns >= nonstop_scores.MAX_GUESSES
    ):
        outcome = Outcome.WON if game.won else Outcome.LOST
        return ending.finish(db, moved, outcome, caller.timestamp), None
    if moved.contest_id:  # others are watching, and the move may decide the contest
        return listeners.game_changed(db, moved, GameChange.MOVED, caller.now), None
    return moved, None


def _validated_word(db: Db, row: GameRow, text: str) -> str:
    if row.outcome:
        raise Refusal("This game is over, so that guess wasn't played.")
    mode = MODES[row.mode]
    dictionary = Dictionary(
        db,
        row.word_list,
        mode,
        list_only=mode.language.is_foreign(row.secret),
        planned_before=(row.place_id, row.number) if row.number else None,
    )
    word = row.game.play(text, dictionary).guesses[-1]
    if games.has_tried(db, row, word):
        raise Refusal("{word} has been tried already.", word=mode.language.capitals(word))
    if word == CHEAT_CODE and row.kind == ContestKind.NONSTOP:
        raise Refusal("The cheat code doesn't work in a nonstop channel.")
    may_forbid = row.number or row.kind == ContestKind.ROUND
    if word == CHEAT_CODE and may_forbid and not places.get(db, row.place_id).cheats:
        raise Refusal("This server has turned the cheat code off for dailies and races.")
    return word


def _summarise_old_moves(db: Db, row: GameRow) -> GameRow:
    """Of the moves older than the recent ones, keep those that say something about letters."""
    turns_of, done = row.game.turns_of, row.summarised_turns or 0
    until = min(row.turns - games.RECENT_MOVES, done + _SUMMARISED_AT_ONCE)
    leaving = games.guesses_between(db, row.id, done, until)
    kept = informative_turns(turns_of((row.informative_guesses or "").split()), turns_of(leaving))
    words = " ".join(turn.word for turn in kept)
    return games.update(db, row.id, informative_guesses=words, summarised_turns=max(until, done))
