"""Backups made on chosen days, and damaged databases."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.config import load_settings
from bot.core.service.calendar import DAY
from bot.host import backups

NEW_YEAR = 1_767_268_800  # noon on 1 January 2026
COPIES = Path("cinco.db.backups")


def back_up_on(*days):
    for day in days:
        backups.make(load_settings(), NEW_YEAR + (day - 1) * DAY)


def names(folder=COPIES):
    return sorted(path.name for path in folder.iterdir())


def zero_a_page(database, table="games"):
    with closing(sqlite3.connect(database)) as db:
        query = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?"
        page, size = db.execute(query, (table,)).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
