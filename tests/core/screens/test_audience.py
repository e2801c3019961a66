"""Tests that public replies turn private where a server's settings call for that."""

import discord
import pytest


class TestQuietChannels:
    @pytest.fixture
    async def chat(self, world, admin):
        form = await admin.open_form(await admin.slash("admin settings"), "Set up")
        await admin.submit(form, channel=[world.channel], zone="UTC", cheats=True, quiet=True)
        return world.server.create_text_channel("chat")

    async def test_public_replies_turn_private_and_point_home(self, world, chat, ann):
        note = f"-# Only you can see this. To show everyone, go to <#{world.channel.id}>."
        for command, options in [
            ("leaderboard", {}),
            ("stats", {}),
            ("wordle start", {"public": True}),
        ]:
            assert (await ann.at(chat).slash(command, **options)).lines[-1] == note
            assert not (await ann.slash(command, **options)).private
        assert world.posts(chat) == []

    async def test_a_result_that_was_kept_private_can_still_be_shared_at_home(self, chat, ann):
        await ann.finish_daily()
        assert (await ann.at(chat).click(await ann.at(chat).slash("board"), "Share")).private
        assert not (await ann.click(await ann.slash("board"), "Share")).private

    async def test_they_are_off_unless_asked_for(self, world, ann, admin):
        await admin.slash("admin setup", channel=world.channel)
        assert not (await ann.at(world.server.create_text_channel("chat")).slash("stats")).private


async def test_without_use_external_apps_a_share_says_why_and_is_not_used_up(
    world, ann, monkeypatch
):
    denied = {world.server.default_role: discord.PermissionOverwrite(use_external_apps=False)}
    allowed = {world.server.default_role: discord.PermissionOverwrite(use_external_apps=True)}
    strict = ann.at(world.server.create_text_channel("strict", overwrites=denied))
    lenient = ann.at(world.server.create_text_channel("lenient", overwrites=allowed))
    world.as_user_install(monkeypatch)
    await ann.finish_daily()
    board = await strict.slash("board")
    for answer in (await strict.click(board, "Share"), await strict.slash("leaderboard")):
        assert answer.private
        assert "This server doesn't let apps that you added post here." in answer
    assert not (await lenient.click(await lenient.slash("board"), "Share")).private
