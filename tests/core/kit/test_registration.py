"""How commands are synced with Discord."""

import pytest

from bot.errors import HostError

ENTRY_POINT = {"id": "9", "version": "0", "type": 4, "name": "launch", "handler": 2}


async def test_it_starts_with_activities_on(stand_in, running):
    stand_in.commands = [ENTRY_POINT]
    async with running():
        assert {"launch", "guess"} <= {command["name"] for command in stand_in.commands}


async def test_it_says_what_to_switch_on_without_guild_install(stand_in, running):
    stand_in.application["integration_types_config"] = {"1": {}}
    with pytest.raises(HostError, match="Switch on Guild Install"):
        async with running():
            pass


async def test_commands_are_synced_again_only_if_they_were_replaced(stand_in, running):
    for _ in range(2):
        async with running():
            assert stand_in.syncs == 1
    stand_in.commands = [{"id": "7", "version": "8", "type": 1, "name": "other"}]
    async with running():
        assert "guess" in {command["name"] for command in stand_in.commands}
