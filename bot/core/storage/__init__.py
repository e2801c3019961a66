"""Every query, as plain functions of a connection that `Database` runs."""

import sqlite3
from typing import Any


class Db(sqlite3.Connection):
    """A connection that notes what its transaction has queued, so that the loops can be woken."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.new_work: dict[str, int] = {}  # when each kind of job, or "outbox", is first due

    def note_work(self, kind: str, due_at: int = 0) -> None:
        self.new_work[kind] = min(due_at, self.new_work.get(kind, due_at))
