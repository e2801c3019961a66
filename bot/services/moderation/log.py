"""Who changed what."""

from functools import partial
from typing import NamedTuple

from bot.services import Caller, Page
from bot.services.common.paging import fetch_page
from bot.storage import Db, audit, games, nyt, players
from bot.storage.audit import Entry as Entry
from bot.terms import Deed

_PAGE_SIZE = 8


class Logged(NamedTuple):
    entry: Entry
    stands: bool  # it is a sanction or its reversal, and hasn't been undone since


def record(
    db: Db,
    caller: Caller,
    deed: Deed,
    *,
    subject_id: int | None = None,
    reason: str | None = None,
    **arguments: object,
) -> None:
    audit.log(
        db, caller.place_id, Entry(caller.now, caller.id, deed, subject_id, reason, arguments)
    )


def history(db: Db, caller: Caller, page: int) -> Page[Logged]:
    found = fetch_page(partial(audit.entries, db, caller.place_id), page, _PAGE_SIZE)
    excluded, seen = players.excluded(db, caller.place_id), set()
    logged = []
    for entry in found.items:
        game_id = (entry.arguments or {}).get("id", 0)
        game = games.get(db, game_id) or nyt.get(db, game_id)
        standing: dict[str, object] = {
            Deed.VOID: game and game.voided,
            Deed.RESTORE: game and not game.voided,
            Deed.EXCLUDE: entry.subject_id in excluded,
            Deed.READMIT: entry.subject_id not in excluded,
        }
        stands = entry.arguments is not None and standing.get(entry.action)
        target = (game and game.id, entry.subject_id)
        logged.append(Logged(entry, bool(stands) and target not in seen))
        if stands:
            seen.add(target)
    return Page(logged, found.number, found.more)
