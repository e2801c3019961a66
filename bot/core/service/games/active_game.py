"""Which game a player means when they name none.

A typed word goes to the board that the player last had in this channel, or to the channel's live
game. With neither, it goes to their only open game. In any doubt they are asked.
"""

from collections.abc import Sequence
from typing import TypeVar

from bot.core.codes import ContestState
from bot.core.service import Caller
from bot.core.service.games.boards import Board, board_of
from bot.core.service.rules import RULES
from bot.core.storage import Db, contests, dm_places, games, players, seen_boards
from bot.core.storage.contests import Contest as Contest
from bot.core.storage.games import GameRow
from bot.core.storage.seen_boards import Viewer
from bot.errors import Refusal

MAX_CHOICES = 10
_TYPING_SECONDS = 120  # A word may be meant for a live game that ended this long ago.

# A contest stands for the game that the player would get by joining it.
Target = TypeVar("Target", bound=GameRow | Contest)


class NoGame(Refusal):
    """The player has no game here yet."""


class AmbiguousGame(Exception):
    """The player must be asked which game they mean."""

    def __init__(self, choices: Sequence[Board | Contest], finished: Board | None) -> None:
        self.choices = choices
        self.finished = finished  # a game that they may have meant, but that is over


def resolve_word(db: Db, caller: Caller) -> GameRow | Contest:
    """Return where a typed word goes: to a game, or to a live contest that it would join."""
    return _choose(db, caller, _in_view(db, caller))


def resolve_game(db: Db, caller: Caller) -> GameRow:
    """Return the game that a command is for. It is over only if the caller has no other."""
    return _choose(db, caller, _games_in_view(db, caller))


def latest(db: Db, caller: Caller) -> GameRow | None:
    """Return the game that the caller dealt with last, which is safe to show but not to play in."""
    if in_view := _games_in_view(db, caller):
        return in_view[0]
    return games.get(db, seen_boards.latest_anywhere(db, caller.place_id, caller.id))


def require_latest(db: Db, caller: Caller) -> GameRow:
    return _required(latest(db, caller))


def _required(game: GameRow | None) -> GameRow:
    if game is None:
        raise NoGame("You have no game here yet. Pick one to start.")
    return game


def open_games(db: Db, caller: Caller) -> list[GameRow]:
    """Return the caller's unfinished games, and any shared board that they have had here."""
    seen = (games.get(db, each.game_id) for each in seen_boards.in_channel(db, _viewer(caller)))
    own = games.under_way(db, caller.place_id, caller.id, MAX_CHOICES)
    found = dict.fromkeys(game for game in (*seen, *own) if game and game.is_open(caller.now))
    return list(found)[:MAX_CHOICES]


def game_in(db: Db, contest: Contest, player_id: int) -> GameRow | None:
    """Return the game that a player has in a contest, which may be everyone's."""
    if RULES[contest.kind].one_board:
        return next(iter(games.of_contest(db, contest.id)), None)
    return games.in_contest(db, contest.id, player_id)


def record_board_sent(db: Db, caller: Caller, game: GameRow) -> None:
    """Record that this game's board is now the newest that the caller has in their channel."""
    _note_player(db, caller)
    seen_boards.replace(db, _viewer(caller), game.id)


def record_touch(db: Db, caller: Caller, game_id: int) -> None:
    """Record that the caller used a button or a form of a game, if it is one that they play.

    The router calls this for every action that has a `game_id`, so no screen has to.
    """
    game = games.get(db, game_id)
    if game and game.place_id == caller.place_id and (game.player_id == caller.id or game.shared):
        _note_player(db, caller)
        seen_boards.add(db, _viewer(caller), game.id)


def record_started_for(db: Db, game: GameRow, channel_id: int) -> None:
    """Record that a channel has told a player of a game that someone else started for them."""
    seen_boards.add(db, Viewer(game.place_id, game.player_id, channel_id), game.id)


def _choose(db: Db, caller: Caller, in_view: Sequence[Target]) -> Target | GameRow:
    playable = [each for each in in_view if _is_playable(caller, each)]
    over = [each for each in in_view if each not in playable]
    if len(playable) == 1 and not any(_is_in_mind(caller, each, playable[0]) for each in over):
        return playable[0]
    own = open_games(db, caller)
    if len(own) == 1 and not (in_view or own[0].shared):  # a shared board stays in its channel
        return own[0]
    finished = next((each for each in over if isinstance(each, GameRow)), None)
    if choices := list(dict.fromkeys([*playable, *own]))[:MAX_CHOICES]:
        # Even one choice is asked about, since the word may have been meant for what is over.
        raise AmbiguousGame(
            [board_of(db, c, caller.id) if isinstance(c, GameRow) else c for c in choices],
            board_of(db, finished, caller.id) if finished else None,
        )
    if any(isinstance(each, Contest) and each.closed_at is None for each in over):
        raise Refusal("The game here hasn't started yet, so that guess wasn't played.")
    last = finished or latest(db, caller)
    return _required(None if last and last.is_open(caller.now) else last)


def _in_view(db: Db, caller: Caller) -> list[GameRow | Contest]:
    """Return the caller's boards in this channel, and the live games that they may be watching.

    By opening another board, a player turns away from the live games that are there already.
    """
    live = _live_games(db, caller)
    boards: list[GameRow | Contest] = []
    turned_away_up_to = 0
    for game_id, newest_contest_id in seen_boards.in_channel(db, _viewer(caller)):
        if game := games.get(db, game_id):
            if not game.is_open(caller.now):  # A live game moves on to its next board by itself.
                following = (g for g in live if isinstance(g, GameRow) and g.kind == game.kind)
                game = next(following, game)
            boards.append(game)
            if game.is_open(caller.now):
                turned_away_up_to = max(turned_away_up_to, newest_contest_id)
    newer = [each for each, began_with in live.items() if began_with > turned_away_up_to]
    return list(dict.fromkeys(boards + newer))


def _live_games(db: Db, caller: Caller) -> dict[GameRow | Contest, int]:
    """Return the channel's live games, newest first, with the contest that each began with.

    For someone who takes part, that is its newest part. For a bystander, it is the whole.
    """
    kinds = [kind for kind, rules in RULES.items() if rules.is_live]
    since, found = caller.now - _TYPING_SECONDS, dict[GameRow | Contest, int]()
    for whole in contests.newest_in_channel(db, caller.channel_id, kinds, since=since):
        part = RULES[whole.kind].part_in_play(db, caller, whole)
        if part and part.place_id == caller.place_id:
            game = game_in(db, part, caller.id)
            found[game or part] = part.id if game else whole.id
    return found


def _is_in_mind(caller: Caller, other: GameRow | Contest, likely: GameRow | Contest) -> bool:
    """Return whether a word may be meant for a game that can't take it, and not the likely one."""
    if isinstance(other, Contest):  # It is about to start, or has only just ended.
        return True
    began = (
        likely.started_ms / 1000 if isinstance(likely, GameRow) else caller.now - _TYPING_SECONDS
    )
    return other.ended_at > began


def _games_in_view(db: Db, caller: Caller) -> list[GameRow]:
    return [each for each in _in_view(db, caller) if isinstance(each, GameRow)]


def _is_playable(caller: Caller, target: GameRow | Contest) -> bool:
    if isinstance(target, Contest):
        return target.state == ContestState.OPEN and caller.now < target.deadline
    return target.is_open(caller.now) or RULES[target.kind].takes_late_guess(caller, target)


def _viewer(caller: Caller) -> Viewer:
    return Viewer(caller.place_id, caller.id, caller.channel_id)


def _note_player(db: Db, caller: Caller) -> None:
    players.save_name(db, caller.place_id, caller.id, caller.name)
    if caller.in_dm:
        dm_places.put(db, caller.place_id, caller.id)
