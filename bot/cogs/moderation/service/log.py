"""Reading the audit log, and working out which entries can still be undone."""

from functools import partial
from typing import NamedTuple

from bot.cogs.history.storage import reported
from bot.cogs.moderation import codes
from bot.cogs.streaks.codes import FORGIVE, OUTAGE, UNFORGIVE
from bot.cogs.streaks.service import forgiving
from bot.core.service import Caller, Page
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, audit_log, games, players
from bot.core.storage.audit_log import AuditEntry as AuditEntry

_PAGE_SIZE = 4


class LogLine(NamedTuple):
    entry: AuditEntry
    can_undo: bool  # it is a sanction or its reversal, and hasn't been undone since


def history(db: Db, caller: Caller, page: int) -> Page[LogLine]:
    found = fetch_page(partial(audit_log.entries, db, caller.place_id), page, _PAGE_SIZE)
    excluded, already_undoable = players.excluded(db, caller.place_id), set()
    logged = []
    for entry in found.items:
        game_id, day = (entry.arguments.get(name, 0) for name in ("id", "day"))
        forgiven = forgiving.is_forgiven(db, caller, entry.subject_id or forgiving.EVERYONE, day)
        game = games.get(db, game_id) or reported.get(db, game_id)
        still_applies: dict[str, object] = {
            codes.VOID: game and game.voided,
            codes.RESTORE: game and not game.voided,
            codes.EXCLUDE: entry.subject_id in excluded,
            codes.READMIT: entry.subject_id not in excluded,
            FORGIVE: forgiven,
            OUTAGE: forgiven,
            UNFORGIVE: not forgiven,
        }
        can_undo = still_applies.get(entry.action)
        target = (game and game.id, entry.subject_id, day)
        logged.append(LogLine(entry, bool(can_undo) and target not in already_undoable))
        if can_undo:
            already_undoable.add(target)
    return Page(logged, found.number, found.more)
