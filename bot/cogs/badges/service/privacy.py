from bot.cogs.badges import storage
from bot.cogs.badges.service import awarding
from bot.cogs.badges.service.table import BADGES
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member


class BadgeData(PersonalData):
    def export(self, db: Db, member: Member) -> Json:
        steps = storage.step_counts(db, *member)
        return {"badges": [each.code for each in BADGES if steps.get(each.code, 0) >= each.steps]}

    def after_erasing_game(self, db: Db, game: GameRow) -> None:
        # Another player's badge may rest on this game, or on a hash of its player's id.
        storage.forget_game_if_deleted(db, game.id)
        if game.contest_id:
            awarding.reassess_contest(db, game.contest_id)
