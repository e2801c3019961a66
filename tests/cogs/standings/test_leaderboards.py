import re

import pytest

from tests.harness import Stats
from tests.helpers.standings import lose, rows, win

# Each repeats a letter, so none of them can be a Cinco word.
MANY_MISSES = (
    "added apple eagle geese hello nanny speed sweet teeth queen llama mamma kayak level radar "
    "civic madam refer rotor"
)


class TestTheOverview:
    async def test_with_no_results_it_says_how_to_get_one(self, ann):
        assert "No ranked results yet. Finish a </cinco start>" in await ann.slash("leaderboard")

    async def test_one_plain_win_fills_it_for_the_season(self, world, ann):
        await win(ann, "cinco start", 4)
        await world.skip(days=40)
        shown = await ann.slash("leaderboard")
        assert "**Cinco practice** · season 1\n`#1` Ann · 4.00 guesses (1 of 5 games)" in shown

    async def test_a_new_season_is_empty_with_a_way_to_the_old(self, world, ann, admin):
        await win(ann, "cinco start", 4)
        await admin.click(await admin.slash("admin season"), "Start season 2")
        await world.skip(days=1)
        shown = await ann.slash("leaderboard")
        assert shown.lines[1] == "Season 2 is new, and nobody has a result yet. Be the first!"
        assert "Ann" not in shown
        assert "**Cinco practice** · season 1\n`#1` Ann" in await ann.click(shown, "Last season")
        assert "**Cinco practice** · all time\n`#1` Ann" in await ann.pick(shown, "All time")

    async def test_its_menus_lead_to_each_board_and_back(self, world, ann):
        await win(ann, guesses=3)
        message = await ann.slash("leaderboard")
        await world.restart()
        await ann.pick(message, "Daily points")
        assert "🥇 **Ann** · 4 points" in message
        await ann.click(message, "Overview")
        assert "### Leaderboards" in message

    async def test_somebody_else_gets_a_private_copy(self, ann, bob):
        await win(ann)
        await win(bob, guesses=3)
        message = await ann.slash("leaderboard")
        copy = await bob.pick(message, "Daily points")
        assert copy.private
        assert "Bob is **#2** with 4 points." in copy
        assert "### Leaderboards" in message


class TestDailyPoints:
    async def test_ties_share_a_rank(self, world, ann, bob):
        for player, guesses in ((ann, 3), (bob, 3), (world.person("Cy"), 4)):
            await win(player, guesses=guesses)
        assert await rows(ann) == [
            "🥇 **Ann** · 4 points · won 1 of 1",
            "🥇 **Bob** · 4 points · won 1 of 1",
            "🥉 **Cy** · 3 points · won 1 of 1",
        ]

    async def test_the_longest_cinco_win_still_scores_a_point(self, ann):
        await ann.slash("cinco daily")
        await ann.guess(*MANY_MISSES.split(), ann.secret)
        assert await rows(ann) == ["🥇 **Ann** · 1 point · won 1 of 1"]

    async def test_the_only_player_never_won(self, ann):
        await lose(ann)
        assert await rows(ann) == ["`–` **Ann** · 0 points · won 0 of 1"]

    async def test_grinding_practice_games_earns_none(self, ann, bob):
        await win(ann, guesses=6)
        for _ in range(5):
            await win(bob, "wordle start")
        assert await rows(bob) == ["🥇 **Ann** · 1 point · won 1 of 1"]

    async def test_each_period_has_its_own_days(self, world, ann):
        # Saturday 10 January; then Saturday 31 January to Tuesday 3 February.
        for days, guesses in ((0, 1), (21, 2), (1, 3), (1, 4), (1, 5)):
            await world.skip(days=days)
            await win(ann, guesses=guesses)
        for period, points in {"today": 2, "week": 5, "month": 9, "season": 20, "all": 20}.items():
            assert f" {points} points" in (await rows(ann, period=period))[0]

    async def test_twenty_six_players_can_all_be_reached(self, world):
        *others, name = [f"{number:02}" + "_" * 30 for number in range(26)]
        await world.crowd_wins_daily(dict(zip(others, [1] * 8 + [2] * 15 + [3] * 2, strict=True)))
        last = world.person(name)
        await win(last, guesses=3)
        page = await last.slash("leaderboard", board="daily")
        assert re.search(r"^25\S+ is \*\*#24\*\* with 4 points\.$", page.text, re.MULTILINE)
        seen = page.text
        for _ in range(3):
            seen += (await last.click(page, "Next")).text
        assert set(page.buttons) == {"Previous", "Overview", "Main menu"}
        ranks = ["🥇"] * 8 + ["`#9`"] * 15 + ["`#24`"] * 3
        assert re.findall(r"^(\S+) \*\*(\d\d)", seen, re.MULTILINE) == [
            (rank, f"{number:02}") for number, rank in enumerate(ranks)
        ]


class TestPractice:
    async def test_one_lucky_game_cannot_top_it(self, ann, bob):
        await win(bob, "wordle start")
        for guesses in (2, 3, 3, 4):
            await win(ann, "wordle start", guesses)
        await lose(ann, "wordle start")
        assert await rows(ann, "practice") == [
            "🥇 **Ann** · 3.80 guesses · won 4 of 5",
            "`#2` **Bob** · 1.00 guesses (1 of 5 games) · won 1 of 1",
        ]

    async def test_beyond_five_games_volume_earns_nothing(self, ann, bob):
        for player, games in ((ann, 5), (bob, 7)):
            for _ in range(games):
                await win(player, "cinco start", 2)
        assert [row[0] for row in await rows(ann, "practice")] == ["🥇", "🥇"]

    async def test_a_long_win_beats_giving_up(self, ann, bob):
        await lose(ann, "cinco start")
        await bob.slash("cinco start")
        await bob.guess(*MANY_MISSES.split(), bob.secret)
        first, second = await rows(ann, "practice")
        assert first.startswith("`#1` **Bob** · 15.00 guesses")
        assert second.startswith("`–` **Ann** · 16.00 guesses")

    async def test_variants_have_boards_of_their_own(self, ann):
        await win(ann, "wordle start", mode="greens")
        assert len(await rows(ann, "practice", game="greens")) == 1
        assert await rows(ann, "practice", game="wordle") == []
        refusal = await ann.slash("leaderboard", game="greens", board="daily")
        assert "only has a practice leaderboard" in refusal


async def test_cheated_seeded_archive_and_hinted_wins_never_rank(ann):
    for command in ("wordle daily", "wordle start"):
        await ann.slash(command)
        await ann.guess("xxxxx", ann.secret)
    await win(ann, "wordle start", seed=0)
    await win(ann, number=9)
    await ann.slash("wordle start")
    await ann.click(await ann.slash("hint"), "Give me a hint")
    await ann.win()
    assert "Ann" not in await ann.slash("leaderboard")
    assert await ann.stats() == Stats(played=5, won=5, cheated=2, ranked=3, win_rate="0%")


async def test_a_lost_streak_leaves_the_current_board_but_not_the_records(world, ann, bob):
    for _ in range(2):
        await win(ann)
        await win(bob)
        await world.skip(days=1)
    await lose(ann)
    assert await rows(ann, "streak") == ["🥇 **Bob** · 2 days"]
    records = await rows(ann, "streak", period="all")
    assert records == ["🥇 **Ann** · 2 days", "🥇 **Bob** · 2 days"]


async def test_each_board_says_how_it_is_scored(ann):
    for game, board, rule in (
        ("wordle", "daily", "7 points, minus 1 for each guess. A win always gives at least 1"),
        ("cinco", "daily", "16 points, minus 1 for each guess. A win always gives at least 1"),
        ("cinco", "streak", "Dailies won in a row"),
        ("wordle", "practice", "A loss counts as 7"),
    ):
        assert rule in await ann.slash("leaderboard", game=game, board=board)


class TestNames:
    async def test_they_are_shown_as_text(self, world):
        names = {"_a_": r"\_a\_", "**b**": r"\*\*b\*\*", "||c||": r"\|\|c\|\|", "=1+1": "=1+1"}
        for name, shown in names.items():
            player = world.person(name)
            assert f"### {shown} · " in await player.slash("stats")
            await win(player)
            assert f"🥇 **{shown}** · " in await player.slash("leaderboard", board="daily")
        overview = await player.slash("leaderboard")
        assert all(f"🥇 {shown} · " in overview for shown in list(names.values())[:3])

    @pytest.mark.parametrize("options", [{}, {"board": "daily"}])
    async def test_a_player_who_has_left_is_still_named(self, world, ann, bob, options):
        await win(ann)
        world.server.remove_member(ann.actor)
        await world.restart()
        assert "Ann" in await bob.slash("leaderboard", **options)


class TestPeriods:
    async def test_last_week_and_last_month(self, world, ann):
        # Saturday 10 January; Saturday 31 January; Sunday 1 and Monday 2 February.
        for days, guesses in ((0, 1), (21, 2), (1, 3), (1, 4)):
            await world.skip(days=days)
            await ann.finish_daily(guesses)
        for period, points in {"last week": 9, "last month": 11}.items():
            (row,) = await rows(ann, period=period)
            assert row == f"🥇 **Ann** · {points} points · won 2 of 2"

    async def test_each_menu_and_button_keeps_the_other_choices(self, ann):
        await ann.finish_daily()
        message = await ann.slash("leaderboard", period="week")
        for label, chosen in [
            ("Daily points", ["Wordle", "Daily points", "This week"]),
            ("Cinco", ["Cinco", "Daily points", "This week"]),
            ("Last month", ["Cinco", "Daily points", "Last month"]),
            ("Streaks", ["Cinco", "Streaks", "Last month"]),
        ]:
            assert (await ann.pick(message, label)).chosen == chosen
        assert message.lines[:2] == ["### Cinco streaks", "-# Last month"]
        await ann.click(message, "Overview")
        assert message.chosen == ["Overview", "Last month"]

    async def test_a_period_and_a_season_together_are_refused(self, ann):
        refusal = await ann.slash("leaderboard", period="week", season=1)
        assert refusal.private
        assert "Choose a season or a period, but not both" in refusal

    async def test_an_empty_week_says_that_it_is_new(self, world, ann):
        await ann.finish_daily()
        await world.skip(days=2)
        for options in ({}, {"board": "daily"}):
            assert "The week is new" in await ann.slash("leaderboard", period="week", **options)


async def test_an_excluded_player_is_marked_in_stats_and_on_their_own_overview(ann, bob, mod):
    await ann.finish_daily()
    await mod.slash("mod exclude", player=ann)
    assert "A moderator has removed this player" in await bob.slash("stats", player=ann)
    assert "A moderator has removed you from the leaderboards." in await ann.slash("leaderboard")
    assert "moderator" not in await bob.slash("leaderboard")
