"""The welcome to a new server, and `/admin setup`."""


class TestTheWelcome:
    async def test_it_is_one_message_that_leads_to_a_game(self, world):
        new = await world.invite()
        (welcome,) = new.posts()
        assert welcome.lines[0] == "### Hello! I'm Cinco"
        assert list(welcome.buttons) == ["Today's Cinco", "Today's Wordle", "Set up"]
        sam = new.person("Sam")
        board = await sam.click(welcome, "Today's Cinco")
        assert board.private
        assert "Cinco daily #10" in board
        assert "Manage Server" in await sam.click(welcome, "Set up")

    async def test_it_never_comes_twice(self, world):
        new = await world.invite()
        await new.restart()
        await new.kick_and_invite_again()
        assert len(new.posts()) == 1

    async def test_it_is_not_tried_without_a_system_channel_that_is_open_to_the_bot(self, world):
        closed = await world.invite(may_post=False)
        assert world.requests("POST") == closed.requests("POST") == []


class TestSettingUp:
    async def test_one_form_sets_everything_and_posts_the_card(self, world, admin):
        home = world.server.create_text_channel("home")
        form = await admin.open_form(await admin.slash("admin settings"), "Set up")
        assert list(form.fields) == ["channel", "zone", "language", "cheats", "quiet"]
        done = await admin.submit(form, channel=[home], zone="Tokyo", cheats=False, quiet=True)
        assert done.private
        assert done.lines[:2] == [
            f"✅ All set. Today's card is in <#{home.id}>.",
            "-# It is 9:00\u202fPM in `Asia/Tokyo`.",
        ]
        assert (await admin.pick(done, "Home channel")).lines == [
            f"**Home channel** <#{home.id}>",
            "-# In other channels, my replies are private.",
            "**Time zone** `Asia/Tokyo`",
            "-# It is 9:00\u202fPM there, and daily #10 ends <t:1768057200:R>.",
            "**Cheat code in dailies and races** off",
        ]
        assert [post.lines[0] for post in world.posts(home)] == ["## Daily #10"]
        assert world.posts() == []

    async def test_without_options_the_command_is_that_form(self, world, admin):
        result = await admin.actor.slash(world.channel, "admin setup")
        assert result.modal["title"] == "Set Cinco up"

    async def test_options_change_only_what_they_name(self, world, admin):
        home = world.server.create_text_channel("home")
        await admin.slash("admin cheats", enabled=False)
        await admin.slash("admin setup", channel=home)
        done = await admin.slash("admin setup", zone="Rome")
        assert "`Europe/Rome`" in done
        assert f"**Home channel** <#{home.id}>" in done
        assert "and races** off" in await admin.pick(done, "Home channel")
        assert (len(world.posts(home)), len(world.posts())) == (1, 0)

    async def test_an_unknown_zone_changes_nothing(self, world, admin):
        refusal = await admin.slash("admin setup", channel=world.channel, zone="Narnia")
        assert "I don't know that time zone" in refusal
        assert list(refusal.buttons) == ["Try again"]
        assert "Not in use: Home channel" in await admin.slash("admin settings")
        assert world.posts() == []

    async def test_a_channel_that_is_closed_to_the_bot_is_refused(self, world, admin):
        await world.let_bot_post(False)
        assert "Send Messages" in await admin.slash("admin setup", channel=world.channel)
        assert "Not in use: Home channel" in await admin.slash("admin settings")

    async def test_a_server_with_recaps_keeps_just_those_until_it_opts_in(self, world, ann, admin):
        await admin.slash("admin recap")
        await ann.finish_daily()
        assert world.posts() == []
        await world.skip(days=1)
        await ann.finish_daily()
        await world.skip(days=1)  # a Monday
        recaps = ["### Recap of daily #10", "### Recap of daily #11"]
        assert [post.lines[0] for post in world.posts()] == recaps
        assert "podium" not in world.posts()[-1]
        await admin.slash("admin setup", channel=world.channel)
        assert [post.lines[0] for post in world.posts()] == [*recaps, "## Daily #12"]
