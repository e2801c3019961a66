"""When a server's day turns, and what happens when its time zone changes."""

import time

import pytest

from tests.helpers.dailies import ONE_LOSS, at, win_daily, word_of


class TestTheDay:
    async def test_it_turns_at_midnight_utc_by_default(self, world, ann):
        await world.skip_to(at("01-10T23:59:59"))
        assert "#10" in await ann.slash("wordle daily")
        await world.skip_to(at("01-11T00:00:00"))
        assert "#11" in await ann.slash("wordle daily")

    async def test_new_york_after_its_clocks_go_forward(self, world, ann, admin):
        await admin.slash("admin timezone", zone="America/New_York")
        await world.skip_to(at("03-09T03:59:59"))
        assert "#67" in await ann.slash("wordle daily")
        await world.skip_to(at("03-09T04:00:00"))
        assert "#68" in await ann.slash("wordle daily")

    async def test_rome_across_its_short_day(self, world, ann, admin):
        await admin.slash("admin timezone", zone="Europe/Rome")
        for noon, number in (("03-28T11:00", 87), ("03-29T10:00", 88), ("03-30T10:00", 89)):
            await world.skip_to(at(noon))
            assert f"#{number}" in await ann.slash("wordle daily")

    @pytest.mark.skipif(not hasattr(time, "tzset"), reason="the process can't change its zone")
    async def test_the_zone_of_the_host_does_not_matter(self, world, ann, bob):
        word = await word_of(ann)
        try:
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("TZ", "EAST-14")
                time.tzset()
                await world.restart()
                assert "#10" in await bob.slash("wordle daily")
        finally:
            time.tzset()
        assert bob.secret == word

    async def test_a_win_after_midnight_is_credited_to_its_own_day(self, world, ann):
        await world.skip_to(at("01-10T23:59"))
        await ann.slash("wordle daily")
        await world.skip_to(at("01-11T00:01"))
        assert "daily #10" in await ann.win()
        assert "The day is new" in await ann.slash("leaderboard", board="daily", period="today")
        today = await win_daily(ann)
        assert "daily #11" in today
        assert "2-day streak" in today

    async def test_it_can_be_finished_for_three_hours_after_midnight(self, world, ann, bob):
        await ann.slash("wordle daily")
        await bob.slash("wordle daily")
        await bob.guess(*bob.misses(1))
        await world.skip_to(at("01-11T02:59:59"))
        assert "6 points" in await ann.win()
        await world.skip_to(at("01-11T03:00:00"))
        assert "Time ran out" in await bob.win()
        assert await bob.stats() == ONE_LOSS


class TestChangingTheZone:
    async def test_going_west_gives_no_second_attempt(self, world, ann, bob, admin):
        await world.skip_to(at("01-11T01:00"))
        await win_daily(ann)
        await admin.slash("admin timezone", zone="America/Los_Angeles")
        assert "You have played this puzzle already" in await ann.slash("wordle daily")
        assert "daily #11" in await bob.slash("wordle daily")
        await world.skip_to(at("01-12T07:59"))
        assert "6 points" in await bob.win()
        await world.skip_to(at("01-12T08:00"))
        assert "2-day streak" in await win_daily(ann)

    async def test_there_and_back_gives_no_second_attempt(self, ann, admin):
        await admin.slash("admin timezone", zone="Pacific/Auckland")
        assert "daily #11" in await win_daily(ann)
        await admin.slash("admin timezone", zone="UTC")
        assert "You have played this puzzle already" in await ann.slash("wordle daily")

    async def test_a_day_that_ends_early_breaks_no_streak(self, world, ann, admin):
        await win_daily(ann)
        await world.skip(days=1)
        await admin.slash("admin timezone", zone="Pacific/Auckland")
        assert "**Ann** · 1 day" in await ann.slash("leaderboard", board="streak")
        board = await win_daily(ann)
        assert "daily #12" in board
        assert "2-day streak" in board

    async def test_a_skipped_day_breaks_no_streak(self, world, ann, admin):
        await admin.slash("admin timezone", zone="Pacific/Pago_Pago")
        await win_daily(ann)
        await world.skip_to(at("01-11T10:30"))
        await admin.slash("admin timezone", zone="Pacific/Kiritimati")
        board = await win_daily(ann)
        assert "daily #12" in board
        assert "2-day streak" in board

    async def test_a_day_that_begins_late_breaks_no_streak(self, world, ann, admin):
        """At 23:00 in Honolulu, the next day has two hours left in Auckland."""
        await admin.slash("admin timezone", zone="Pacific/Honolulu")
        await world.skip_to(at("01-11T09:00"))
        assert "daily #10" in await win_daily(ann)
        await admin.slash("admin timezone", zone="Pacific/Auckland")
        await world.skip(hours=8)
        assert "2-day streak" in await win_daily(ann)

    @pytest.mark.parametrize(
        ("zone", "moment"),
        [("Pacific/Auckland", "01-11T02:59"), ("America/Los_Angeles", "01-11T10:59")],
    )
    async def test_an_open_daily_gets_the_later_deadline(self, world, ann, admin, zone, moment):
        await ann.slash("wordle daily")
        await admin.slash("admin timezone", zone=zone)
        await world.skip_to(at(moment))
        assert "6 points" in await ann.win()
