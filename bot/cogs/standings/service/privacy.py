from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db, games
from bot.core.storage.players import Member


class TallyData(PersonalData):
    def export(self, db: Db, member: Member) -> Json:
        ranked = {
            f"{mode} {kind}": totals
            for mode in games.modes_played(db, *member)
            for kind in GameKind
            if (totals := storage.all_time(db, *member, kind, mode))
        }
        return {"ranked": ranked}

    def erase_some(self, db: Db, member: Member) -> bool:
        return storage.erase_some_tallies(db, *member)
