"""Nonstop channels that are deleted, locked or talked in, without Message Content."""

import pytest
from simcord.backend import serializers

from tests.helpers.chat import say

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


@pytest.fixture
async def board(world, admin):
    await admin.slash("admin nonstop", channel=world.channel)
    return world.posts()[-1]


async def test_a_deleted_board_comes_back(world, board):
    world.env.backend.delete_message(world.channel.id, board.id)
    await world.skip(seconds=5)
    [new] = world.posts()
    assert new.id != board.id


async def test_a_buried_board_comes_down_and_no_message_is_a_guess(world, board, ann):
    for _ in range(12):
        assert await say(ann, "crane") == ""
    [new] = world.posts()
    assert new.id == max(world.env.backend.messages[world.channel.id])
    assert world.sql("SELECT * FROM moves") == []


@pytest.mark.parametrize("messages_below", [0, 3])
async def test_a_locked_channel_catches_up_when_it_is_unlocked(
    world, board, admin, ann, messages_below
):
    for _ in range(messages_below):
        await say(ann, "nice one")
    await world.let_bot_post(False)
    await ann.guess("vogue")
    await world.skip(seconds=10)
    assert len(world.posts()) == 1
    await world.let_bot_post(True)
    solved, new = world.posts()
    assert "Ann got it!" in solved
    assert "Guess" in new.buttons
    status = await admin.slash("admin status")
    assert "couldn't be posted" not in status
    assert "can't post" not in status


@pytest.mark.parametrize("while_off", [False, True])
async def test_deleted_channels_are_forgotten(world, card, admin, monkeypatch, while_off):
    made = [world.server.create_text_channel(f"words-{number}") for number in range(5)]
    for channel in made:
        await admin.slash("admin nonstop", channel=channel)
    with monkeypatch.context() as patch:
        if while_off:
            patch.setattr(world.env.backend, "emit", lambda *_, **__: None)
        for channel in made:
            world.env.backend.delete_channel(channel.id)
    if while_off:
        await world.restart()
        # simcord is ready too soon for the events by which a start announces each server.
        backend = world.env.backend
        server = backend.get_guild(world.server.id)
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, server))
    assert "Nothing needs your attention" in await admin.slash("admin status")
    assert world.sql("SELECT * FROM games WHERE outcome IS NULL") == []
    assert "is nonstop" in await admin.slash("admin nonstop", channel=world.channel)


async def test_a_server_that_is_only_unavailable_keeps_its_channels(world, board):
    stub = {"id": str(world.server.id), "unavailable": True}
    world.bot._connection._add_guild_from_data(stub)  # as at the start of a new session
    with world.env._bot_scope():
        world.bot.dispatch("guild_available", world.bot.get_guild(world.server.id))
    await world.env.settle()
    assert len(world.sql("SELECT * FROM nonstop_channels")) == 1
