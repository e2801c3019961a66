"""Writing what moderators and admins do into the audit log."""

from bot.core.service import Caller
from bot.core.storage import Db, audit_log
from bot.core.storage.audit_log import AuditEntry


def record(
    db: Db,
    caller: Caller,
    action: str,
    *,
    subject_id: int | None = None,
    reason: str | None = None,
    **arguments: object,
) -> None:
    entry = AuditEntry(caller.now, caller.id, action, subject_id, reason, arguments)
    audit_log.add(db, caller.place_id, entry)
