"""The post that sums up a day."""

import re
from datetime import timedelta

import pytest

from bot.cogs.channel.codes import START_DAY
from bot.core.storage import jobs
from bot.core.storage.jobs import Job
from tests.harness import World


@pytest.fixture
async def recaps(admin):
    await admin.slash("admin recap")


async def win_daily(player, guesses=1, game="wordle"):
    await player.slash(f"{game} daily")
    await player.win(guesses)
    return player.secret.upper()


def days_recapped(world, channel=None):
    return [int(re.search(r"daily #(\d+)", post.text)[1]) for post in world.posts(channel)]


def refuse_posts(world, status=403, code=50013, times=None):
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=times)


async def test_there_is_none_unless_asked_for(world, ann):
    await win_daily(ann)
    await world.skip(days=1)
    assert world.posts() == []


async def test_it_groups_players_by_score_and_crowns_the_best(world, recaps, ann, bob):
    cy, di, ed, flo = map(world.person, ["Cy", "Di", "Ed", "Flo"])
    await win_daily(cy, 4)
    await win_daily(ann, 3)
    wordle = await win_daily(bob, 3)
    await di.slash("wordle daily")
    await di.guess("xxxxx", di.secret)
    await ed.slash("wordle daily")
    await ed.guess(*ed.misses(6))
    await flo.slash("wordle start")
    await flo.win()
    cinco = await win_daily(cy, 8, "cinco")
    await world.skip(hours=12)
    (recap,) = world.posts()
    assert recap.text.splitlines() == [
        "### Recap of daily #10",
        "-# Saturday, January 10 · 🔥 1-day streak",
        f"**Cinco** · ||{cinco}||",
        "👑 **8 guesses**: Cy",
        f"**Wordle** · ||{wordle}||",
        "👑 **3 guesses**: Ann, Bob",
        "**4 guesses**: Cy",
        "-# and 2 more players",
    ]
    assert (await ann.click(recap, "All results")).lines[-2:] == [
        "**Ed** · Wordle · not solved",
        "**Di** · Wordle · 2 guesses, only by cheating",
    ]


async def test_a_cheater_alone_earns_no_crown_and_no_streak(world, recaps, ann):
    await ann.slash("wordle daily")
    await ann.guess("xxxxx", ann.secret)
    await world.skip(days=1)
    (recap,) = world.posts()
    assert "👑" not in recap
    assert "streak" not in recap


async def test_anyone_can_carry_the_streak_of_the_server(world, recaps, ann, bob):
    for player in (ann, bob, None, ann):
        if player:
            await win_daily(player)
        await world.skip(days=1)
    streaks = [re.findall(r"(\d+)-day", post.text) for post in world.posts()]
    assert streaks == [["1"], ["2"], [], ["1"]]


async def test_it_comes_at_local_midnight_in_the_chosen_channel(world, ann, admin):
    news = world.server.create_text_channel("news")
    await admin.slash("admin timezone", zone="America/New_York")
    await admin.slash("admin recap", channel=news)
    await win_daily(ann)
    await world.skip(hours=16, minutes=59)
    assert world.posts(news) == []
    await world.skip(minutes=1)
    assert days_recapped(world, news) == [10]
    assert world.posts() == []


async def test_its_buttons_open_the_puzzle_of_the_day_of_the_click(world, recaps, ann):
    await win_daily(ann)
    await world.skip(days=1)
    await world.restart(downtime=timedelta(days=1))
    for game in ("Wordle", "Cinco"):
        board = await ann.click(world.posts()[0], f"Today's {game}")
        assert f"{game} daily #12" in board
        assert board.private


async def test_starting_the_day_again_and_restarting_post_it_once(world, recaps, ann, admin):
    await win_daily(ann)
    await world.skip(hours=12)
    for _ in range(10):
        await world.write(lambda db: jobs.schedule(db, Job(START_DAY, world.server.id)))
    await world.restart()
    await admin.slash("admin recap")
    await world.skip(minutes=1)
    assert days_recapped(world) == [10]


async def test_it_catches_up_after_downtime(world, recaps, ann, bob):
    word = await win_daily(ann)
    await bob.slash("wordle daily")
    await world.restart(downtime=timedelta(days=3))
    assert days_recapped(world) == [10, 12]
    assert f"||{word}||\n👑 **1 guess**: Ann" in world.posts()[0]
    assert "Bob" not in world.posts()[0]  # the outage interrupted his game


async def test_days_while_it_was_off_are_not_made_up(world, recaps, ann, admin):
    await admin.slash("admin recap", enabled=False)
    await win_daily(ann)
    await world.skip(days=1)
    await admin.slash("admin recap")
    await win_daily(ann)
    await world.skip(days=1)
    assert days_recapped(world) == [11]


async def test_changing_the_zone_back_and_forth_posts_it_once(world, recaps, ann, admin):
    await win_daily(ann)
    for zone in ("Pacific/Auckland", "UTC", "Pacific/Auckland", "UTC"):
        await admin.slash("admin timezone", zone=zone)
        await world.skip(hours=4)
    assert days_recapped(world) == [10]


class TestSpoilers:
    @pytest.fixture
    async def word(self, world, recaps, ann, bob):
        """Bob is still playing at midnight."""
        word = await win_daily(ann, 3)
        await bob.slash("wordle daily")
        await bob.guess(*bob.misses(1))
        await world.skip(hours=12)
        return word

    async def test_the_word_waits_for_the_last_player(self, world, word, bob):
        (recap,) = world.posts()
        assert "**Wordle** · hidden while it can still be played" in recap
        assert "**Still playing**: Bob" in recap
        assert word not in await bob.click(recap, "All results")
        await bob.win()
        await world.skip(seconds=15)
        assert f"||{word}||\n👑 **2 guesses**: Bob\n**3 guesses**: Ann" in recap
        assert days_recapped(world) == [10]

    async def test_the_word_appears_when_time_runs_out(self, world, word):
        await world.skip(hours=3)
        (recap,) = world.posts()
        assert f"||{word}||" in recap
        assert "**Not solved**: Bob" in recap

    async def test_an_abandoned_archive_game_does_not_hide_it_for_ever(self, world, word, mod):
        await mod.slash("wordle daily", number=10)
        await world.skip(hours=3)
        await world.skip(days=7)
        assert f"||{word}||" in world.posts()[0]


class TestCrowds:
    async def test_two_hundred_tied_players_can_all_be_reached(self, world, recaps, ann):
        names = [f"{number:03}" + "語_" * 14 for number in range(200)]
        await world.crowd_wins_daily(dict.fromkeys(names, 1))
        await world.skip(days=1)
        (recap,) = world.posts()
        shown = len(re.findall(r"\d{3}語", recap.text))
        assert f"and {200 - shown} more" in recap
        page = await ann.click(recap, "All results")
        assert page.private
        seen = page.text
        while "Next" in page.buttons:
            page = await ann.click(page, "Next")
            seen += page.text
        assert re.findall(r"(\d{3})語", seen) == [name[:3] for name in names]

    async def test_names_are_shown_as_text(self, world, recaps):
        await world.crowd_wins_daily({"_a_": 1, "**b**": 1, "||c||": 1, "=1+1": 2, "@everyone": 2})
        await world.skip(days=1)
        assert r"\_a\_, \*\*b\*\*, \|\|c\|\|" in world.posts()[0]
        assert r"=1+1, \@everyone" in world.posts()[0]


class TestFailures:
    async def test_two_refusing_servers_do_not_stop_a_third(self, world):
        servers = [world, World(world.env, world.connection), World(world.env, world.connection)]
        admins = [server.person("Ada", manage_guild=True) for server in servers]
        for admin in admins:
            await admin.slash("admin recap")
        refuse_posts(servers[0])
        refuse_posts(servers[1], status=404, code=10003)
        for _ in range(2):
            await win_daily(admins[2])
            await world.skip(days=1)
        assert days_recapped(servers[2]) == [10, 11]
        settings = [await admin.slash("admin status") for admin in admins]
        assert "wasn't posted: I don't have permission" in settings[0]
        assert "wasn't posted: The channel no longer exists" in settings[1]
        assert "wasn't posted" not in settings[2]

    async def test_choosing_another_channel_posts_the_one_that_failed(
        self, world, recaps, ann, admin
    ):
        refuse_posts(world)
        await win_daily(ann)
        await world.skip(days=1)
        news = world.server.create_text_channel("news")
        await admin.slash("admin recap", channel=news)
        assert days_recapped(world, news) == [10]
        assert "wasn't posted" not in await admin.slash("admin status")

    async def test_trouble_at_discord_only_delays_it(self, world, recaps, ann):
        refuse_posts(world, status=503, code=0, times=1)
        await win_daily(ann)
        await world.skip(days=1)
        await world.skip(seconds=15)
        assert days_recapped(world) == [10]

    async def test_one_that_was_deleted_stays_deleted(self, world, recaps, ann, mod):
        await win_daily(ann)
        await world.skip(days=1)
        world.env.backend.delete_message(world.channel.id, world.posts()[0].id)
        await mod.slash("mod exclude", player=ann)
        assert world.posts() == []

    async def test_one_that_failed_is_not_posted_once_recaps_are_off(
        self, world, recaps, ann, bob, admin
    ):
        refuse_posts(world, times=1)
        await win_daily(ann)
        await world.skip(days=1)
        await admin.slash("admin recap", enabled=False)
        await world.skip(days=30)
        await bob.slash("wordle daily", number=10)
        await bob.win()
        await world.skip(seconds=15)
        assert world.posts() == []

    async def test_editing_an_old_one_does_not_hide_why_the_last_failed(
        self, world, recaps, ann, bob, mod, admin
    ):
        await win_daily(ann)
        await world.skip(days=1)
        refuse_posts(world)
        await win_daily(bob)
        await world.skip(days=1)
        await mod.slash("mod exclude", player=ann)
        assert "wasn't posted" in await admin.slash("admin status")
