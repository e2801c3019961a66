from bot.cogs.history.service import results
from bot.cogs.history.storage import reported
from bot.cogs.history.storage.reported import Result
from bot.cogs.moderation import codes
from bot.core.service import Caller, audit
from bot.core.storage import Db


def void(db: Db, caller: Caller, result_id: int, reason: str | None, *, undo: bool) -> Result:
    result = results.find(db, caller, result_id)
    if bool(result.voided) == undo:
        reported.set_voided(db, result.id, voided=not undo)
        results.catch_up_with(db, result)
        action = codes.RESTORE if undo else codes.VOID
        audit.record(
            db,
            caller,
            action,
            subject_id=result.player_id,
            reason=reason,
            mode=result.game,
            id=result.id,
        )
    return result._replace(voided=not undo)
