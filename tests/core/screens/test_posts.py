"""Tests that the bot's own messages survive restarts, outages and deletion."""

import asyncio
import json
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest

from tests.helpers.contests import EDITS, KINDS, begin, shows_one_guess


def edits(world):
    requests = world.env.http_requests
    return [r for r in requests if r.method == "PATCH" and r.path.startswith("/channels/")]


def delete(world, post):
    world.env.backend.delete_message(post.channel_id, post.id)


class TestDyingBetweenSendingAndRecording:
    """The bot looks for its own message; where it can't, Discord drops the repeated nonce."""

    @pytest.fixture(autouse=True, params=["may read", "may not read"])
    def history(self, request, monkeypatch):
        async def refused(*_, **__):
            raise discord.Forbidden(SimpleNamespace(status=403, reason=""), "")
            yield

        self.may_read = request.param == "may read"
        if not self.may_read:
            monkeypatch.setattr(discord.abc.Messageable, "history", refused)

    @pytest.fixture
    def doom(self, world, monkeypatch):
        send = discord.abc.Messageable.send

        async def send_and_die(*args, **kwargs):
            await send(*args, **kwargs)
            monkeypatch.setattr(discord.abc.Messageable, "send", send)
            world.bot.outbox.close()
            raise asyncio.CancelledError

        return lambda: monkeypatch.setattr(discord.abc.Messageable, "send", send_and_die)

    async def check_repeat(self, world, words, channel=None):
        *earlier, first = world.requests("POST", channel)
        assert words in json.dumps(first)
        await world.restart(downtime=timedelta(minutes=10))
        await world.restart()
        repeats = [] if self.may_read else [first]
        assert world.requests("POST", channel) == [*earlier, first, *repeats]
        assert first["enforce_nonce"] is True
        assert first["nonce"] not in [body["nonce"] for body in earlier]

    async def test_the_welcome(self, world, doom):
        doom()
        await self.check_repeat(await world.invite(), "Hello! I'm Cinco")

    async def test_a_card(self, world, doom, ann, admin):
        await admin.slash("admin setup", channel=world.channel)
        await ann.finish_daily()
        doom()
        await world.skip(hours=12)
        await self.check_repeat(world, "Daily #11")

    async def test_a_duel_that_is_played_meanwhile_shows_its_result(
        self, world, doom, ann, bob, monkeypatch
    ):
        doom()
        await ann.actor.slash(world.channel, "duel", opponent=bob.actor)
        (post,) = world.posts()
        if not self.may_read:  # simcord ignores nonces, and Discord returns the first message
            monkeypatch.setattr(discord.abc.Messageable, "send", AsyncMock(return_value=post))
        await world.restart()
        await bob.click(post, "Accept")
        await bob.win(2)
        await ann.slash("board")
        await ann.win(1)
        await world.skip(minutes=1)
        assert [each.id for each in world.posts() if "Wordle duel" in each] == [post.id]
        assert "🏆 **Ann** wins." in post

    async def test_a_final_table(self, world, doom, ann, admin):
        await admin.slash("admin setup", channel=world.channel)
        await ann.finish_daily()
        await admin.click(await admin.slash("admin season"), "Start season 2")
        world.sql("INSERT INTO outbox_rejections VALUES (?, 'card', 0, '1')", world.server.id)
        doom()  # That refusal holds the new day's card back, so the table is the first to be sent.
        await world.skip(days=1)
        world.sql("DELETE FROM outbox WHERE kind = 'card'")
        await self.check_repeat(world, "Season 1 is over")

    async def test_a_reminder(self, world, doom, ann):
        await ann.slash("remind")
        doom()
        await world.skip(hours=6)
        await self.check_repeat(world, "puzzles are waiting", ann.actor.user.dm_channel)


@pytest.mark.usefixtures("the_word_is_vogue")
@pytest.mark.parametrize("kind", KINDS)
async def test_it_updates_after_every_token_has_expired(world, ann, bob, kind):
    post = await begin(kind, ann, bob)
    await world.skip(minutes=20)
    await bob.guess("crane")
    assert shows_one_guess(post)


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_burst_of_guesses_becomes_one_edit(world, ann, bob):
    post = await begin("coop", ann, bob, "cinco")
    await world.restart(edit_pause=60)
    await ann.guess("crane")
    before = len(edits(world))
    for player, word in zip([bob, ann] * 4, bob.misses(8), strict=True):
        await player.guess(word)
    assert len(edits(world)) == before
    await world.env.advance_time(150)
    assert len(edits(world)) == before + 1
    assert "Guess 10" in post


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_an_edit_still_pending_is_made_after_a_restart(world, ann, bob):
    post = await begin("coop", ann, bob)
    await world.restart(edit_pause=60)
    await ann.guess("crane")
    await bob.guess("vogue")
    assert "Correct" not in post
    await world.restart()
    assert "You got it in 2 guesses" in post


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_redrawing_finished_games_does_not_hold_up_a_live_one(world, ann, bob, mod):
    for _ in range(4):
        await begin("coop", ann, bob)
        await bob.win()
        await world.skip(minutes=1)
    post = await begin("coop", ann, mod)
    await world.restart(edit_pause=60)
    await mod.slash("mod exclude", player=bob)
    await ann.guess("crane")
    await world.env.advance_time(90)
    assert shows_one_guess(post)


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_an_edit_is_tried_again_after_an_outage(world, ann, bob):
    post = await begin("coop", ann, bob)
    world.env.inject_error("PATCH", EDITS, status=503)
    await bob.guess("crane")
    await world.skip(minutes=1)
    assert shows_one_guess(post)


@pytest.mark.usefixtures("the_word_is_vogue")
@pytest.mark.parametrize("kind", KINDS)
async def test_a_deleted_message_comes_back_once(world, ann, bob, kind):
    delete(world, await begin(kind, ann, bob))
    others = len(world.posts())
    await bob.guess("crane")
    assert shows_one_guess(world.posts()[-1])
    await bob.guess("stove")
    assert len(world.posts()) == others + 1


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_deleted_message_of_a_finished_game_stays_deleted(world, ann, bob, mod):
    post = await begin("coop", ann, bob)
    await bob.win()
    delete(world, post)
    await world.skip(hours=3)
    await mod.slash("mod exclude", player=bob)
    assert not world.posts()
