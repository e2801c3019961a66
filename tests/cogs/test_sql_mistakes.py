"""A mistake in our SQL is a bug, though SQLite raises the same class as for an outage."""

import logging
import sqlite3

import pytest

from bot.storage import preferences


@pytest.mark.parametrize(
    ("command", "statement"),
    [
        ("help", "SELECT colour FROM preferences"),  # on the reader
        ("cinco start", "SELEKT 1"),  # on the writer
        ("cinco start", "INSERT INTO meta VALUES ('key', NULL)"),
    ],
)
async def test_it_is_logged_with_its_traceback(world, ann, monkeypatch, caplog, command, statement):
    def mistaken(db, player_id, get=preferences.get):
        (on_reader,) = db.execute("PRAGMA query_only").fetchone()
        if on_reader == (command == "help"):  # a start reads them on both connections
            db.execute(statement)
        return get(db, player_id)

    monkeypatch.setattr(preferences, "get", mistaken)
    assert (await ann.slash(command)).text.startswith("Something went wrong on my side.")
    (record,) = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert record.getMessage() == f"Failed to handle {command}"
    assert isinstance(record.exc_info[1], sqlite3.DatabaseError)
    assert "in mistaken" in caplog.text
    assert world.sql("SELECT * FROM games") == []
    caplog.clear()
