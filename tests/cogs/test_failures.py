"""When Discord, the database or our own code misbehaves."""

import asyncio
import logging
from types import SimpleNamespace

import discord
import pytest

from bot.services.play import guessing
from bot.ui.kit import limiter, reply

CALLBACK = "/interactions/*"


def stall(world, monkeypatch):
    """Make each write outlast the wait before a deferral.

    Open any form first: simcord hangs if an `asyncio.wait_for` expires, as the Guess button's then
    would. tests/process/test_faults.py presses that button while the database is locked.
    """
    write = world.bot.db.write

    async def slow(*args, **kwargs):
        await asyncio.sleep(0.05)
        return await write(*args, **kwargs)

    monkeypatch.setattr(reply, "DEFER_AFTER", 0.01)
    monkeypatch.setattr(world.bot.db, "write", slow)


def break_guessing(monkeypatch):
    monkeypatch.setattr(guessing, "guess", lambda *_: 1 / 0)


async def test_a_guess_is_one_request_and_pings_nobody(world, ann):
    await ann.slash("wordle start")
    before = len(world.env.http_requests)
    await ann.guess("abaft")
    (request,) = world.env.http_requests[before:]
    assert request.json["data"]["allowed_mentions"] == {"parse": []}


async def test_an_interaction_delivered_twice(world, ann):
    await ann.slash("wordle start")
    await ann.win()
    event = [p for _, name, p in world.env.backend.transcript if name == "INTERACTION_CREATE"][-1]
    await ann.slash("cinco start")
    for _ in ("at once", "after a restart"):
        world.env.backend.emit("INTERACTION_CREATE", event)
        await world.env.settle()
        assert world.sql("SELECT count(*) FROM moves") == [(1,)]
        await world.restart()


async def test_a_lost_reply_loses_no_guess(world, ann):
    await ann.slash("wordle start")
    world.env.inject_error("POST", CALLBACK, status=404, code=10062)
    assert not (await ann.actor.slash(world.channel, "guess", word="abaft")).acknowledged
    assert "Guess 2 of 6" in await ann.slash("board")


async def test_a_slow_guess_is_deferred_privately(world, ann, monkeypatch):
    board = await ann.slash("wordle start")
    form = await ann.open_form(board)
    stall(world, monkeypatch)
    answer = await ann.guess("abaft")
    assert world.env.http_requests[-2].json == {"type": 5, "data": {"flags": 64}}
    assert answer.private
    assert "Guess 2 of 6" in answer
    await ann.submit(form, text="abbes")
    assert "Guess 3 of 6" in board


async def test_a_slow_public_guess_still_reaches_the_channel(world, ann, monkeypatch):
    await ann.slash("wordle start", public=True)
    stall(world, monkeypatch)
    await ann.guess("abaft")
    assert "Guess 2 of 6" in world.posts()[-1]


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


async def test_flooding_slows_only_the_flooder(world, ann, bob):
    answers = [await ann.slash("check", word="crane") for _ in range(limiter.BURST + 2)]
    assert all("It's a word!" in answer for answer in answers[:120])
    assert "Slow down" in answers[-1]
    assert "It's a word!" in await bob.slash("check", word="crane")
    await world.skip(seconds=1)
    assert "It's a word!" in await ann.slash("check", word="crane")


async def test_boards_use_squares_until_the_tiles_are_up(world, ann):
    emojis = world.env.backend.application_emojis
    wanted = sorted(emoji.name for emoji in emojis.values())
    for emoji_id in list(emojis)[:3]:
        del emojis[emoji_id]
    world.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008)
    await world.restart()
    await ann.slash("wordle start", seed=412351)
    board = await ann.guess("tonic")
    assert "🟩🟩🟨🟩⬛ `TONIC`" in board
    assert "🟩 In place: I O T\n🟨 In the word: N\n⬛ Ruled out: C" in board
    await world.skip(minutes=30)
    assert sorted(emoji.name for emoji in emojis.values()) == wanted
    assert "[gt] [go] [yn] [gi] [xc]" in await ann.slash("board")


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
