"""What is said and logged when Discord, the database or our own code fails.

A mistake in our SQL is a bug, though SQLite raises the same class as for an outage.
"""

import logging
import sqlite3
from types import SimpleNamespace

import discord
import pytest

from bot.core.service import guessing
from bot.core.storage import preferences
from tests.helpers.slow_replies import stall


def break_guessing(monkeypatch):
    monkeypatch.setattr(guessing, "guess", lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("command", "statement"),
    [
        ("play", "SELECT colour FROM preferences"),  # on the reader
        ("cinco start", "SELEKT 1"),  # on the writer
        ("cinco start", "INSERT INTO meta VALUES ('key', NULL)"),
    ],
)
async def test_it_is_logged_with_its_traceback(world, ann, monkeypatch, caplog, command, statement):
    def mistaken(db, player_id, get=preferences.get):
        (on_reader,) = db.execute("PRAGMA query_only").fetchone()
        if on_reader == (command == "play"):  # a start reads them on both connections
            db.execute(statement)
        return get(db, player_id)

    monkeypatch.setattr(preferences, "get", mistaken)
    assert (await ann.slash(command)).text.startswith("Something went wrong on my side.")
    (record,) = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert record.getMessage().startswith(f"Failed to handle /{command} (error code")
    assert isinstance(record.exc_info[1], sqlite3.DatabaseError)
    assert "in mistaken" in caplog.text
    assert world.sql("SELECT * FROM games") == []
    caplog.clear()


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize("by_button", [False, True])
async def test_a_failure_is_one_private_message(world, ann, monkeypatch, caplog, slow, by_button):
    board = await ann.slash("wordle start", public=True)
    form = await ann.open_form(board)
    break_guessing(monkeypatch)
    if slow:
        stall(world, monkeypatch)
    answer = await (ann.submit(form, text="abaft") if by_button else ann.guess("abaft"))
    (message,) = [m for m in (answer, *answer.followups) if m.id != board.id]
    assert message.private
    assert "Something went wrong" in message
    assert "Guess 1 of 6" in board
    assert [r.exc_info[0] for r in caplog.records if r.levelno >= logging.ERROR] == [
        ZeroDivisionError
    ]
    caplog.clear()
    assert len(world.env.errors) <= 1


@pytest.mark.parametrize("status", [500, 429])
async def test_a_reply_that_discord_fails_is_a_line_of_warning(
    world, ann, monkeypatch, caplog, status
):
    send = discord.InteractionResponse.send_message

    async def fail_once(*_, **__):
        monkeypatch.setattr(discord.InteractionResponse, "send_message", send)
        raise discord.HTTPException(SimpleNamespace(status=status, reason=""), "")

    monkeypatch.setattr(discord.InteractionResponse, "send_message", fail_once)
    await ann.slash("wordle start")
    assert [(each.levelname, each.exc_info) for each in caplog.records] == [("WARNING", None)]
