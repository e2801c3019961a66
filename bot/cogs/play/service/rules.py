from bot.cogs.play.service.dailies import WORD_SUPPLIERS
from bot.core.codes import Forgiveness
from bot.core.service.rules import Rules
from bot.core.storage import Db, forgiven_days, places
from bot.core.storage.forgiven_days import EVERYONE
from bot.core.storage.games import GameRow
from bot.errors import Refusal


class ArchiveRules(Rules):
    def accepts(self, db: Db, game: GameRow, word: str) -> bool:
        # A supplied word counts once its own day is over, and until then only as the secret, so
        # that trying a word tells nobody what is coming.
        day = game.puzzle_day
        return any(each.was_used_before(db, game.place_id, word, day) for each in WORD_SUPPLIERS)

    def check_cheat_code(self, db: Db, game: GameRow) -> None:
        check_cheats_allowed(db, game)

    def meaning(self, db: Db, game: GameRow) -> str | None:
        found = (s.meaning(db, game.place_id, game.mode, game.puzzle_day) for s in WORD_SUPPLIERS)
        return next(filter(None, found), None)


class DailyRules(ArchiveRules):
    def was_interrupted(self, db: Db, game: GameRow) -> bool:
        day = game.puzzle_day
        cause = forgiven_days.between(db, game.place_id, EVERYONE, day, day).get(day)
        return cause == Forgiveness.OUTAGE or super().was_interrupted(db, game)

    def day_of(self, game: GameRow, today: int) -> int:
        return game.puzzle_day


def check_cheats_allowed(db: Db, game: GameRow) -> None:
    if not places.get(db, game.place_id).cheats:
        raise Refusal("This server has turned the cheat code off for dailies and races.")
