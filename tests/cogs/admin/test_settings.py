"""The settings and seasons of /admin, and who may change them."""

import discord
import pytest

from tests.harness import World, walk
from tests.helpers.cheating import told_the_dailies
from tests.helpers.settings import open_setting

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
    assert (await neighbour.slash("admin settings")).lines[1:] == [
        "⚠️ This server isn't set up yet, so it gets no daily card.",
        "**Time zone** `UTC`",
        "**Dailies** Cinco, Wordle",
        "**Season** 1",
        "**Moderation** all quiet",
        "-# Not in use: Home channel, Your own words, Planned words, Imports, Recording, "
        "Champion's role, Tournaments, Nonstop channels",
    ]
    shown = await admin.slash("admin settings")
    for line in (
        "**Time zone** `Europe/Rome`",
        f"**Recap** <#{world.channel.id}>",
        "**Your own words** 1 secret word",
    ):
        assert line in shown.lines
    assert "**Cheat code in dailies and races** off" in await admin.pick(shown, "Dailies")


class TestOneWayIn:
    async def test_every_option_leads_to_a_screen(self, world, card):
        admin = world.person("Ida", manage_guild=True, manage_messages=True)
        shown = await admin.slash("admin settings")
        names = [o["label"] for c in walk(shown.stored.components) for o in c.get("options", ())]
        assert len(names) == 16
        for name in names:
            opened = await open_setting(admin, name)
            assert opened.buttons
            assert "### Settings" not in opened
            assert "Main menu" not in opened.buttons

    async def test_it_suggests_one_thing_after_another(self, world):
        admin = world.person("Ida", manage_guild=True, manage_roles=True)
        done = await admin.slash("admin setup", channel=world.channel)
        assert "💡 Give a role to last week's winners." in done.lines
        form = await admin.open_form(await admin.click(done, "Champion's role"), "Choose a role")
        await admin.submit(form, role=[world.server.create_role("Champion")])
        assert list((await admin.slash("admin settings")).buttons) == ["Morning ping"]

    async def test_the_language_of_the_posts_is_logged(self, admin, mod):
        shown = await open_setting(admin, "Language of the posts")
        await admin.pick(shown, "Posts in Deutsch")
        await admin.pick(shown, "Posts in the server's language")
        log = await mod.slash("mod log")
        assert "set the language of the posts to Deutsch" in log
        assert "made the posts follow the server's language" in log


class TestARefusedForm:
    async def test_it_comes_back_with_what_was_typed_and_only_once(self, admin):
        shown = await open_setting(admin, "Time zone")
        refusal = await admin.submit(await admin.open_form(shown, "Change"), zone="Narnia")
        assert list(refusal.buttons) == ["Try again"]
        again = await admin.open_form(refusal, "Try again")
        assert again.fields["zone"]["value"] == "Narnia"
        assert "`Europe/Rome`" in await admin.submit(again, zone="Rome")
        assert (await admin.open_form(shown, "Change")).fields["zone"]["value"] == "Europe/Rome"

    async def test_it_keeps_every_kind_of_field(self, world, admin):
        closed = {world.server.me: discord.PermissionOverwrite(send_messages=False)}
        channel = world.server.create_text_channel("rules", overwrites=closed)
        form = await admin.open_form(await admin.slash("admin settings"), "Set up")
        refusal = await admin.submit(
            form, channel=[channel], zone="Tokyo", language=["de"], cheats=False, quiet=True
        )
        fields = (await admin.open_form(refusal, "Try again")).fields
        assert [int(each["id"]) for each in fields["channel"]["default_values"]] == [channel.id]
        assert [o["value"] for o in fields["language"]["options"] if o["default"]] == ["de"]
        assert (fields["zone"]["value"], fields["quiet"]["default"]) == ("Tokyo", True)

    async def test_after_a_restart_it_still_opens(self, world, admin):
        form = await admin.open_form(await open_setting(admin, "Time zone"), "Change")
        refusal = await admin.submit(form, zone="Narnia")
        await world.restart()
        assert (await admin.open_form(refusal, "Try again")).fields["zone"]["value"] == "UTC"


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
    assert "Not in use: Home channel" in await admin.slash("admin settings")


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

    async def test_one_that_is_planned_is_not_offered_again(self, admin):
        await admin.click(await admin.slash("admin season"), "Start season 2")
        again = await admin.slash("admin season")
        assert "Season 2 starts with the next puzzle" in again
        assert "**Season** 1, and 2 from tomorrow" in await admin.click(again, "Settings")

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
