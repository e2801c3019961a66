"""Taking an import from a draft, through its preview, to results; and undoing it."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from bot.cogs.history import codes
from bot.cogs.history.codes import ImportState
from bot.cogs.history.readers.batch import ImportEntry, LeftOut
from bot.cogs.history.readers.games import WORDLE
from bot.cogs.history.readers.results import GroupStreak, name_key
from bot.cogs.history.service import carrying, placing
from bot.cogs.history.service.results import puzzles_in
from bot.cogs.history.storage import imports, reported
from bot.cogs.history.storage.imports import Import as Import
from bot.cogs.history.storage.imports import ImportTotals
from bot.cogs.history.storage.imports import NamedEntry as NamedEntry
from bot.core.service import (
    Caller,
    Page,
    Player,
    StepwiseRead,
    audit,
    calendar,
    deletions,
    scheduling,
)
from bot.core.service.calendar import DAY
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, jobs, players
from bot.core.storage.jobs import Job
from bot.core.storage.players import Member
from bot.errors import Refusal

ENTRIES_A_STEP = 100

_WORK_A_STEP, _WORK_AN_ENTRY = 1_000, 20  # The unit is the work of storing one result.
_PAGE_SIZE = 3
_NAMES_A_PAGE = 3
_PLAYERS_IN_A_WARNING = 10
_FILE_NAME_LENGTH = 200


class ImportPreview(NamedTuple):
    id: int
    totals: ImportTotals
    left_out: list[LeftOut]
    names: Page[NamedEntry]
    unassigned: int  # the number of names that have no player
    with_several_names: list[int]  # the first few players who get more than one name's results


class Receipt(NamedTuple):
    id: int
    added: int
    repeated: int
    skipped: int
    may_carry: bool
    group_streak: int  # what the server's streak would be carried over as
    game: str  # of its first result


def match(db: Db, place_id: int, entries: list[ImportEntry]) -> list[ImportEntry]:
    """Give each name its player's id, if exactly one person in the file or the server has it."""
    if all(entry.player_id for entry in entries):
        return entries
    members: defaultdict[str, set[int]] = defaultdict(set)
    for player_id, name in players.names(db, place_id):
        members[name_key(name)].add(player_id)

    def matched(entry: ImportEntry) -> ImportEntry:
        candidates = entry.candidates | members[name_key(entry.name)]
        sure = entry.player_id is None and len(candidates) == 1
        return entry._replace(player_id=min(candidates)) if sure else entry

    return list(map(matched, entries))


def begin(
    db: Db, caller: Caller, file: str | None, left_out: list[LeftOut], group: GroupStreak
) -> int:
    """Create a draft, which is dropped unless it is confirmed within a day. Return its id."""
    file = file and file[:_FILE_NAME_LENGTH]
    import_id = imports.create(db, caller.place_id, caller.now, ImportState.DRAFT, file, left_out)
    imports.update(db, import_id, group_streak=group.length, group_puzzle=group.puzzle)
    jobs.schedule(db, Job(codes.APPLY_IMPORT, caller.place_id, import_id, caller.now + DAY))
    return import_id


def stage(db: Db, import_id: int, entries: list[ImportEntry]) -> None:
    """Add some entries to a draft, unless it has been cancelled and so cleared away already."""
    found = imports.get(db, import_id)
    if found and found.state != ImportState.UNDONE:
        for entry in entries:
            if not _deleted_meanwhile(db, found, entry.player_id):
                imports.add_entry(db, found.place_id, import_id, entry)


def _deleted_meanwhile(db: Db, found: Import, player_id: int | None) -> bool:
    return player_id is not None and deletions.happened_since(db, player_id, found.at)


def preview(db: Db, caller: Caller, import_id: int, page: int = 0) -> ImportPreview:
    _draft(db, caller, import_id)
    return ImportPreview(
        import_id,
        imports.totals(db, import_id),
        imports.left_out(db, import_id),
        fetch_page(partial(imports.named_entries, db, import_id), page, _NAMES_A_PAGE),
        imports.unassigned_count(db, import_id),
        imports.players_with_several_names(db, import_id, _PLAYERS_IN_A_WARNING),
    )


def named_entry(db: Db, caller: Caller, import_id: int, entry_id: int) -> NamedEntry:
    _draft(db, caller, import_id)
    if found := imports.named_entry(db, import_id, entry_id):
        return found
    raise Refusal("That name is no longer in this import.")  # its player has deleted their data


def assign_name(
    db: Db, caller: Caller, import_id: int, entry_id: int, player: Player | None
) -> None:
    """Give a name to a player, or skip it if there is none."""
    if _deleted_meanwhile(db, _draft(db, caller, import_id), player and player.id):
        imports.delete_entry(db, import_id, entry_id)
    else:
        imports.assign_entry(db, import_id, entry_id, player and player.id, player and player.name)


def confirm(db: Db, caller: Caller, import_id: int) -> None:
    """Confirm a draft, unless that is done. A job then stores its results, even after a restart."""
    found = find(db, caller, import_id)
    if found.state == ImportState.DRAFT:
        _set_state(db, found, ImportState.DONE)
        audit.record(db, caller, codes.IMPORTED, file=found.file)


def cancel(db: Db, caller: Caller, import_id: int) -> bool:
    """Cancel a draft. Return False, and change nothing, if it has been confirmed."""
    found = find(db, caller, import_id)
    if found.state != ImportState.DONE:
        _set_state(db, found, ImportState.UNDONE)
    return found.state != ImportState.DONE


def undo_counts(db: Db, import_id: int) -> StepwiseRead[tuple[int, int]]:
    """Return how many of an import's results an undo would remove, and how many would stay."""
    removed = staying = player_id = 0
    while counted := reported.count_next_players(db, import_id, player_id):
        player_id, results, with_heirs = counted
        removed, staying = removed + results - with_heirs, staying + with_heirs
        yield
    return removed, staying


def undo(db: Db, caller: Caller, import_id: int) -> None:
    """Undo an import, or cancel it if it is still a draft."""
    found = find(db, caller, import_id)
    if found.state == ImportState.DONE:
        audit.record(db, caller, codes.IMPORT_UNDONE, file=found.file)
    _set_state(db, found, ImportState.UNDONE)


def run_step(db: Db, caller: Caller, import_id: int) -> bool:
    """Do a step of an import now, for someone who is waiting. Return False if none was left."""
    if job := jobs.find(db, codes.APPLY_IMPORT, caller.place_id, import_id):
        scheduling.run_step(db, job, apply_step, caller.now)
    elif job := jobs.find(db, codes.CARRY_STREAKS, caller.place_id, import_id):
        scheduling.run_step(db, job, carrying.carry_step, caller.now)
    return job is not None


def apply_step(db: Db, job: Job, now: int) -> Job | None:
    """Move some of a confirmed import's entries into the results, or clear away an undone one."""
    found = imports.get(db, job.subject_id)
    if found is None:
        return None
    if found.state not in (ImportState.DONE, ImportState.UNDONE):  # it has lapsed
        imports.update(db, found.id, state=ImportState.UNDONE)
        return job
    if _take_entries(db, found):
        return job
    if found.state == ImportState.DONE:
        return None
    if removed := reported.remove_some(db, found.place_id, found.id):
        player_id, puzzles = removed
        placing.changed(db, Member(found.place_id, player_id), puzzles)
        return job
    return job if found.carried and carrying.take_back_some(db, found, now) else None


def _take_entries(db: Db, found: Import) -> bool:
    """Take some entries, and store them if confirmed. Return False if none were left."""
    added, repeated, skipped, work = found.added, found.repeated, found.skipped, 0
    while work < _WORK_A_STEP and (entry := imports.take_entry(db, found.id)):
        player_id, name, size, results = entry
        work += _WORK_AN_ENTRY + size
        if (
            player_id
            and found.state == ImportState.DONE
            and not _deleted_meanwhile(db, found, player_id)
        ):
            players.save_name_if_new(db, found.place_id, player_id, name)
            new = reported.add(db, found.place_id, player_id, results, found.id)
            added, repeated = added + new, repeated + size - new
            counted = placing.changed(db, Member(found.place_id, player_id), puzzles_in(results))
            work += counted // 4  # which is cheaper than adding
        else:
            skipped += size
    imports.update(db, found.id, added=added, repeated=repeated, skipped=skipped)
    return work > 0


def receipt(db: Db, caller: Caller, import_id: int) -> Receipt:
    found = find(db, caller, import_id)
    yesterday = calendar.today_in(db, found.place_id, caller.now) - 1
    return Receipt(
        found.id,
        found.added,
        found.repeated,
        found.skipped,
        carrying.may_carry(db, found, caller.now),
        carrying.group_streak(db, found, yesterday),
        reported.first_game(db, found.id) or WORDLE,
    )


def done(db: Db, caller: Caller, page: int) -> Page[Import]:
    return fetch_page(
        partial(imports.latest, db, caller.place_id, ImportState.DONE), page, _PAGE_SIZE
    )


def find(db: Db, caller: Caller, import_id: int) -> Import:
    found = imports.get(db, import_id)
    if found is None or found.place_id != caller.place_id or found.state == ImportState.UNDONE:
        raise Refusal("That import has been cancelled or undone.")
    return found


def _draft(db: Db, caller: Caller, import_id: int) -> Import:
    found = find(db, caller, import_id)
    if found.state != ImportState.DRAFT:
        raise Refusal("That has been imported already.")
    return found


def _set_state(db: Db, found: Import, state: ImportState) -> None:
    imports.update(db, found.id, state=state)
    jobs.schedule(db, Job(codes.APPLY_IMPORT, found.place_id, found.id))
