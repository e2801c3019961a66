"""Playing puzzles, and the level that a player has reached."""

from bot.cogs.badges.service.table import Badge
from bot.cogs.puzzles import codes, storage
from bot.cogs.puzzles.service.making import LEVELS, TRIES, Riddle
from bot.cogs.puzzles.storage import RiddleRow
from bot.core.codes import Outcome, RankStatus
from bot.core.service import Caller
from bot.core.service.games import opening
from bot.core.service.games.boards import Board
from bot.core.service.rules import Rules
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow
from bot.core.storage.places import Puzzle
from bot.core.storage.players import Member
from bot.engine import MODES
from bot.engine.fitting import first_conflict
from bot.messages import N_
from bot.words import builtin


class PuzzleRules(Rules):
    in_stats = has_aids = is_reviewed = False

    def consider(self, db: Db, game: GameRow, word: str) -> GameRow:
        """Take any word that fits every row for the secret."""
        fits = not first_conflict(MODES[game.mode], word, game.game.turns)
        return games.update(db, game.id, secret=word) if fits else game

    def is_lost(self, db: Db, game: GameRow) -> bool:
        return game.turns == storage.of_game(db, game).given + TRIES

    def details(self, db: Db, game: GameRow) -> RiddleRow:
        return storage.of_game(db, game)


def resume(db: Db, caller: Caller) -> Board | None:
    game = opening.open_of_kind(db, caller, codes.PUZZLE)
    return opening.board_for_new_message(db, caller, game) if game else None


def start(db: Db, caller: Caller, mode: str, riddle: Riddle) -> Board:
    if board := resume(db, caller):  # A second press was quicker.
        return board
    puzzle = Puzzle(riddle.secret, builtin.ANSWERS)
    game = opening.create_game(db, caller, codes.PUZZLE, mode, puzzle, RankStatus.CASUAL)
    storage.add(db, game, riddle.level, len(riddle.rows))
    return opening.board_for_new_message(db, caller, opening.play_given(db, game, riddle.rows))


def level_of(db: Db, caller: Caller, player_id: int) -> int | None:
    """Return a player's level. A win at the first try raises it, and a loss lowers it."""
    last = storage.latest(db, Member(caller.place_id, player_id))
    if not (last and (game := games.get(db, last.game_id))):
        return None
    if game.outcome == Outcome.WON and not game.cheated:
        return min(LEVELS[-1], last.level + (game.turns == last.given + 1))
    return max(LEVELS[0], last.level - bool(game.outcome))


PUZZLE_BADGES = (
    Badge(
        "ten puzzles", "🧩", N_("Puzzler"), N_("Solve ten Cinco puzzles."),
        lambda r: r.won_a(codes.PUZZLE) and r.game.id, steps=10,
    ),
    Badge(
        "hardest puzzle", "🧠", N_("Logician"), N_("Solve a Cinco puzzle of the top level."),
        lambda r: r.won_a(codes.PUZZLE) and storage.of_game(r.db, r.game).level == LEVELS[-1],
    ),
)  # fmt: skip
