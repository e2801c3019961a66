"""Streaks, their recount in steps, and the losses that can't be dodged."""

from collections import defaultdict
from random import Random

import pytest

from bot.cogs.moderation.service import sanctions
from bot.cogs.play.service import dailies
from bot.cogs.streaks.service import recounting
from bot.core.service import calendar, guessing
from tests.harness import misses
from tests.helpers.cheating import practise
from tests.helpers.dailies import at, win_daily

ANN, BOB = 1, 2


def give_up_daily(server):
    game_id = dailies.start(server.db, server.caller(ANN), "wordle").id
    guessing.give_up(server.db, server.caller(ANN), game_id)
    return game_id


async def streaks(player):
    return (await player.stats(game="wordle")).streaks


class TestRecountingStreaks:
    def expected(self, results, voided):
        """Each day's streak and each period's tally, straight from the rules."""
        streaks, tallies = {}, defaultdict(lambda: [0, 0, 0, 0])
        last = streak = freezes = 0
        for day, guesses in results.items():
            won = bool(guesses) and day not in voided
            freezes -= day - last - 1 if streak else 0
            streak = (streak + 1 if freezes >= 0 else 1) if won else 0
            freezes = min(3, max(0, freezes) + (won and streak % 7 == 0))
            last, streaks[day] = day, streak
            for period in calendar.periods(day, 1).items() if day not in voided else ():
                played, wins, points, best = tallies[period]
                points += 7 - guesses if won else 0
                tallies[period] = [played + 1, wins + won, points, max(best, streaks[day])]
        return streaks, dict(tallies)

    def stored(self, server):
        rows = server.sql("SELECT period, ordinal, played, wins, points, streak FROM tallies")
        tallies = {(period, ordinal): figures for period, ordinal, *figures in rows}
        return dict(server.sql("SELECT number, streak FROM games")), tallies

    @pytest.mark.parametrize("seed", range(18, 28))
    def test_any_voids_and_restores_end_in_the_right_figures(self, server, monkeypatch, seed):
        monkeypatch.setattr(recounting, "BATCH_SIZE", 3)
        chance, results, ids, voided = Random(seed), {}, {}, set()

        def play(day):
            server.go_to(day)
            results[day] = chance.randint(1, 3) if chance.random() < 0.96 else 0
            if results[day]:
                ids[day] = server.daily(ANN, results[day])
            else:
                ids[day] = give_up_daily(server)

        for day in range(10, 50):
            if chance.random() < 0.98:
                play(day)
        for _ in range(6):
            suspects = chance.sample(sorted(ids), 3)
            for _ in range(8):
                day = chance.choice(suspects)
                sanctions.void(server.db, server.caller(), ids[day], None, undo=day in voided)
                voided ^= {day}
                for _ in range(chance.randrange(6)):
                    server.step()
                if chance.random() < 0.1:
                    play(max(ids) + 1)
            server.catch_up()
            streaks, tallies = self.expected(results, voided)
            assert self.stored(server) == (streaks, tallies)
            assert server.sql("SELECT streak FROM streaks") == [(streaks[max(streaks)],)]

    def test_a_void_rewrites_only_a_steps_worth_of_a_long_streak(self, server):
        ids = []
        for day in range(10, 130):
            server.go_to(day)
            ids.append(server.daily(ANN))
        sanctions.void(server.db, server.caller(), ids[0], None, undo=False)
        assert server.sql("SELECT count(*) FROM games WHERE streak = number - 10") == [
            (recounting.BATCH_SIZE,)
        ]
        server.restart()
        server.catch_up()
        assert server.sql("SELECT streak FROM streaks") == [(119,)]


@pytest.mark.usefixtures("the_word_is_vogue")
class TestForfeits:
    @pytest.mark.parametrize("way_out", ["loss", "cheat code", "hint"])
    async def test_help_scores_as_a_loss_does(self, world, ann, way_out):
        await practise(world, ann, [*misses("vogue", 2), "vogue"], times=5)
        await practise(world, ann, misses("vogue", 5))
        if way_out == "hint":
            hint = await ann.click(await ann.slash("hint"), "Give me a hint")
            assert "counts as a loss" in hint
        await ann.guess({"loss": "crane", "cheat code": "xxxxx", "hint": "vogue"}[way_out])
        if way_out == "cheat code":
            await ann.guess("vogue")
        board = await ann.slash("leaderboard", board="practice", game="wordle")
        assert "**Ann** · 3.67 guesses\n-# won 5 of 6" in board
        stats = await ann.stats()
        assert (stats.played, stats.ranked, stats.win_rate) == (6, 6, "83%")

    async def test_a_cheated_daily_is_in_the_win_rate_and_shows_as_what_it_is(self, world, ann):
        await ann.slash("wordle daily")
        await ann.win(2)
        await world.skip(days=1)
        await ann.slash("wordle daily")
        await ann.cheat()
        assert "counts as a loss" in await ann.win()
        assert "5 points\n-# won 1 of 2" in await ann.slash("leaderboard", board="daily")
        stats = await ann.stats()
        assert (stats.played, stats.cheated, stats.win_rate, stats.streak) == (2, 1, "50%", 0)

    async def test_they_put_nobody_on_a_board(self, world, ann, bob):
        await practise(world, ann, ["xxxxx", "vogue"], times=5)
        await ann.slash("wordle daily")
        await ann.guess("xxxxx", ann.secret)
        assert "Ann" not in await bob.slash("leaderboard")
        for board in ("daily", "practice", "streak"):
            assert "Ann" not in await bob.slash("leaderboard", board=board, game="wordle")
        await practise(world, ann, ["vogue"])
        assert "Ann · 6.00 guesses (1 of 5 games)" in await bob.slash("leaderboard")

    async def test_a_seeded_game_had_nothing_to_lose(self, world, ann):
        await practise(world, ann, ["abaft", "vogue"])
        await practise(world, ann, ["xxxxx", None], seed=0)
        assert "Ann · 2.00 guesses" in await ann.slash("leaderboard")

    async def test_voiding_one_and_undoing_that_move_the_average(self, world, ann, mod):
        await practise(world, ann, ["vogue"])
        await practise(world, ann, ["xxxxx", "vogue"])
        voided = await mod.slash("mod void", game=2)
        assert "Ann · 1.00 guesses" in await ann.slash("leaderboard")
        await mod.click(voided, "Undo")
        assert "Ann · 4.00 guesses" in await ann.slash("leaderboard")

    async def test_the_hint_command_warns_of_it(self, world, ann):
        await practise(world, ann, ["vogue"])
        await ann.slash("wordle start")
        question = await ann.slash("hint")
        assert "counts as a loss on the leaderboards" in question
        await ann.click(question, "Keep playing")
        await ann.win()
        assert "Ann · 1.00 guesses" in await ann.slash("leaderboard")


class TestStreaks:
    async def test_they_count_dates_and_not_hours(self, world, ann):
        for moment in ("01-20T00:10", "01-21T23:50", "01-22T00:10"):
            await world.skip_to(at(moment))
            await win_daily(ann)
        assert await streaks(ann) == (3, 3)

    async def test_one_ends_when_a_whole_day_is_missed(self, world, ann):
        for _ in range(2):
            await win_daily(ann)
            await world.skip(days=1)
        assert await streaks(ann) == (2, 2)
        await world.skip(days=1)
        assert await streaks(ann) == (0, 2)

    async def test_an_unfinished_daily_ends_one(self, world, ann):
        await win_daily(ann)
        await world.skip(days=1)
        await ann.slash("wordle daily")
        await world.skip(days=1)
        await win_daily(ann)
        assert await streaks(ann) == (1, 1)

    async def test_a_cheated_win_ends_one(self, world, ann):
        await win_daily(ann)
        await world.skip(days=1)
        await ann.slash("wordle daily")
        await ann.cheat()
        board = await ann.win()
        assert "only by cheating" in board
        assert "⭐" not in board
        assert await streaks(ann) == (0, 1)

    async def test_yesterday_may_be_finished_after_today(self, world, ann):
        await ann.slash("wordle daily")
        await world.skip_to(at("01-11T00:30"))
        await win_daily(ann)
        await ann.slash("wordle daily", number=10)
        await ann.win()
        assert await streaks(ann) == (2, 2)

    async def test_the_board_keeps_one_whose_daily_can_still_be_won(self, world, ann):
        await win_daily(ann)
        await world.skip(days=1)
        await ann.slash("wordle daily")
        await world.skip_to(at("01-12T00:30"))
        assert await streaks(ann) == (1, 1)
        assert "**Ann** · 1 day" in await ann.slash("leaderboard", board="streak")
