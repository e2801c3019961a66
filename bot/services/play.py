"""Playing a game of any kind. `guess` is the only way in which a move is ever made."""

from typing import Any

from bot.engine import CHEAT_CODE, Mode, Refusal, capitals
from bot.services import Caller, endings
from bot.services.boards import Board, board_of
from bot.services.vocabulary import Dictionary
from bot.storage import Db, games, places, players
from bot.storage.games import GameRow, Kind, Outcome
from bot.storage.places import Puzzle

NOT_STORED = "That game is no longer stored."
NOT_YOURS = "That is someone else's game. Try `/cinco start` or `/wordle start`."


def guess(db: Db, caller: Caller, text: str, game_id: int | None = None) -> Board:
    """Play a word in the caller's current game, or the one named. A refused word is a notice."""
    row = _in_time(db, caller, find(db, caller, game_id))
    try:
        word = _legal_move(db, row, text)
    except Refusal as refusal:
        return board_of(db, row, caller.id, notice=str(refusal))
    if not games.add_move(db, row, word, caller.id, caller.interaction_id):
        return board_of(db, row, caller.id, notice="That guess has been played already.")
    if game_id is not None:
        # A press on a public board must not send the next /guess, meant for a daily, there too.
        opened = None if row.kind == Kind.COOP else row.id
        players.remember(db, caller.place_id, caller.id, caller.name, opened)
    row = row._replace(words=f"{row.words or ''} {word}")
    game = row.game
    if game.over:
        row = endings.end_game(db, row, Outcome.WON if game.won else Outcome.LOST, caller.now)
    elif row.contest_id:
        endings.update_contest(db, row, caller.now)
        row = find(db, caller, row.id)  # cheating ends a duel
    return board_of(db, row, caller.id)


def show(db: Db, caller: Caller, game_id: int | None = None) -> Board:
    return open_game(db, caller, find(db, caller, game_id))


def look(db: Db, caller: Caller, game_id: int | None = None) -> Board:
    return board_of(db, find(db, caller, game_id), caller.id)


def others_under_way(db: Db, caller: Caller, game_id: int) -> list[Board]:
    rows = games.under_way(db, caller.place_id, caller.id)
    return [board_of(db, row, caller.id) for row in rows if row.id != game_id]


def may_give_up(db: Db, caller: Caller, game_id: int | None = None) -> Board:
    row = find(db, caller, game_id)
    if row.outcome:
        raise Refusal("That game is over already.")
    _check_may_end(caller, row)
    return board_of(db, row, caller.id)


def give_up(db: Db, caller: Caller, game_id: int) -> Board:
    row = _in_time(db, caller, find(db, caller, game_id))
    if not row.outcome:
        _check_may_end(caller, row)
        row = endings.end_game(db, row, Outcome.GAVE_UP, caller.now)
    return board_of(db, row, caller.id)


def is_word(db: Db, caller: Caller, word: str) -> bool:
    return word in Dictionary(db, places.get(db, caller.place_id).word_list)


def set_theme(db: Db, caller: Caller, theme: str | None) -> str | None:
    """Store the theme if one is given, and return the one in force."""
    if theme:
        players.set_theme(db, caller.id, theme)
    return players.theme(db, caller.id)


def find(db: Db, caller: Caller, game_id: int | None) -> GameRow:
    """A game that the caller may play: their own, or a co-op in this place."""
    if game_id is None:
        if row := games.current(db, caller.place_id, caller.id):
            return row
        raise Refusal("You have no game here. Start one with `/cinco start` or `/wordle start`.")
    row = games.get(db, game_id)
    if row is None or row.place_id != caller.place_id:
        raise Refusal(NOT_STORED)
    if row.player_id != caller.id and row.kind != Kind.COOP:
        raise Refusal(NOT_YOURS)
    return row


def begin(
    db: Db, caller: Caller, kind: Kind, mode: Mode, puzzle: Puzzle, **details: Any
) -> GameRow:
    return games.create(
        db,
        place_id=caller.place_id,
        player_id=caller.id,
        kind=kind,
        mode=mode.key,
        started_at=caller.now,
        **puzzle._asdict(),
        **details,
    )


def open_game(db: Db, caller: Caller, row: GameRow, notice: str | None = None) -> Board:
    """A board. If its game is under way, that becomes the one that /guess plays."""
    row = _in_time(db, caller, row)
    if not row.outcome:
        players.remember(db, caller.place_id, caller.id, caller.name, row.id)
    return board_of(db, row, caller.id, notice)


def _check_may_end(caller: Caller, row: GameRow) -> None:
    if row.player_id != caller.id and not caller.moderator:
        raise Refusal("Only whoever started this game, or a moderator, can end it.")


def _in_time(db: Db, caller: Caller, row: GameRow) -> GameRow:
    """A deadline holds to the second, without waiting for the scheduler to notice it."""
    if row.outcome is None and row.deadline is not None and caller.now >= row.deadline:
        return endings.time_out(db, row, caller.now)
    return row


def _legal_move(db: Db, row: GameRow, text: str) -> str:
    if row.outcome:
        raise Refusal("This game is over, so that guess wasn't played.")
    *earlier, word = row.game.play(text, Dictionary(db, row.word_list)).guesses
    if word in earlier:
        raise Refusal(f"{capitals(word)} has been tried already.")
    if word == CHEAT_CODE and row.number and not places.get(db, row.place_id).cheats:
        raise Refusal("This server has turned the cheat code off for dailies.")
    return word
