from bot.cogs.play.service.dailies import WORD_SUPPLIERS, is_supplied
from bot.core.codes import Forgiveness, Outcome
from bot.core.service.rules import Rules
from bot.core.storage import Db, forgiven_days, places
from bot.core.storage.forgiven_days import EVERYONE
from bot.core.storage.games import GameRow
from bot.engine import MODES
from bot.errors import Refusal


class SuppliedWord:
    """The sign on a board that any letters are a guess."""


class PracticeRules(Rules):
    def offers_hints(self, game: GameRow) -> bool:
        return True


class ArchiveRules(Rules):
    def accepts(self, db: Db, game: GameRow, word: str) -> bool:
        # A supplied word may be in no dictionary, so a refusal would be a free clue. On other days
        # it counts only once its own is over, so that trying a word tells nobody what is coming.
        day = game.puzzle_day
        was_used = (each.was_used_before(db, game.place_id, word, day) for each in WORD_SUPPLIERS)
        return is_supplied(db, game.place_id, game.mode, day) or any(was_used)

    def details(self, db: Db, game: GameRow) -> SuppliedWord | None:
        is_new = not game.turns and is_supplied(db, game.place_id, game.mode, game.puzzle_day)
        return SuppliedWord() if is_new else None

    def check_cheat_code(self, db: Db, game: GameRow) -> None:
        check_cheats_allowed(db, game)

    def meaning(self, db: Db, game: GameRow) -> str | None:
        found = (s.meaning(db, game.place_id, game.mode, game.puzzle_day) for s in WORD_SUPPLIERS)
        return next(filter(None, found), None)


class DailyRules(ArchiveRules):
    hints_forfeit = False  # They only cost the last point.

    def offers_hints(self, game: GameRow) -> bool:
        """Return whether a game without a limit has gone on until a win scores one point."""
        mode = MODES[game.mode]
        return mode.limit is None and mode.loss_cost - (game.turns + 1) <= 1

    def day_of(self, game: GameRow, today: int) -> int:
        return game.puzzle_day

    def timeout_outcome(self, db: Db, game: GameRow) -> Outcome:
        day = game.puzzle_day
        cause = forgiven_days.between(db, game.place_id, EVERYONE, day, day).get(day)
        if cause in (Forgiveness.OUTAGE, Forgiveness.RESTORE):
            return Outcome.INTERRUPTED
        outcome = super().timeout_outcome(db, game)
        return Outcome.UNPLAYED if outcome is Outcome.TIMED_OUT and not game.turns else outcome


def check_cheats_allowed(db: Db, game: GameRow) -> None:
    if not places.get(db, game.place_id).cheats:
        raise Refusal("This server has turned the cheat code off for dailies, races and specials.")
