"""Running a statement on a database file."""

import sqlite3
from contextlib import closing


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()
