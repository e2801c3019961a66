"""This module writes what moderators and admins do into the audit log."""

from bot.enums import AuditAction
from bot.services.common import Caller
from bot.storage import Db
from bot.storage.moderation import audit_log
from bot.storage.moderation.audit_log import AuditEntry


def record(
    db: Db,
    caller: Caller,
    action: AuditAction,
    *,
    subject_id: int | None = None,
    reason: str | None = None,
    **arguments: object,
) -> None:
    entry = AuditEntry(caller.now, caller.id, action, subject_id, reason, arguments)
    audit_log.add(db, caller.place_id, entry)
