"""`cinco`, printing the CPU time of each long hold of the database's writer or reader."""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

_SHORTEST_MS = 1


def main() -> int:
    from bot import cli
    from bot.storage import Db, database

    run = database._Thread.run

    def timed(job: Callable[[Db], Any], db: Db) -> Any:
        began = time.thread_time()
        try:
            return job(db)
        finally:
            if (ms := (time.thread_time() - began) * 1000) >= _SHORTEST_MS:
                thread = "writer" if getattr(job, "func", None) is database._commit else "reader"
                os.write(1, f"held the {thread} {ms:.1f}\n".encode())

    database._Thread.run = lambda self, job: run(self, partial(timed, job))  # type: ignore[method-assign]
    return cli.main()


if __name__ == "__main__":  # and not in the worker, which imports this too
    sys.exit(main())
