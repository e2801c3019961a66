"""Creating a game, finding it again, and showing its board."""

from collections.abc import Iterable
from typing import Unpack

from bot.core.codes import RankStatus
from bot.core.service import Caller
from bot.core.service.games import active_game, ending
from bot.core.service.games.boards import Board, board_of
from bot.core.service.rules import RULES
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow, GameSetup
from bot.core.storage.places import Puzzle
from bot.errors import Refusal
from bot.messages import N_

NOT_STORED = N_("That game is no longer stored.")
NOT_YOURS = N_("That is someone else's game, but you can start your own.")


def create_game(
    db: Db,
    caller: Caller,
    kind: str,
    mode: str,
    puzzle: Puzzle,
    status: RankStatus,
    **setup: Unpack[GameSetup],
) -> GameRow:
    """Start a game for the caller. It may be ranked only if they can't know the word."""
    started_ms, shared = round(caller.timestamp * 1000), RULES[kind].one_board
    return games.create(
        db,
        caller.place_id,
        caller.id,
        kind,
        mode,
        puzzle,
        started_ms=started_ms,
        rank_status=status,
        shared=shared,
        **setup,
    )


def play_given(db: Db, game: GameRow, words: Iterable[str]) -> GameRow:
    """Make a new game's first guesses for its player. No interaction has a negative id."""
    for word in words:
        move_id = -(game.id * games.RECENT_MOVES + game.turns)
        game = (
            games.add_move(db, game, word, player_id=game.player_id, interaction_id=move_id, now=0)
            or game
        )
    return game


def open_of_kind(db: Db, caller: Caller, kind: str) -> GameRow | None:
    under_way = games.under_way(db, caller.place_id, caller.id)
    return next((game for game in under_way if game.kind == kind), None)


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
    row = (
        active_game.require_latest(db, caller)
        if game_id is None
        else find_playable(db, caller, game_id)
    )
    return board_for_new_message(db, caller, row)


def board_for_button(db: Db, caller: Caller, game_id: int) -> Board:
    """Return the board that a pressed button belongs to."""
    row = ending.end_if_overdue(db, find_playable(db, caller, game_id), caller.now)
    return board_of(db, row, caller.id)


def unfinished_boards(db: Db, caller: Caller) -> list[Board]:
    return [board_of(db, row, caller.id) for row in active_game.open_games(db, caller)]
