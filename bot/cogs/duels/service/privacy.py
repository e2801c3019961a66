from bot.cogs.duels import storage
from bot.cogs.duels.service import ratings
from bot.cogs.duels.storage import RATING_SCALE
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member


class RatingData(PersonalData):
    def export(self, db: Db, member: Member) -> Json:
        place_id, player_id = member
        found = {
            m: storage.get_rating(db, place_id, m, player_id)
            for m in storage.rated_modes(db, place_id)
        }
        shown = {mode: round(each.mu * RATING_SCALE) for mode, each in found.items() if each}
        return {"duel_ratings": shown}

    def export_game(self, db: Db, game: GameRow) -> Json:
        rating, change = storage.rating_after(db, game.id)
        return {"rating": rating, "rating_change": change}

    def erase(self, db: Db, member: Member, alias: int, now: int) -> None:
        if storage.forget_alias(db, member.place_id, alias):
            ratings.replay(db, member.place_id)
        storage.give_to_alias(db, member, alias)
