"""This module is `cinco import`, for files too big to attach. The bot may run meanwhile."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn, TypeVar

from tqdm import tqdm

from bot.config import load_settings
from bot.errors import HostError
from bot.history import files as history_files
from bot.history.batch import ImportBatch, make_batch
from bot.history.results import ResultCollector, puzzle_on
from bot.render import history as render
from bot.services.common import Caller, Player
from bot.services.history import importing
from bot.services.history.importing import ImportPreview
from bot.storage import Db, files, places
from bot.storage.database import Database, open_database
from bot.storage.history import imports

T = TypeVar("T")

MAX_BYTES = 2 * 1024**3

_PAUSE_FACTOR = 2  # The pause is a step's duration times this.
_POLL_SECONDS = 0.5  # seconds


def import_files(paths: Sequence[Path], server_id: int, *, ask: bool) -> int:
    database = load_settings().database
    if files.check(database) != len(files.MIGRATIONS):
        raise HostError(f"{database} is in an older format. Start the bot once to upgrade it.")
    with files.opened(database) as db:
        if server_id not in places.installed(db):
            raise HostError(f"Cinco isn't in a server with the ID {server_id}.")
    batch = _read(paths)
    for remark in render.unread(batch.unread):
        print(remark)
    if not batch.entries:
        raise HostError(
            "There are no Wordle results in that. An export made by a bot without the message "
            "content intent has no text in it."
        )
    caller = Caller(0, "", server_id, channel_id=0, timestamp=int(time.time()), interaction_id=0)
    # This is `Runner.run` would delay Ctrl-C until `input()` returns..
    with asyncio.Runner() as runner:
        return runner.get_loop().run_until_complete(_store(database, caller, batch, ask=ask))


def _read(paths: Sequence[Path]) -> ImportBatch:
    collector = ResultCollector(newest_puzzle=puzzle_on(datetime.now(UTC).date()) + 1)
    for path in paths:
        try:
            size = path.stat().st_size
            if size > MAX_BYTES:
                raise HostError(f"{path} is larger than the limit of 2 GB. Export it in parts.")
            with path.open("rb") as file, _progress(path.name, size, "B") as bar:
                history_files.read(
                    file, str(path), collector, lambda: bar.update(file.tell() - bar.n)
                )
                bar.update(size - bar.n)
        except OSError as error:
            raise HostError(f"Can't read {path}: {error.strerror}.") from error
    return make_batch(collector)


async def _store(database: Path, caller: Caller, batch: ImportBatch, *, ask: bool) -> int:
    async with open_database(database) as db:
        entries = await db.read(importing.match, caller.place_id, batch.entries)
        import_id = await db.write(importing.begin, caller)
        for start in range(0, len(entries), importing.ENTRIES_A_STEP):
            some = entries[start : start + importing.ENTRIES_A_STEP]
            await _with_pause(db.write(importing.stage, caller, import_id, some))
        preview = await _settle_names(
            db, caller, await db.read(importing.preview, caller, import_id), ask=ask
        )
        print(render.summary(preview))
        wanted = preview.totals.results > 0 and (
            not ask or _answer("Import them? [y/N] ").lower() in ("y", "yes")
        )
        await db.write(importing.confirm if wanted else importing.undo, caller, import_id)
        await _finish(db, caller, import_id)
        if not wanted:
            print("Nothing was imported.")
            return 1
        print(render.added((await db.read(importing.receipt, caller, import_id)).added))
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


async def _settle_names(
    db: Database, caller: Caller, preview: ImportPreview, *, ask: bool
) -> ImportPreview:
    for entry_id, name, size in preview.unmatched:
        print(f"{name!r} matches nobody, or several people ({render.count(size)}).")
        while ask and (typed := _answer("Their Discord ID, or Enter to skip them: ")):
            if typed.isdecimal() and 10**16 <= int(typed) < 2**63:
                preview = await db.write(
                    importing.assign, caller, preview.id, entry_id, Player(int(typed), name)
                )
                break
            print("An ID is a number of 17 to 19 digits.")
    return preview


def _answer(question: str) -> str:
    try:
        return input(question).strip()
    except EOFError:
        return ""


def _progress(label: str, total: int | None, unit: str) -> "tqdm[NoReturn]":
    return tqdm(
        desc=label, total=total, unit=unit, unit_scale=bool(total), file=sys.stderr, disable=None
    )
