"""Tests that what the bot can't do in a server is refused, with the reason."""

import discord
import pytest

from bot.core.kit.permissions import invite_link
from tests.helpers.contests import KINDS, ask_for, thread_in

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


def channel_without(world, permission):
    denied = discord.PermissionOverwrite(**{permission: False})
    return world.server.create_text_channel("quiet", overwrites={world.server.me: denied})


@pytest.mark.parametrize("kind", KINDS)
async def test_a_user_install_is_refused_with_the_reason(world, ann, bob, monkeypatch, kind):
    world.as_user_install(monkeypatch)
    assert "member of the server" in await ask_for(kind, ann, bob)
    assert not world.sql("SELECT * FROM contests")


async def test_a_coop_is_refused_in_a_direct_message(world, ann):
    assert "server" in await ann.in_dm().slash("cinco together")
    assert not world.sql("SELECT * FROM contests")


@pytest.mark.parametrize("kind", KINDS)
async def test_a_missing_permission_is_named_up_front(world, ann, bob, kind):
    quiet = channel_without(world, "send_messages")
    assert "Send Messages" in await ask_for(kind, ann.at(quiet), bob)
    assert not world.sql("SELECT * FROM contests")


async def test_a_thread_needs_its_own_permission(world, ann):
    thread = thread_in(world, channel_without(world, "send_messages_in_threads"))
    assert "Send Messages in Threads" in await ann.at(thread).slash("cinco together")


async def test_a_server_with_commands_alone_gets_the_link_that_adds_the_bot(world, ann, mod, admin):
    await world.leave_only_commands()
    answers = [
        await admin.slash("admin setup", channel=world.channel),
        await admin.slash("admin recap"),
        await mod.slash("mod log"),
        await ann.slash("remind"),
    ]
    for answer in answers:
        assert f"[add it here]({invite_link(world.bot.application_id)})" in answer
    assert world.sql("SELECT * FROM mod_log") == []
    await ann.slash("wordle start")
    assert "Correct!" in await ann.win()


@pytest.mark.parametrize("kind", KINDS)
async def test_a_server_with_commands_alone_plays_together_through_replies(world, ann, bob, kind):
    await world.leave_only_commands()
    answer = await ask_for(kind, ann, bob)
    if kind == "challenge":
        answer = await ann.click(answer, "Show it to the chat")
    assert not answer.private
    assert "Refresh" in answer.buttons
    assert world.sql("SELECT kind FROM contests") == [(kind,)]
    assert world.requests("POST") == []


def test_the_plain_invitation_lets_the_bot_look_for_a_post_before_repeating_it():
    asked = int(invite_link(1).split("permissions=")[1].split("&")[0])
    assert discord.Permissions(asked).read_message_history
