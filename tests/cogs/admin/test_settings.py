"""The settings and seasons of /admin, and who may change them."""

import discord
import pytest

from tests.harness import World
from tests.helpers.cheating import told_the_dailies

NEEDS_PERMISSION = "That needs the Manage Server permission."
EVERY_COMMAND = {
    "admin settings": {},
    "admin timezone": {"zone": "Europe/Rome"},
    "admin recap": {},
    "admin cheats": {"enabled": False},
    "admin season": {},
    "admin words": {"file": ("words.txt", b"crane")},
}


def upload_answers(admin, content):
    return admin.upload_words(("words.txt", content))


class TestAccess:
    async def test_it_is_offered_to_admins_in_servers_only(self, world, mod, admin):
        assert "admin settings" in admin.actor.available_commands(world.channel)
        assert "admin settings" not in mod.actor.available_commands(world.channel)
        assert "admin settings" not in admin.actor.user.available_commands()

    async def test_every_reply_is_private(self, admin):
        for command, options in EVERY_COMMAND.items():
            assert (await admin.slash(command, **options)).private

    async def test_showing_it_to_everyone_lets_nobody_else_use_it(self, world, mod):
        (command,) = [c for c in world.env.backend.commands[None].values() if c["name"] == "admin"]
        world.server.set_command_permissions(int(command["id"]), {world.server.default_role: True})
        for name, options in EVERY_COMMAND.items():
            assert (await mod.slash(name, **options)).text == NEEDS_PERMISSION
        assert world.sql("SELECT * FROM mod_log") == []

    async def test_buttons_stop_working_for_a_former_admin(self, world, admin):
        await upload_answers(admin, b"crane")
        season, words = await admin.slash("admin season"), await admin.slash("admin words")
        role = world.server.roles["Ada"]
        world.env.backend.remove_member_role(world.server.id, admin.id, role.id)
        assert (await admin.click(season, "Start season 2")).text == NEEDS_PERMISSION
        assert (await admin.click(words, "Use Cinco's")).text == NEEDS_PERMISSION


async def test_settings_start_at_the_defaults_and_stay_with_their_server(world, admin):
    for command, options in EVERY_COMMAND.items():
        await admin.slash(command, **options)
    await upload_answers(admin, b"crane")
    neighbour = World(world.env, world.connection).person("Sam", manage_guild=True)
    await world.restart()
    assert (await neighbour.slash("admin settings")).text.splitlines()[1:] == [
        "**Time zone** `UTC`",
        "-# It is 12:00\u202fPM there, and daily #10 ends <t:1768089600:R>.",
        "**Recap** off",
        "**Cheat code in dailies and races** on",
        "**Season** 1",
        "**Secret words** Cinco's own",
    ]
    assert (await admin.slash("admin settings")).text.splitlines()[1:] == [
        "**Time zone** `Europe/Rome`",
        "-# It is 1:00\u202fPM there, and daily #10 ends <t:1768086000:R>.",
        f"**Recap** in <#{world.channel.id}>",
        "**Cheat code in dailies and races** off",
        "**Season** 1",
        "**Secret words** your own 1 word",
    ]


class TestTimezone:
    async def test_it_suggests_zones(self, world, admin):
        async def suggested(typed):
            found = await admin.actor.autocomplete(world.channel, "admin timezone", "zone", typed)
            return [choice["value"] for choice in found]

        assert await suggested("new y") == ["America/New_York"]
        assert await suggested("nowhere") == []
        assert len(await suggested("")) == 25

    async def test_a_city_is_enough(self, admin):
        assert "`America/New_York`" in await admin.slash("admin timezone", zone=" new york ")

    async def test_anything_else_is_refused(self, admin):
        for zone in ("Mars/Olympus", "Europe", "localtime", "../UTC"):
            assert "I don't know that time zone" in await admin.slash("admin timezone", zone=zone)
        assert "`UTC`" in await admin.slash("admin settings")


async def test_a_recap_channel_that_is_closed_to_the_bot_is_refused(world, admin):
    closed = {world.server.me: discord.PermissionOverwrite(send_messages=False)}
    channel = world.server.create_text_channel("rules", overwrites=closed)
    assert "I need View Channel and Send Messages" in await admin.slash(
        "admin recap", channel=channel
    )
    assert "**Recap** off" in await admin.slash("admin settings")


async def test_the_cheat_code_can_be_turned_off_for_dailies_only(ann, admin):
    await ann.slash("wordle daily")
    await admin.slash("admin cheats", enabled=False)
    refused = await ann.guess("xxxxx")
    assert "turned the cheat code off" in refused
    assert "Guess 1 of 6" in refused
    assert "Secret Word" not in refused
    await ann.slash("wordle start")
    assert "Secret Word is" in await ann.guess("xxxxx")
    await admin.slash("admin cheats", enabled=True)
    await ann.slash("wordle daily")
    assert "Secret Word is" in await ann.guess("xxxxx")


class TestSeason:
    async def test_a_new_one_keeps_the_old_and_the_streaks(self, world, ann, admin):
        await ann.slash("wordle daily")
        await ann.win()
        await admin.click(await admin.slash("admin season"), "Start season 2")
        await world.skip(days=1)
        assert "Nobody" in await ann.slash("leaderboard", board="daily")
        await ann.slash("wordle daily")
        assert "2-day streak" in await ann.win(3)
        for options, points in (({}, 4), ({"season": 1}, 6), ({"period": "all"}, 10)):
            board = await ann.slash("leaderboard", board="daily", **options)
            assert f"**Ann** · {points} points" in board
        assert "There is no season 3" in await ann.slash("leaderboard", season=3)

    async def test_two_confirmations_start_one(self, world, admin):
        first, second = await admin.slash("admin season"), await admin.slash("admin season")
        await admin.click(first, "Start season 2")
        await world.skip(days=1)
        assert "begun already" in await admin.click(second, "Start season 2")
        assert "**Season** 2" in await admin.slash("admin settings")


async def test_a_replaced_list_is_kept_only_for_a_game_or_for_undo(world, admin, ann):
    await admin.upload_words(("a.txt", b"crane"))
    await ann.slash("wordle start")
    for content in (b"slate", b"moist", b"vogue"):
        await admin.upload_words(("b.txt", content))
    assert sorted(world.sql("SELECT trim(words) FROM word_lists")) == [
        ("crane",),
        ("moist",),
        ("vogue",),
    ]


@pytest.mark.usefixtures("the_word_is_vogue")
class TestConfirmation:
    async def test_starting_a_season_can_be_cancelled(self, world, ann, mod, admin):
        await told_the_dailies(world, ann, days=1)
        answer = await admin.click(await admin.slash("admin season"), "Cancel")
        assert answer.text == "Nothing has changed. The season goes on."
        assert "**Season** 1" in await admin.click(answer, "Settings")
        assert "season 1\n🥇 Ann · 4 points" in await ann.slash("leaderboard")
        assert "Nothing has been changed yet." in await mod.slash("mod log")
