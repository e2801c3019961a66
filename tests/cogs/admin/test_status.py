"""/admin status."""

from datetime import timedelta
from itertools import pairwise

import discord
import pytest
from simcord.backend.models import Overwrite

from bot import __version__
from bot.core.render.looks import LOOKS, Look
from tests.helpers.chat import switch_on
from tests.helpers.settings import open_setting

ALL_WELL = "Nothing needs your attention"


@pytest.fixture
def admin(world):
    return world.person("Ada", manage_guild=True, manage_roles=True)


async def mends(admin):
    """The warnings that have a button below them, by its label."""
    found = {}
    async for page in pages(admin):
        for above, row in pairwise(page.stored.components[0]["components"]):
            if "components" in row:
                assert ALL_WELL not in page
                found[row["components"][0]["label"]] = above["content"]
    return found


async def pages(admin):
    yield (shown := await admin.slash("admin status"))
    while "Next" in shown.buttons:
        yield await admin.click(shown, "Next")


async def deny(world, channel, **permissions):
    denied = discord.Permissions(**permissions).value
    world.env.backend.set_overwrite(channel.id, Overwrite(world.bot.user.id, 1, 0, denied))
    await world.env.settle()


async def use_role(admin, role, feature):
    if feature == "Champion's role":
        await admin.slash("admin champion", role=role)
    else:
        shown = await open_setting(admin, feature)
        await admin.submit(await admin.open_form(shown, "Choose a role"), role=[role], hour=["9"])


async def test_a_new_server_is_asked_to_set_up_until_it_has_chosen(world, admin):
    shown = await admin.slash("admin status")
    assert f"Cinco {__version__}" in shown
    assert shown.text.index("isn't set up") < shown.text.index("Nobody has finished a game")
    await admin.slash("admin champion", role=world.server.create_role("Champion"))
    assert "isn't set up" in (await mends(admin))["Set up"]
    await admin.slash("admin setup", channel=world.channel)
    assert ALL_WELL in await admin.slash("admin status")
    await admin.click(await admin.slash("admin recap", enabled=False), "Yes, stop it")
    assert ALL_WELL in await admin.slash("admin status")


async def test_it_counts_only_this_servers_players_and_who_came_back(world, admin, ann, bob, cat):
    await ann.finish_daily()
    await bob.finish_daily()
    await world.skip(days=7)
    await ann.finish_daily()
    await cat.slash("cinco together")
    await bob.slash("cinco together")  # which joins it, but he never guesses
    await ann.guess_by_button(world.posts()[-1], "fuzzy")
    await cat.win()
    await (await world.invite()).person("Eve").finish_daily()
    shown = await admin.click(await admin.slash("admin status"), "Activity")
    assert "Jan 11 – Jan 17 · **2** players\n-# 1 of 2 came back from the week before" in shown
    assert "Wordle dailies · **3**\nCinco co-ops · **1**" in shown
    assert shown.file.startswith(b"\x89PNG")


async def test_it_names_what_needs_the_admin(world, card, admin, ann):
    await ann.finish_daily()
    await world.restart(timedelta(days=2))
    await world.let_bot_post(False)
    failing = (
        "INSERT INTO jobs (kind, place_id, subject_id, due_at, failures) VALUES (?, ?, 0, ?, 1)"
    )
    for place_id in (world.server.id, 7):
        world.sql(failing, "next word", place_id, 2**40)
    shown = await admin.slash("admin status")
    for part in ("I can't post in", "1 background job here", "I was offline on Jan 10, Jan 11"):
        assert part in shown
    assert "Open channel" in shown.buttons  # No link can undo the channel's own denial.


@pytest.mark.parametrize("command", ["admin setup", "admin recap"])
async def test_a_deleted_home_channel_is_named_at_once(world, admin, command):
    home = world.server.create_text_channel("home")
    await admin.slash(command, channel=home)
    world.env.backend.delete_channel(home.id)
    await world.env.settle()
    assert "has been deleted" in (await mends(admin))["Set up"]
    await world.skip(days=1)
    await admin.slash("admin setup", channel=world.channel)
    assert ALL_WELL in await admin.slash("admin status")


@pytest.mark.parametrize("feature", ["Champion's role", "Morning ping"])
class TestRoles:
    @pytest.fixture
    async def role(self, world, card, admin, feature):
        role = world.server.create_role("Players", mentionable=True)
        await use_role(admin, role, feature)
        assert ALL_WELL in await admin.slash("admin status")
        return role

    async def test_a_deleted_one(self, world, admin, role, feature):
        world.env.backend.delete_role(world.server.id, role.id)
        await world.env.settle()
        assert "has been deleted" in (await mends(admin))[feature]
        shown = await admin.click(await admin.slash("admin status"), feature)
        answers = {"role": [world.server.create_role("New", mentionable=True)]}
        form = await admin.open_form(shown, "Change")
        await admin.submit(form, **answers, **({"hour": ["9"]} if "hour" in form.fields else {}))
        assert ALL_WELL in await admin.slash("admin status")

    @pytest.mark.parametrize("power", ["ban_members", "pin_messages", "bypass_slowmode"])
    async def test_one_that_has_gained_powers(self, world, admin, role, feature, power):
        powers = discord.Permissions(**{power: True}).value
        world.env.backend.edit_role(world.server.id, role.id, {"permissions": powers})
        await world.env.settle()
        assert "has gained moderation" in (await mends(admin))[feature]
        world.env.backend.edit_role(world.server.id, role.id, {"permissions": 0})
        await world.env.settle()
        assert ALL_WELL in await admin.slash("admin status")

    async def test_one_that_cannot_be_given(self, world, admin, role, feature):
        await world.set_bot_permissions(manage_roles=False)
        assert "Manage Roles" in (await mends(admin))["Add permissions"]
        await world.set_bot_permissions(manage_roles=True)
        assert ALL_WELL in await admin.slash("admin status")
        world.env.backend.edit_role(world.server.id, role.id, {"position": 99})
        await world.env.settle()
        assert "Drag my role above it" in (await mends(admin))[feature]


async def test_a_refused_role_is_given_once_the_bot_may(world, card, admin, ann):
    role = world.server.create_role("Champion")
    await admin.slash("admin champion", role=role)
    await ann.finish_daily()
    await world.set_bot_permissions(manage_roles=False)
    await world.skip(days=2)
    assert list(await mends(admin)) == ["Add permissions"]
    await world.set_bot_permissions(manage_roles=True)
    assert world.holders(role) == ["Ann"]
    assert ALL_WELL in await admin.slash("admin status")


async def test_a_refused_card_is_posted_once_the_bot_may(world, card, admin, ann):
    await ann.finish_daily()
    await world.let_bot_post(False)
    await world.skip(days=1)
    assert list(await mends(admin)) == ["Open channel"]
    await world.let_bot_post(True)
    assert ALL_WELL in await admin.slash("admin status")
    assert len(world.posts()) == 2


async def test_a_games_refusal_goes_when_its_channel_is_open_again(world, card, admin, ann):
    other = world.server.create_text_channel("other")
    await ann.at(other).slash("cinco together")
    await deny(world, other, send_messages=True)
    refuse = """INSERT INTO outbox_rejections
        SELECT place_id, kind, id, '50013' FROM posts WHERE kind = ?"""
    world.sql(refuse, "contest")
    assert "A game's message" in await admin.slash("admin status")
    await deny(world, other)
    assert ALL_WELL in await admin.slash("admin status")


async def test_a_refusal_with_nothing_to_mend_can_be_dismissed(world, card, admin):
    world.sql("INSERT INTO outbox_rejections VALUES (?, 'contest', 1, '10003')", world.server.id)
    assert "no longer exists" in (await mends(admin))["Dismiss"]
    assert ALL_WELL in await admin.click(await admin.slash("admin status"), "Dismiss")


async def test_failing_backups_are_named_until_one_is_made(world, card, admin, caplog):
    def fail(now):
        raise OSError("No space left on device")

    world.bot.back_up = fail
    await world.skip(minutes=10)
    caplog.clear()
    assert "backups are failing" in await admin.slash("admin status")
    world.bot.back_up = lambda now: None
    await world.skip(minutes=1)
    assert ALL_WELL in await admin.slash("admin status")


async def test_a_server_invited_without_read_message_history_is_told(world, card, admin):
    everyone = discord.Permissions(view_channel=True, use_application_commands=True).value
    world.env.backend.edit_role(world.server.id, world.server.id, {"permissions": everyone})
    await world.set_bot_permissions(read_message_history=False)
    assert "post twice" in (await mends(admin))["Add permissions"]
    await world.set_bot_permissions(read_message_history=True)
    assert ALL_WELL in await admin.slash("admin status")
    await deny(world, world.channel, read_message_history=True)
    assert "Read Message History in" in (await mends(admin))["Open channel"]


async def test_one_link_keeps_what_another_gave(world, card, admin, monkeypatch):
    async def follow(url):
        """Discord replaces the role's permissions with those that the link asks for."""
        asked = discord.Permissions(int(url.split("permissions=")[1].split("&")[0]))
        await world.set_bot_permissions(**dict(asked))

    # simcord doesn't tag the bot's role as its own.
    monkeypatch.setattr(discord.Guild, "self_role", property(lambda server: server.me.top_role))
    await switch_on(world)
    everyone = discord.Permissions(view_channel=True, use_application_commands=True).value
    world.env.backend.edit_role(world.server.id, world.server.id, {"permissions": everyone})
    await world.set_bot_permissions(manage_roles=False, add_reactions=False)
    shown = await admin.slash("admin champion", role=world.server.create_role("Champion"))
    await follow(shown.buttons["Add Manage Roles"])
    shown = await admin.slash("admin nonstop", channel=world.channel)
    await follow(shown.buttons["Add permissions"])
    allowed = world.bot.get_guild(world.server.id).me.guild_permissions
    assert allowed.manage_roles
    assert allowed.add_reactions


async def test_everything_wrong_at_once_comes_in_pages(world, card, admin, ann):
    await ann.finish_daily()
    for feature in ("Champion's role", "Morning ping"):
        role = world.server.create_role(feature)
        await use_role(admin, role, feature)
        world.env.backend.delete_role(world.server.id, role.id)
        await world.env.settle()
    for number in range(5):
        channel = world.server.create_text_channel(f"words-{number}")
        await admin.slash("admin nonstop", channel=channel)
        await deny(world, channel, send_messages=True)
    await world.let_bot_post(False)
    world.sql("INSERT INTO outbox_rejections VALUES (?, 'contest', 1, '10003')", world.server.id)
    assert sum([page.text.count("⚠️") async for page in pages(admin)]) == 9
    assert "9 things need your attention" in await admin.slash("admin settings")


async def test_attach_files_is_named_only_where_there_is_a_card(world, admin):
    everyone = discord.Permissions(view_channel=True, use_application_commands=True).value
    world.env.backend.edit_role(world.server.id, world.server.id, {"permissions": everyone})
    await world.set_bot_permissions(attach_files=False)
    assert "Attach Files" not in await admin.slash("admin status")
    link = (await admin.slash("admin setup", channel=world.channel)).buttons["Add permissions"]
    assert discord.Permissions(int(link.split("permissions=")[1].split("&")[0])).attach_files
    assert "Attach Files" in (await mends(admin))["Add permissions"]
    await world.set_bot_permissions(attach_files=True)
    assert ALL_WELL in await admin.slash("admin status")


def test_every_kind_of_game_has_a_name():
    assert len({look.plural for look in LOOKS.values()} - {Look.plural}) == len(LOOKS) == 12
