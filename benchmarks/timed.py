"""This module runs `cinco`, printing the CPU time of each long hold of a database thread."""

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

    def timed(function: Callable[[Db], Any], db: Db) -> Any:
        began = time.thread_time()
        try:
            return function(db)
        finally:
            if (ms := (time.thread_time() - began) * 1000) >= _SHORTEST_MS:
                thread = (
                    "writer" if getattr(function, "func", None) is database._commit else "reader"
                )
                os.write(1, f"held the {thread} {ms:.1f}\n".encode())

    database._Thread.run = lambda self, job: run(self, partial(timed, job))  # type: ignore[method-assign]
    return cli.main()


if __name__ == "__main__":  # the worker process imports this module too
    sys.exit(main())
