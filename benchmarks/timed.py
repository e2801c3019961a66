"""Run `cinco`, printing the CPU time of each long hold of a database thread."""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

_SHORTEST_MS = 1


def main() -> int:
    from bot.core.storage import Db
    from bot.internals import aiosqlite

    run = aiosqlite.run_on_thread

    def timed(function: Callable[[Db], Any], db: Db) -> Any:
        began = time.thread_time()
        try:
            return function(db)
        finally:
            if (ms := (time.thread_time() - began) * 1000) >= _SHORTEST_MS:
                thread = "reader" if db.execute("PRAGMA query_only").fetchone()[0] else "writer"
                os.write(1, f"held the {thread} {ms:.1f}\n".encode())

    aiosqlite.run_on_thread = lambda connection, function: run(connection, partial(timed, function))
    from bot import cli  # only now, so that the database imports the timed function

    return cli.main()


if __name__ == "__main__":  # the worker process imports this module too
    sys.exit(main())
