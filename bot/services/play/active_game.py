"""This module decides which game a player means when they name none. In doubt, they are asked."""

from bot.errors import Refusal
from bot.services.common import Caller
from bot.services.play.boards import Board, board_of
from bot.storage import Db, games, players
from bot.storage.games import GameRow
from bot.storage.players import ActiveGame

MAX_CHOICES = 10


class NoGame(Refusal):
    """This refusal means that the player has no game here yet."""


class AmbiguousGame(Exception):
    """This exception means that the player must be asked which game they mean."""

    def __init__(self, choices: list[Board], finished: Board | None) -> None:
        self.choices = choices
        self.finished = finished  # the game that they saw last, if it is over


def of_caller(db: Db, caller: Caller) -> ActiveGame:
    return players.active_game(db, caller.place_id, caller.id)


def resolve_game(db: Db, caller: Caller, active: ActiveGame) -> GameRow:
    """Return the game that a guess may be spent in. It is over only if they have no other."""
    row = games.get(db, active.latest_id)
    if row and row.is_open(caller.now) and set(active) <= {row.id, None} and active.sent_id:
        return row
    choices = open_games(db, caller)
    if not choices:
        return latest(db, caller)
    # If they saw a finished board last, the word may have been meant for that one, so we ask.
    if choices == [row]:
        return choices[0]
    finished = board_of(db, row, caller.id) if row and row not in choices else None
    raise AmbiguousGame([board_of(db, choice, caller.id) for choice in choices], finished)


def latest(db: Db, caller: Caller) -> GameRow:
    """Return the game that the caller dealt with last, which is safe to show but not to play in."""
    if row := games.get(db, of_caller(db, caller).latest_id):
        return row
    raise NoGame("You have no game here yet. Pick one to start.")


def open_games(db: Db, caller: Caller) -> list[GameRow]:
    """Return the caller's unfinished games, and any shared board that they have just been on."""
    recent = [games.get(db, id_) for id_ in of_caller(db, caller)]
    own = games.under_way(db, caller.place_id, caller.id, MAX_CHOICES)
    found = {row.id: row for row in (*recent, *own) if row and row.is_open(caller.now)}
    return list(found.values())[:MAX_CHOICES]


def record_board_sent(db: Db, caller: Caller, row: GameRow) -> None:
    """Record that this game's board is now the newest on the player's screen."""
    players.save_name(db, caller.place_id, caller.id, caller.name)
    players.set_active_game(db, caller.place_id, caller.id, ActiveGame(row.id))


def record_button_press(db: Db, caller: Caller, row: GameRow) -> None:
    """Record that the player pressed a button on this game's board."""
    players.save_name(db, caller.place_id, caller.id, caller.name)
    # With one other game at most, a finished game no longer makes /guess ambiguous.
    settled = row.outcome and len(open_games(db, caller)) <= 1
    sent_id, _, started_id = players.active_game(db, row.place_id, caller.id)
    active = ActiveGame(
        sent_id, None if settled else row.id, None if started_id == row.id else started_id
    )
    players.set_active_game(db, row.place_id, caller.id, active)


def record_started_for(db: Db, row: GameRow) -> None:
    """Record that someone else has started this game for a player, who may not have noticed."""
    active = players.active_game(db, row.place_id, row.player_id)
    players.set_active_game(db, row.place_id, row.player_id, active._replace(started_id=row.id))
