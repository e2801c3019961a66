"""Tests that fail when discord.py changes the undocumented names that Cinco uses."""

import inspect

import discord

from bot.internals import discord as internals


def test_the_address_of_a_route():
    assert internals.api_url("/gateway") == "https://discord.com/api/v10/gateway"


def test_the_client_still_consults_the_voice_flags():
    source = inspect.getsource(discord.Client.__init__)
    assert "VoiceClient.warn_nacl" in source
    assert "VoiceClient.warn_dave" in source


async def test_commands_make_the_round_trip_as_json(world):
    await internals.overwrite_commands(
        world.bot, [{"name": "ping", "description": "Pong", "type": 1}]
    )
    assert [each["name"] for each in await internals.fetch_commands(world.bot)] == ["ping"]


async def test_a_role_is_given_and_taken_by_ids(world, ann):
    role = world.server.create_role("Champion")
    for held, holders in [(True, ["Ann"]), (False, [])]:
        await internals.set_role(world.bot, world.server.id, ann.id, role.id, held=held, reason="")
        assert world.holders(role) == holders


async def test_members_are_searched_by_the_start_of_a_name(world, ann, bob):
    world.person("Anna")
    for limit, names in [(5, ["Ann", "Anna"]), (1, ["Ann"])]:
        found = await internals.search_members(world.bot, world.server.id, "an", limit)
        assert [member["user"]["username"] for member in found] == names
