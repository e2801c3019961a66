"""Keeping the progress of an import that reads a channel's history, page by page."""

from bot.cogs.history import codes
from bot.cogs.history.codes import ImportState
from bot.cogs.history.readers.batch import ImportBatch
from bot.cogs.history.readers.results import GroupStreak
from bot.cogs.history.service import importing
from bot.cogs.history.storage import imports
from bot.cogs.history.storage.imports import Import as Import
from bot.core.service import Caller, StepwiseRead
from bot.core.storage import Db, jobs
from bot.core.storage.jobs import Job
from bot.errors import Refusal

_PAGES_A_STEP = 20


def begin(db: Db, caller: Caller, channel_id: int, channel_name: str) -> int:
    """Start reading a channel, and return the import's id. A server reads one at a time."""
    if (found := unfinished(db, caller)) and found.state == ImportState.READING:
        raise Refusal(
            "I'm still reading <#{channel}>. See it in `/admin import`.", channel=found.channel_id
        )
    import_id = importing.begin(db, caller, f"#{channel_name}", [], GroupStreak())
    imports.update(db, import_id, state=ImportState.READING, channel_id=channel_id)
    jobs.schedule(db, Job(codes.READ_HISTORY, caller.place_id, import_id))
    return import_id


def unfinished(db: Db, caller: Caller) -> Import | None:
    return imports.unfinished_of_channel(db, caller.place_id)


def being_read(db: Db, import_id: int) -> Import | None:
    found = imports.get(db, import_id)
    return found if found and found.state == ImportState.READING else None


def add_page(db: Db, import_id: int, last_message_id: int, page: str, messages: int) -> None:
    if found := being_read(db, import_id):
        imports.add_page(db, found, last_message_id, page, messages)


def pages(db: Db, import_id: int) -> StepwiseRead[list[str]]:
    found: list[str] = []
    after = 0
    while some := imports.pages_after(db, import_id, after, _PAGES_A_STEP):
        found += some.values()
        after = max(some)
        yield
    return found


def delete_some_pages(db: Db, import_id: int) -> bool:
    """Delete pages of an import that is no longer being read. Return False if none were left."""
    return imports.delete_some(db, "import_pages", import_id, _PAGES_A_STEP)


def delete_some_entries(db: Db, import_id: int) -> bool:
    """Delete entries that a try before a crash has stored. Return False if none were left."""
    return imports.delete_some(db, "import_entries", import_id, importing.ENTRIES_A_STEP)


def finish(db: Db, import_id: int, batch: ImportBatch) -> None:
    """Make an import whose entries have been stored a draft, ready for its preview."""
    if being_read(db, import_id):
        puzzle, length = batch.group_streak
        imports.set_left_out(db, import_id, batch.left_out)
        imports.update(
            db, import_id, state=ImportState.DRAFT, group_streak=length, group_puzzle=puzzle
        )


def fail(db: Db, import_id: int) -> None:
    if being_read(db, import_id):
        imports.update(db, import_id, state=ImportState.FAILED)
