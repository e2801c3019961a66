"""The role for last week's winners."""

import json
from datetime import timedelta

import discord
import pytest

from bot.core.kit.permissions import invite_link
from tests.helpers.settings import open_setting


@pytest.fixture
def admin(world):
    return world.person("Ada", manage_guild=True, manage_roles=True)


@pytest.fixture
def role(world, admin):
    """Made after the admin's, and so below it."""
    return world.server.create_role("Champion")


@pytest.fixture
async def ann_is_champion(world, admin, role, ann, bob):
    await ann.finish_daily(1)
    await bob.finish_daily(2)
    await world.skip(days=2)
    assert f"This week: <@{ann.id}>" in await admin.slash("admin champion", role=role)
    assert world.holders(role) == ["Ann"]


@pytest.mark.usefixtures("ann_is_champion")
class TestHandingOver:
    async def test_it_passes_on_each_monday_and_lapses_after_an_empty_week(self, world, role, bob):
        await bob.finish_daily()
        for days, holders in [(6, ["Ann"]), (1, ["Bob"]), (7, [])]:
            await world.skip(days=days)
            assert world.holders(role) == holders

    @pytest.mark.parametrize("restart", [False, True])
    async def test_it_changes_hands_at_the_servers_midnight(
        self, world, admin, role, ann, bob, restart
    ):
        await admin.slash("admin timezone", zone="UTC+3")
        await ann.finish_daily(4)
        await bob.finish_daily(2)
        await world.skip(days=6, hours=8, minutes=59)
        if restart:
            await world.restart()
        assert world.holders(role) == ["Ann"]
        await world.skip(minutes=1)
        assert world.holders(role) == ["Bob"]

    @pytest.mark.parametrize(("days", "holders"), [(7, ["Bob"]), (9, ["Bob"]), (14, [])])
    async def test_a_monday_when_the_bot_was_off_is_made_up_for(
        self, world, role, bob, days, holders
    ):
        await bob.finish_daily()
        await world.restart(downtime=timedelta(days=days))
        assert world.holders(role) == holders

    async def test_a_handover_that_was_half_done_is_finished_after_a_restart(
        self, world, role, bob
    ):
        await bob.finish_daily()
        world.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=503)
        await world.skip(days=7)
        assert world.holders(role) == ["Ann", "Bob"]
        await world.restart(downtime=timedelta(minutes=1))
        assert world.holders(role) == ["Bob"]

    async def test_a_champion_who_wins_again_never_loses_it(self, world, role, ann):
        await ann.finish_daily()
        await world.restart(downtime=timedelta(days=7))
        assert world.holders(role) == ["Ann"]
        assert not [r for r in world.env.http_requests if r.method == "DELETE"]

    async def test_voiding_and_excluding_correct_it(self, world, role, ann, mod):
        for command, options in [("void", {"game": ann.game_id}), ("exclude", {"player": ann})]:
            await mod.slash(f"mod {command}", **options)
            assert world.holders(role) == ["Bob"]
            await mod.slash(f"mod {command}", **options, undo=True)
            assert world.holders(role) == ["Ann"]

    async def test_another_role_replaces_it_and_stopping_takes_it_back(self, world, role, admin):
        other = world.server.create_role("Laureate")
        reply = await admin.slash("admin champion", role=other)
        assert (world.holders(role), world.holders(other)) == ([], ["Ann"])
        question = await admin.click(reply, "Stop giving it")
        assert "I'll take it back from this week's champions" in question
        reply = await admin.click(question, "Cancel")
        assert world.holders(other) == ["Ann"]
        done = await admin.click(await admin.click(reply, "Stop giving it"), "Yes, stop it")
        assert world.holders(other) == []
        assert list(done.buttons) == ["Choose a role", "Settings"]

    async def test_a_lost_permission_is_reported_and_made_up_for(self, world, role, bob, admin):
        await bob.finish_daily()
        await world.set_bot_permissions(manage_roles=False)
        await world.skip(days=7)
        assert "I need Manage Roles" in await admin.slash("admin status")
        await world.set_bot_permissions(manage_roles=True)
        await world.skip(days=1)
        assert world.holders(role) == ["Bob"]
        assert "I need Manage Roles" not in await admin.slash("admin status")

    async def test_a_role_that_has_gained_powers_is_not_given(self, world, role, bob):
        powers = {"permissions": discord.Permissions(ban_members=True).value}
        world.env.backend.edit_role(world.server.id, role.id, powers)
        await world.env.settle()
        await bob.finish_daily()
        await world.skip(days=7)
        assert world.holders(role) == []

    async def test_it_is_in_the_export_and_goes_with_the_data(self, world, role, ann):
        (place,) = json.loads((await ann.slash("mydata export")).file)["places"]
        assert place["champion"] is True
        await ann.delete_data()
        assert world.holders(role) == ["Bob"]


async def test_buttons_lead_from_the_settings_to_a_role_and_back(admin, role):
    advice = await open_setting(admin, "Champion's role")
    done = await admin.submit(await admin.open_form(advice, "Choose a role"), role=[role])
    assert "can't see" not in done
    assert f"**Champion's role** <@&{role.id}>" in await admin.click(done, "Settings")


async def test_channels_that_are_hidden_from_the_bot_are_counted_as_unchecked(world, admin, role):
    hidden = {world.server.default_role: discord.PermissionOverwrite(view_channel=False)}
    for _ in range(2):
        world.server.create_text_channel("___hidden___", overwrites=hidden)
    for options in ({"role": role}, {}):
        assert "I can't see 2 channels." in await admin.slash("admin champion", **options)


class TestRefusals:
    async def refusal(self, admin, role):
        answer = await admin.slash("admin champion", role=role)
        assert answer.private
        assert "**Champion's role**" not in await admin.slash("admin settings")
        return answer

    async def test_a_role_that_discord_gives_out(self, world, admin):
        for role in (world.server.default_role, world.server.create_role("Boost", managed=True)):
            assert "Discord gives that role out by itself" in await self.refusal(admin, role)

    async def test_a_role_with_moderation_permissions(self, world, admin):
        for power in ("administrator", "kick_members", "manage_messages", "mention_everyone"):
            role = world.server.create_role(power, permissions=discord.Permissions(**{power: True}))
            assert "has moderation permissions" in await self.refusal(admin, role)

    async def test_a_role_that_moderates_one_channel(self, world, admin, role):
        moderates = {role: discord.PermissionOverwrite(manage_messages=True)}
        world.server.create_text_channel("help", overwrites=moderates)
        assert "has moderation permissions" in await self.refusal(admin, role)

    async def test_a_role_that_the_admin_could_not_give(self, world, role):
        junior = world.person("Jo", manage_guild=True, manage_roles=True)
        powerless = world.person("Pat", manage_guild=True)
        for admin, wanted in [(junior, role), (powerless, world.server.create_role("Lowest"))]:
            assert "only choose a role that you could give yourself" in await self.refusal(
                admin, wanted
            )

    async def test_a_role_above_the_bots(self, world):
        role = world.server.create_role("High", position=50)
        admin = world.person("Top", manage_guild=True, manage_roles=True)
        highest = world.server.create_role("Highest", position=60)
        world.env.backend.add_member_role(world.server.id, admin.id, highest.id)
        assert "That role is above mine" in await self.refusal(admin, role)

    async def test_without_manage_roles_a_link_adds_it(self, world, admin, role):
        def asked_for(url):
            return discord.Permissions(int(url.split("permissions=")[1].split("&")[0]))

        await world.set_bot_permissions(manage_roles=False)
        url = (await self.refusal(admin, role)).buttons["Add Manage Roles"]
        assert f"guild_id={world.server.id}" in url
        assert asked_for(url) ^ asked_for(invite_link(1)) == discord.Permissions(manage_roles=True)
        assert asked_for(url).manage_roles


async def test_the_command_names_the_holders(world, card, ann):
    admin = world.person("Ida", manage_guild=True, manage_roles=True)
    await admin.slash("admin champion", role=world.server.create_role("Winners"))
    await ann.finish_daily()
    await world.skip(days=2)
    assert f"This week: <@{ann.id}>" in await admin.slash("admin champion")
