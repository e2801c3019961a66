"""`cinco import`, for files too big to attach. The bot may run meanwhile."""

import asyncio
import io
import sys
import threading
import time
from collections.abc import Awaitable, Sequence
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from tqdm import tqdm

from bot import cogs
from bot.cogs.history.readers import files as history_files
from bot.cogs.history.readers.batch import ImportBatch, make_batch
from bot.cogs.history.readers.results import ResultCollector, Terms
from bot.cogs.history.render import imports as history_render
from bot.cogs.history.service import importing, recording
from bot.cogs.history.storage import imports
from bot.core.service import Caller, Player
from bot.core.storage import Db, files, places
from bot.core.storage.database import Database, open_database
from bot.errors import HostError
from bot.host.maintenance import current_database
from bot.sheets import capped

T = TypeVar("T")

MAX_BYTES = 2 * 1024**3

_PAUSE_FACTOR = 2  # The pause is a step's duration times this.
_POLL_SECONDS = 0.5


def import_files(paths: Sequence[Path], server_id: int, *, ask: bool) -> int:
    cogs.install()
    database = current_database()
    with files.opened(database) as db:
        if server_id not in places.installed(db):
            raise HostError(f"Cinco isn't in a server with the ID {server_id}.")
        terms = recording.terms(db, server_id, int(time.time()))
    # The import begins now, so it leaves out whoever deletes their data while the files are read.
    caller = Caller(0, "", server_id, channel_id=0, timestamp=int(time.time()), interaction_id=0)
    # A file's name may hold bytes that are not text.
    file = ", ".join(path.name for path in paths).encode(errors="replace").decode()
    # These files are too big for an upload's caps, so each megabyte gets as much again.
    batch = capped.run(file, _read, paths, terms, scale=1 + sum(map(_size, paths)) // 2**20)
    for remark in history_render.left_out(batch.left_out, name_files=len(paths) > 1):
        print(remark)
    if not batch.entries:
        raise HostError(history_render.nothing_found(batch))
    # `Runner.run` would delay Ctrl-C until `input()` returns.
    with asyncio.Runner() as runner:
        return runner.get_loop().run_until_complete(_store(database, caller, batch, file, ask=ask))


def _size(path: Path) -> int:
    try:
        with path.open("rb") as file:
            size = file.seek(0, io.SEEK_END)
    except OSError as error:
        raise HostError(f"Can't read {path}: {error.strerror or error}.") from error
    if size > MAX_BYTES:
        raise HostError(f"{path} is larger than the limit of 2 GB. Export it in parts.")
    return size


def _read(paths: Sequence[Path], terms: Terms) -> ImportBatch:
    class WatchedFile(io.FileIO):
        def readinto(self, buffer: Any) -> int | None:
            count = super().readinto(buffer)
            bar.update(max(0, self.tell() - bar.n))
            return count

    tqdm.set_lock(threading.RLock())  # Its own is a semaphore, which a killed process would leak.
    collector = ResultCollector(*terms)
    for path in paths:
        with _progress(path.name, _size(path), "B") as bar, WatchedFile(path) as file:
            history_files.read(io.BufferedReader(file), str(path), collector)
    return make_batch(collector)


async def _store(
    database: Path, caller: Caller, batch: ImportBatch, file: str, *, ask: bool
) -> int:
    async with open_database(database) as db:
        entries = await db.read(importing.match, caller.place_id, batch.entries)
        import_id = await db.write(importing.begin, caller, file, [], batch.group_streak)
        for start in range(0, len(entries), importing.ENTRIES_A_STEP):
            some = entries[start : start + importing.ENTRIES_A_STEP]
            await _with_pause(db.write(importing.stage, import_id, some))
        await _settle_names(db, caller, import_id, ask=ask)
        preview = await db.read(importing.preview, caller, import_id)
        print(history_render.summary(preview))
        wanted = preview.totals.results > 0 and (
            not ask or _answer("Import them? [y/N] ").lower() in ("y", "yes")
        )
        await db.write(importing.confirm if wanted else importing.undo, caller, import_id)
        await _finish(db, caller, import_id)
        if not wanted:
            print("Nothing was imported.")
            return 1
        print(history_render.receipt(await db.read(importing.receipt, caller, import_id)))
        print("In Discord, /admin import can undo this, or carry today's streaks over.")
    return 0


async def _finish(db: Database, caller: Caller, import_id: int) -> None:
    """Run the import's steps until it is done.

    If a running bot takes the job up, this only polls: two writers would delay players' guesses.
    """

    def step(db: Db) -> tuple[bool, imports.Import | None]:
        return importing.run_step(db, caller, import_id), imports.get(db, import_id)

    with _progress("Storing", None, " steps") as bar:
        more = True
        while more:
            more, seen = await _with_pause(db.write(step))
            bar.update()
            while (current := await db.read(imports.get, import_id)) != seen:
                seen = current
                await asyncio.sleep(_POLL_SECONDS)
                bar.update()


async def _with_pause(step: Awaitable[T]) -> T:
    """Run a write and then pause, so that a running bot gets its turn to write.

    The longer the bot has waited for the lock, the less often SQLite lets it try again.
    """
    began = time.monotonic()
    result = await step
    await asyncio.sleep((time.monotonic() - began) * _PAUSE_FACTOR)
    return result


async def _settle_names(db: Database, caller: Caller, import_id: int, *, ask: bool) -> None:
    for entry in await db.read(imports.named_entries, import_id):
        if entry.player_id:
            continue
        size = history_render.count(entry.size)
        print(f"{entry.name!r} matches nobody, or several people ({size}).")
        while ask and (typed := _answer("Their Discord ID, or Enter to skip them: ")):
            if typed.isdecimal() and 10**16 <= int(typed) < 2**63:
                player = Player(int(typed), entry.name)
                await db.write(importing.assign_name, caller, import_id, entry.id, player)
                break
            print("An ID is a number of 17 to 19 digits.")


def _answer(question: str) -> str:
    try:
        return input(question).strip()
    except EOFError:
        return ""


def _progress(label: str, total: int | None, unit: str) -> "tqdm[NoReturn]":
    return tqdm(
        desc=label, total=total, unit=unit, unit_scale=bool(total), file=sys.stderr, disable=None
    )
