from bot.cogs.history.service import results
from bot.cogs.history.storage import nyt
from bot.cogs.history.storage.nyt import NytResult
from bot.cogs.moderation import codes
from bot.core.service import Caller, audit
from bot.core.storage import Db


def void(db: Db, caller: Caller, result_id: int, reason: str | None, *, undo: bool) -> NytResult:
    result = results.find(db, caller, result_id)
    if bool(result.voided) == undo:
        nyt.set_voided(db, result.id, voided=not undo)
        nyt.recount(db, result.place_id, result.player_id)
        action = codes.RESTORE if undo else codes.VOID
        audit.record(
            db, caller, action, subject_id=result.player_id, reason=reason, mode="nyt", id=result.id
        )
    return result._replace(voided=not undo)
