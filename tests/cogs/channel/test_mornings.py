"""The morning ping and its role."""

from datetime import timedelta

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.helpers.dailies import at
from tests.helpers.settings import open_setting


@pytest.fixture
def admin(world):
    return world.person("Ada", manage_guild=True, manage_roles=True)


@pytest.fixture
def role(world, admin):
    return world.server.create_role("Players", mentionable=True)


async def is_offered(card):
    return "Morning ping" in (await card.world.person("Eve").click(card, "More")).buttons


async def choose(admin, role, hour=9):
    shown = await open_setting(admin, "Morning ping")
    label = "Change" if "Change" in shown.buttons else "Choose a role"
    return await admin.submit(await admin.open_form(shown, label), role=[role], hour=[str(hour)])


def pings(world):
    return [post for post in world.posts() if "puzzles are ready" in post]


async def test_it_is_off_by_default(world, card, ann):
    await ann.finish_daily()
    await world.skip_to(at("01-11T09:00"))
    assert pings(world) == []


async def test_it_pings_only_the_role_once_a_day_at_its_hour(world, card, admin, role, ann):
    assert f"I ping <@&{role.id}>" in await choose(admin, role)
    await world.skip_to(at("01-11T08:59"))
    assert pings(world) == []
    await world.skip(minutes=1)
    assert world.requests("POST")[-1]["allowed_mentions"] == {"parse": [], "roles": [role.id]}
    await world.restart()
    await choose(admin, role, 10)
    await admin.slash("admin timezone", zone="UTC-2")
    await world.skip_to(at("01-11T12:00"))
    [ping] = pings(world)
    assert "Wordle daily #11" in await ann.click(ping, "Play Wordle")


@pytest.mark.parametrize(("hours_late", "sent"), [(1, 1), (3, 0)])
async def test_it_is_left_out_if_it_would_be_hours_late(world, card, admin, role, hours_late, sent):
    await choose(admin, role)
    await world.restart(timedelta(hours=21 + hours_late))
    assert len(pings(world)) == sent


async def test_it_pauses_while_nobody_plays(world, card, admin, role, ann):
    await choose(admin, role)
    for day in range(11, 17):
        await world.skip_to(at(f"01-{day}T09:00"))
    assert len(pings(world)) == 3
    await ann.finish_daily()
    await world.skip(days=1)
    assert len(pings(world)) == 4


async def test_everyone_is_refused(world, card, admin):
    assert "won't ping it" in await choose(admin, world.server.default_role)
    assert world.sql("SELECT * FROM morning_pings") == []


async def test_players_take_and_drop_the_role_themselves(world, card, admin, role, ann):
    await choose(admin, role)
    shown = await ann.click(await ann.click_more(card, "Morning ping"), "Ping me")
    assert world.holders(role) == ["Ann"]
    assert "Stop pinging me" in (await ann.click_more(card, "Morning ping")).buttons
    await ann.click(shown, "Stop pinging me")
    assert world.holders(role) == []


async def test_no_role_is_offered_that_the_admin_could_not_give(world, card, role):
    manager = world.person("Max", manage_guild=True)
    assert "own way to take and drop" in await choose(manager, role)
    assert not await is_offered(card)


async def test_an_old_button_gives_no_role_that_has_gained_powers(world, card, admin, role, ann):
    await choose(admin, role)
    shown = await ann.click_more(card, "Morning ping")
    world.env.backend.edit_role(world.server.id, role.id, {"permissions": 8})
    await world.env.settle()
    assert "Please ask an admin" in await ann.click(shown, "Ping me")
    assert world.holders(role) == []


async def test_the_admin_is_told_what_the_bot_lacks(world, card, admin):
    await world.set_bot_permissions(administrator=False, manage_roles=False, mention_everyone=False)
    shown = await choose(admin, world.server.create_role("Quiet"))
    assert "Allow anyone to @mention this role" in shown
    assert "Add Manage Roles" in shown.buttons


async def test_stopping_asks_first(world, card, admin, role):
    await admin.click(await admin.click(await choose(admin, role), "Stop"), "Yes, stop it")
    await world.skip_to(at("01-11T09:00"))
    assert pings(world) == []
    assert "stopped the morning ping" in await world.person("Mo", manage_messages=True).slash(
        "mod log"
    )


async def test_no_role_is_offered_that_opens_a_private_channel(world, card, admin, role):
    private = world.server.create_text_channel("staff")
    view = discord.Permissions(view_channel=True).value
    for target, allow, deny in [(world.server.id, 0, view), (role.id, view, 0)]:
        world.env.backend.set_overwrite(
            private.id, Overwrite(target_id=target, type=0, allow=allow, deny=deny)
        )
    await world.env.settle()
    assert "opens no private channel" in await choose(admin, role)
    assert not await is_offered(card)


def hide_a_channel(world):
    """This is all that Discord shows of it, whichever roles it lets in."""
    hidden = {world.server.default_role: discord.PermissionOverwrite(view_channel=False)}
    return world.server.create_text_channel("___hidden___", overwrites=hidden)


async def test_hidden_channels_need_an_admins_word_and_so_does_each_new_one(
    world, card, admin, role, ann
):
    first = hide_a_channel(world)
    shown = await choose(admin, role)
    assert not await is_offered(card)
    await admin.click(shown, "It has none there")
    offer = await ann.click_more(card, "Morning ping")
    world.env.backend.delete_channel(first.id)
    await world.restart()
    assert "Nothing needs your attention" in await admin.slash("admin status")

    second = hide_a_channel(world)
    assert "Please ask an admin" in await ann.click(offer, "Ping me")
    status = await admin.slash("admin status")
    assert "until you confirm" in status
    shown = await admin.click(status, "Morning ping")
    assert f"<#{second.id}>" in shown
    hide_a_channel(world)  # which the question didn't name
    assert "I can't see 2 channels" in await admin.click(shown, "It has none there")
    await admin.click(shown, "It has none there")
    await ann.click(await ann.click_more(card, "Morning ping"), "Ping me")
    assert world.holders(role) == ["Ann"]


async def test_an_admins_word_holds_for_that_role_only(world, card, admin, role):
    hide_a_channel(world)
    await admin.click(await choose(admin, role), "It has none there")
    await choose(admin, role, 10)
    assert await is_offered(card)
    await choose(admin, world.server.create_role("Staff"))
    assert not await is_offered(card)


async def test_only_someone_who_could_give_the_role_can_confirm(world, card, admin, role):
    hide_a_channel(world)
    await choose(admin, role)
    manager = world.person("Max", manage_guild=True)
    shown = await manager.click(await manager.slash("admin status"), "Morning ping")
    assert "could give yourself" in await manager.click(shown, "It has none there")
    assert not await is_offered(card)


@pytest.mark.parametrize("power", ["pin_messages", "bypass_slowmode"])
async def test_no_role_is_offered_that_has_part_of_manage_messages(world, card, admin, power):
    role = world.server.create_role("Helpers", permissions=discord.Permissions(**{power: True}))
    await choose(admin, role)
    assert not await is_offered(card)
