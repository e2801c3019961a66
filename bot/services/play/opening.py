"""This module creates a game, finds it again, and records that its board was shown."""

from typing import Any

from bot.engine import Mode
from bot.enums import GameKind, RankStatus
from bot.errors import Refusal
from bot.messages import N_
from bot.services.common import Caller, keys
from bot.services.play import active_game, ending, vocabulary
from bot.services.play.boards import Board, board_of
from bot.services.standings import rank_status
from bot.storage import Db, games, privacy
from bot.storage.games import GameRow
from bot.storage.lists import planned_words
from bot.storage.places import Puzzle

NOT_STORED = N_("That game is no longer stored.")
NOT_YOURS = N_("That is someone else's game, but you can start your own.")


def create_game(
    db: Db, caller: Caller, mode: Mode, puzzle: Puzzle, kind: str, **columns: Any
) -> GameRow:
    number = columns.get("number") or 0
    status = rank_status.at_start(
        kind,
        seed=columns.get("seed"),
        list_id=columns.get("list_id"),
        small_list=kind == GameKind.PRACTICE and vocabulary.is_small(db, puzzle.word_list, mode),
        known_word=kind == GameKind.DAILY and _knows_planned_word(db, caller, mode, number),
    )
    return games.create(
        db,
        place_id=caller.place_id,
        player_id=caller.id,
        kind=kind,
        mode=mode.key,
        started_ms=round(caller.timestamp * 1000),
        rank_status=status,
        started_ranked=status == RankStatus.RANKED,
        **puzzle._asdict(),
        **columns,
    )


def find_playable(db: Db, caller: Caller, game_id: int | None) -> GameRow:
    """Return a game that the caller may play: the one named, or else the one that they mean."""
    if game_id is None:
        return active_game.resolve_game(db, caller)
    row = games.get(db, game_id)
    if row is None or row.place_id != caller.place_id:
        raise Refusal(NOT_STORED)
    if row.player_id != caller.id and not row.shared:
        raise Refusal(NOT_YOURS)
    return row


def board_for_new_message(
    db: Db, caller: Caller, row: GameRow, notice: Refusal | None = None
) -> Board:
    """Return a game's board, and record that it is now the newest on the caller's screen."""
    row = ending.end_if_overdue(db, row, caller.now)
    active_game.record_board_sent(db, caller, row)
    return board_of(db, row, caller.id, notice)


def resume(db: Db, caller: Caller, game_id: int | None = None) -> Board:
    row = active_game.latest(db, caller) if game_id is None else find_playable(db, caller, game_id)
    return board_for_new_message(db, caller, row)


def board_for_button(db: Db, caller: Caller, game_id: int) -> Board:
    """Return the board that a pressed button belongs to."""
    row = ending.end_if_overdue(db, find_playable(db, caller, game_id), caller.now)
    return board_of(db, row, caller.id)


def unfinished_boards(db: Db, caller: Caller) -> list[Board]:
    return [board_of(db, row, caller.id) for row in active_game.open_games(db, caller)]


def _knows_planned_word(db: Db, caller: Caller, mode: Mode, day: int) -> bool:
    """Return whether the caller has seen a daily's word, even if they deleted their data since."""
    if not (planned := planned_words.get(db, caller.place_id, mode.key, day)):
        return False
    digest = keys.attempt_digest(db, caller.id, caller.place_id, planned.word)
    has_seen = planned_words.has_seen(db, caller.place_id, caller.id, mode.key, day)
    return has_seen or privacy.was_attempted(db, digest)
