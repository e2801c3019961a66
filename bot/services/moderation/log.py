"""This module reads the audit log, and works out which entries can still be undone."""

from functools import partial
from typing import NamedTuple

from bot.enums import AuditAction
from bot.services import forgiving
from bot.services.common import Caller, Page
from bot.services.common.paging import fetch_page
from bot.storage import Db, games, players
from bot.storage.history import nyt
from bot.storage.moderation import audit_log
from bot.storage.moderation.audit_log import AuditEntry as AuditEntry

_PAGE_SIZE = 8


class LogLine(NamedTuple):
    entry: AuditEntry
    can_undo: bool  # it is a sanction or its reversal, and hasn't been undone since


def history(db: Db, caller: Caller, page: int) -> Page[LogLine]:
    found = fetch_page(partial(audit_log.entries, db, caller.place_id), page, _PAGE_SIZE)
    excluded, already_undoable = players.excluded(db, caller.place_id), set()
    logged = []
    for entry in found.items:
        game_id, day = ((entry.arguments or {}).get(name, 0) for name in ("id", "day"))
        forgiven = forgiving.is_forgiven(db, caller, entry.subject_id or forgiving.EVERYONE, day)
        game = games.get(db, game_id) or nyt.get(db, game_id)
        still_applies: dict[str, object] = {
            AuditAction.VOID: game and game.voided,
            AuditAction.RESTORE: game and not game.voided,
            AuditAction.EXCLUDE: entry.subject_id in excluded,
            AuditAction.READMIT: entry.subject_id not in excluded,
            AuditAction.FORGIVE: forgiven,
            AuditAction.OUTAGE: forgiven,
            AuditAction.UNFORGIVE: not forgiven,
        }
        can_undo = entry.arguments is not None and still_applies.get(entry.action)
        target = (game and game.id, entry.subject_id, day)
        logged.append(LogLine(entry, bool(can_undo) and target not in already_undoable))
        if can_undo:
            already_undoable.add(target)
    return Page(logged, found.number, found.more)
