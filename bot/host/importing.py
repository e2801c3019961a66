"""This module is `cinco import`, for files too big to attach. The bot may run meanwhile."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Sequence
from datetime import UTC, datetime, tzinfo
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
from bot.services.history import importing, results
from bot.storage import Db, files, places
from bot.storage.database import Database, open_database
from bot.storage.history import imports

T = TypeVar("T")

MAX_BYTES = 2 * 1024**3

_MAX_UNPACKED_MB = 250  # A table is held in memory, unlike a chat.
_PAUSE_FACTOR = 2  # The pause is a step's duration times this.
_POLL_SECONDS = 0.5  # seconds


def import_files(paths: Sequence[Path], server_id: int, *, ask: bool) -> int:
    database = load_settings().database
    if files.check(database) != len(files.MIGRATIONS):
        raise HostError(f"{database} is in an older format. Start the bot once to upgrade it.")
    with files.opened(database) as db:
        if server_id not in places.installed(db):
            raise HostError(f"Cinco isn't in a server with the ID {server_id}.")
        zone = results.chosen_zone(db, server_id)
    batch = _read(paths, zone)
    for remark in render.left_out(batch.left_out, name_files=len(paths) > 1):
        print(remark)
    if not batch.entries:
        raise HostError(render.nothing_found(batch))
    caller = Caller(0, "", server_id, channel_id=0, timestamp=int(time.time()), interaction_id=0)
    # A file's name may hold bytes that are not text.
    file = ", ".join(path.name for path in paths).encode(errors="replace").decode()
    # `Runner.run` would delay Ctrl-C until `input()` returns.
    with asyncio.Runner() as runner:
        return runner.get_loop().run_until_complete(_store(database, caller, batch, file, ask=ask))


def _read(paths: Sequence[Path], zone: tzinfo | None) -> ImportBatch:
    collector = ResultCollector(newest_puzzle=puzzle_on(datetime.now(UTC).date()) + 1, zone=zone)
    for path in paths:
        try:
            size = path.stat().st_size
            if size > MAX_BYTES:
                raise HostError(f"{path} is larger than the limit of 2 GB. Export it in parts.")
            with path.open("rb") as file, _progress(path.name, size, "B") as bar:
                history_files.read(
                    file,
                    str(path),
                    collector,
                    _MAX_UNPACKED_MB,
                    lambda: bar.update(file.tell() - bar.n),
                )
                bar.update(size - bar.n)
        except OSError as error:
            raise HostError(f"Can't read {path}: {error.strerror}.") from error
    return make_batch(collector)


async def _store(
    database: Path, caller: Caller, batch: ImportBatch, file: str, *, ask: bool
) -> int:
    async with open_database(database) as db:
        entries = await db.read(importing.match, caller.place_id, batch.entries)
        import_id = await db.write(importing.begin, caller, file, [], batch.group_streak)
        for start in range(0, len(entries), importing.ENTRIES_A_STEP):
            some = entries[start : start + importing.ENTRIES_A_STEP]
            await _with_pause(db.write(importing.stage, caller.place_id, import_id, some))
        await _settle_names(db, caller, import_id, ask=ask)
        preview = await db.read(importing.preview, caller, import_id)
        print(render.summary(preview))
        wanted = preview.totals.results > 0 and (
            not ask or _answer("Import them? [y/N] ").lower() in ("y", "yes")
        )
        await db.write(importing.confirm if wanted else importing.undo, caller, import_id)
        await _finish(db, caller, import_id)
        if not wanted:
            print("Nothing was imported.")
            return 1
        print(render.receipt(await db.read(importing.receipt, caller, import_id)))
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
        print(f"{entry.name!r} matches nobody, or several people ({render.count(entry.size)}).")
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
