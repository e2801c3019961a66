"""Form and the week's story, where 20,000 players have played both dailies for four weeks."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import closing
from functools import partial
from random import Random

from benchmarks import workload
from benchmarks.table import Row
from bot import cogs
from bot.cogs.form import codes, service
from bot.cogs.standings.service import leaderboards
from bot.cogs.stories import service as stories
from bot.core.service import Caller, calendar
from bot.core.storage import Db, files, upgrading
from bot.core.storage.jobs import Job
from bot.engine import GAMES

PLAYERS = range(10**17, 10**17 + 20_000)
_LONGEST_MS = 50


async def rows() -> AsyncIterator[Row]:
    cogs.install()
    caller = Caller(PLAYERS[-1], "", 1, 1, time.time(), 0)
    with workload.temp_folder() as folder:
        upgrading.migrate(folder / "cinco.db")
        with closing(files.connect(folder / "cinco.db")) as db:
            today = calendar.today_in(db, 1, caller.now)
            _fill(db, today)
            job: Job | None = Job(codes.COUNT_FORM, 1)
            steps = []
            while job and not job.due_at:
                began = time.perf_counter()
                db.execute("BEGIN")
                job = service.count_step(db, job, caller.now)
                db.commit()
                steps.append(1000 * (time.perf_counter() - began))
            yield _row(f"Counting Form: the longest of {len(steps)} steps", max(steps))
            query = leaderboards.Query("wordle", codes.FORM)
            for page in (0, 2_000):
                read = partial(leaderboards.ranking, db, caller, query, page)
                yield _row(f"Reading page {page + 1:,} of Form", _ms(read))
            week = calendar.days_around(today - 7, "week").start
            story, steps = stories.of_week(db, caller, week), []
            while story.gi_frame:  # type: ignore[attr-defined]
                steps.append(_ms(partial(next, story, None)))
            yield _row("The week's story: its longest step", max(steps))


def _fill(db: Db, today: int) -> None:
    random = Random(0)
    db.execute("BEGIN")
    members = "INSERT INTO members (place_id, player_id, name) VALUES (1, ?, 'Player')"
    db.executemany(members, zip(PLAYERS))
    daily = "INSERT INTO tallies VALUES (1, 'daily', ?, 'today', ?, ?, 1, ?4 > 0, ?4, 0, 0)"
    for mode in GAMES:
        for day in range(today - service.DAYS, today):
            db.executemany(daily, ((mode, day, each, random.randrange(7)) for each in PLAYERS))
    weekly = """INSERT INTO tallies SELECT 1, 'daily', mode, 'week', ordinal - (ordinal + 2) % 7,
        player_id, count(*), sum(wins), sum(points), 0, 0 FROM tallies GROUP BY 3, 5, 6"""
    db.execute(weekly)
    db.commit()
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # or the first step would pay for all this


def _ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _row(what: str, ms: float) -> Row:
    return Row(what, f"{ms:.0f} ms", f"≤ {_LONGEST_MS} ms", ms <= _LONGEST_MS)
