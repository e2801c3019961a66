"""This module decides which game a player means when they name none.

A typed word goes to the game that the player saw or touched last. If that is in any doubt, they are
asked.
"""

from bot.enums import ContestKind
from bot.errors import Refusal
from bot.services.common import Caller
from bot.services.play.boards import Board, board_of
from bot.storage import Db, contests, games, players, races
from bot.storage.games import GameRow
from bot.storage.players import ActiveGame

MAX_CHOICES = 10
_TYPING_SECONDS = 120


class NoGame(Refusal):
    """This refusal means that the player has no game here yet."""


class AmbiguousGame(Exception):
    """This exception means that the player must be asked which game they mean."""

    def __init__(self, choices: list[Board], finished: Board | None) -> None:
        self.choices = choices
        self.finished = finished  # the game that they saw last, if it is over


def of_caller(db: Db, caller: Caller) -> ActiveGame:
    return players.active_game(db, caller.place_id, caller.id)


def resolve_game(db: Db, caller: Caller) -> GameRow:
    """Return the game that a guess may be spent in. It is over only if they have no other."""
    active = of_caller(db, caller)
    row = games.get(db, active.latest_id)
    if in_race := _race_game(db, caller, active, row):
        return in_race
    shared = _recent_shared_game(db, caller)
    if row and row.kind == ContestKind.NONSTOP:
        if shared and shared.kind == ContestKind.NONSTOP:
            return shared  # They are playing in this nonstop channel, whose word may have changed.
        active = ActiveGame._make(None if _is_nonstop(db, id_) else id_ for id_ in active)
        row = games.get(db, active.latest_id)
    # A shared board that has appeared since their own was sent may be what they look at now.
    new_shared = shared if shared and shared.id not in active else None
    no_other_seen = {active.pressed_id, active.started_id} <= {active.sent_id, None}
    if row and row.is_open(caller.now) and no_other_seen and not new_shared:
        return row

    # A nonstop board is played only in its own channel.
    choices = [
        each
        for each in open_games(db, caller)
        if each == shared or each.kind != ContestKind.NONSTOP
    ]
    candidates = [*choices, new_shared] if new_shared else choices
    last_played = games.get(db, active.pressed_id or active.sent_id)
    if len(candidates) == 1:
        [only] = candidates
        if only in (row, new_shared) and not _ended_during(last_played, only):
            return only

    if shared and shared.is_open(caller.now) and shared not in choices:
        choices.append(shared)
    if not choices:
        return _require_game(row)
    # Even one choice is asked about, since the word may have been meant for a finished game.
    over = [game for game in (new_shared, row, last_played) if game and game not in choices]
    finished = board_of(db, over[0], caller.id) if over else None
    raise AmbiguousGame([board_of(db, choice, caller.id) for choice in choices], finished)


def latest(db: Db, caller: Caller) -> GameRow:
    """Return the game that the caller dealt with last, which is safe to show but not to play in."""
    return _require_game(games.get(db, of_caller(db, caller).latest_id))


def open_games(db: Db, caller: Caller) -> list[GameRow]:
    """Return the caller's unfinished games, and any shared board that they have just been on."""
    active = of_caller(db, caller)
    recent = [games.get(db, id_) for id_ in (active.sent_id, active.pressed_id, active.started_id)]
    own = games.under_way(db, caller.place_id, caller.id, MAX_CHOICES)
    found = {row.id: row for row in (*recent, *own) if row and row.is_open(caller.now)}
    return list(found.values())[:MAX_CHOICES]


def record_board_sent(db: Db, caller: Caller, row: GameRow) -> None:
    """Record that this game's board is now the newest on the player's screen."""
    shared = _recent_shared_game(db, caller)
    active = ActiveGame(sent_id=row.id, shared_id=shared.id if shared else None)
    players.save_name(db, caller.place_id, caller.id, caller.name)
    players.set_active_game(db, caller.place_id, caller.id, active)


def record_touch(db: Db, caller: Caller, game_id: int) -> None:
    """Record that the caller used a button or a form of a game, if it is one that they play.

    The router calls this for every action that has a `game_id`, so no screen has to.
    """
    row = games.get(db, game_id)
    if row and row.place_id == caller.place_id and (row.player_id == caller.id or row.shared):
        active = of_caller(db, caller)._replace(pressed_id=row.id)
        if active.started_id == row.id:
            active = active._replace(started_id=None)
        players.save_name(db, caller.place_id, caller.id, caller.name)
        players.set_active_game(db, caller.place_id, caller.id, active)


def record_started_for(db: Db, row: GameRow) -> None:
    """Record that someone else has started this game for a player, who may not have noticed."""
    active = players.active_game(db, row.place_id, row.player_id)
    active = active._replace(pressed_id=None, started_id=row.id)
    players.set_active_game(db, row.place_id, row.player_id, active)


def _require_game(row: GameRow | None) -> GameRow:
    if row is None:
        raise NoGame("You have no game here yet. Pick one to start.")
    return row


def _is_nonstop(db: Db, game_id: int | None) -> bool:
    row = games.get(db, game_id)
    return row is not None and row.kind == ContestKind.NONSTOP


def _race_game(
    db: Db, caller: Caller, active: ActiveGame, latest: GameRow | None
) -> GameRow | None:
    """Return the caller's game in a race, unless they have turned to another game in this round.

    It is the round in which the word was sent, even if that has just ended, so that a late word
    falls into no other game.
    """
    turned_to_it = latest and latest.id == active.pressed_id and latest.is_open(caller.now)
    if latest and latest.id != active.sent_id and not turned_to_it:
        latest = games.get(db, active.sent_id)
    if not (latest and latest.kind == ContestKind.ROUND):
        return None
    game = games.get(
        db, races.game_id_at(db, latest, caller.channel_id, round(caller.timestamp * 1000))
    )
    its_round = contests.get(db, game.contest_id or 0) if game else None
    if its_round and caller.now < (its_round.closed_at or its_round.deadline) + _TYPING_SECONDS:
        return game
    return None


def _recent_shared_game(db: Db, caller: Caller) -> GameRow | None:
    """Return the channel's shared game, if it is open or ended while they may have been typing."""
    row = games.newest_shared_in_channel(db, caller.channel_id)
    if row is None or row.place_id != caller.place_id:
        return None
    just_ended = (row.finished_ms or 0) > (caller.now - _TYPING_SECONDS) * 1000
    return row if row.is_open(caller.now) or just_ended else None


def _ended_during(game: GameRow | None, other: GameRow) -> bool:
    """Return whether a game ended after another had started, and so kept the player from it."""
    return game is not None and game != other and (game.finished_ms or 0) > other.started_ms
