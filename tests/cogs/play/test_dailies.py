"""The daily puzzle: its word, its one attempt and its archive."""

from itertools import pairwise

import pytest

from bot.cogs.play.service import dailies
from tests.harness import SPARE, World
from tests.helpers.dailies import ONE_LOSS, win_daily, word_of

both_games = pytest.mark.parametrize("game", ["wordle", "cinco"])


def upload(admin, words):
    return admin.upload_words(("words.txt", words.replace(" ", "\n").encode()))


class TestTheAttempt:
    @both_games
    async def test_it_is_numbered_private_and_the_same_for_all(self, world, ann, bob, game):
        board = await ann.slash(f"{game} daily")
        assert f"{game.capitalize()} daily #10" in board
        assert board.private
        assert await word_of(bob, game) == ann.secret
        assert (await ann.win(2)).private
        assert (await ann.slash("board")).private
        assert world.posts() == []

    @pytest.mark.parametrize(
        ("game", "guesses", "points"),
        [("wordle", 1, "6 points"), ("wordle", 6, "1 point"), ("cinco", 9, "7 points")],
    )
    async def test_a_win_shows_its_points(self, ann, game, guesses, points):
        await ann.slash(f"{game} daily")
        assert f"⭐ {points} · 🔥 1-day streak" in await ann.win(guesses)

    async def test_it_resumes_after_a_restart(self, world, ann):
        await ann.slash("wordle daily")
        await ann.guess(*ann.misses(2))
        await world.restart()
        assert "Guess 3 of 6" in await ann.slash("wordle daily")

    async def test_it_can_be_under_way_beside_a_practice_game(self, ann):
        practice = await ann.slash("wordle start")
        practice_word = ann.secret
        await ann.slash("wordle daily")
        await ann.guess(*ann.misses(1))
        assert "got it in 1 guess" in await ann.guess_by_button(practice, practice_word)
        assert "Guess 2 of 6" in await ann.slash("wordle daily")

    @both_games
    async def test_giving_up_is_a_loss_that_stands(self, ann, game):
        await ann.slash(f"{game} daily")
        await ann.click(await ann.slash("giveup"), "Yes, give up")
        for options in ({}, {"number": 10}):
            again = await ann.slash(f"{game} daily", **options)
            assert "You have played this puzzle already" in again
            assert "Guess" not in again.buttons
        assert "This game is over" in await ann.win()
        assert await ann.stats() == ONE_LOSS

    async def test_hard_mode_stays_with_the_attempt(self, ann, bob):
        await ann.slash("wordle daily", hard=True)
        assert "hard mode" in await ann.slash("wordle daily")
        await bob.slash("wordle daily")
        await bob.guess(*bob.misses(1))
        assert "too late to turn on hard mode" in await bob.slash("wordle daily", hard=True)

    async def test_there_are_no_hints(self, ann):
        await ann.slash("wordle daily")
        assert "Hints are for practice games" in await ann.slash("hint")
        assert "6 points" in await ann.win()

    async def test_sharing_gives_no_letters_away(self, ann):
        word = await word_of(ann)
        shared = await ann.click(await ann.win(2), "Share")
        assert not shared.private
        assert "Wordle daily #10\n**Ann**: 2 guesses" in shared
        assert word.upper() not in shared
        assert "[" not in shared


class TestTheArchive:
    async def test_it_has_the_word_of_that_day_and_is_unranked(self, world, ann, bob):
        word = await word_of(ann)
        await world.skip(days=1)
        assert await word_of(bob, number=10) == word
        board = await bob.win()
        assert "Wordle past daily #10" in board
        assert "unranked" in board
        assert "⭐" not in board

    async def test_it_cannot_mend_a_streak(self, world, ann):
        await win_daily(ann)
        await world.skip(days=2)
        await ann.slash("wordle daily", number=11)
        await ann.win()
        assert "1-day streak" in await win_daily(ann)

    @both_games
    async def test_a_number_out_of_range_is_told_the_range(self, world, ann, game):
        for number in (0, -1, 11, 2**53 - 1):
            refusal = await ann.slash(f"{game} daily", number=number)
            assert refusal.text == "Pick a number from 1 to 10. Today's daily is number 10."
            assert refusal.private
        assert world.sql("SELECT * FROM puzzles") == []


class TestTheWord:
    async def week_of_words(self, player):
        return [await word_of(player, number=number) for number in range(1, 8)]

    async def redrawn(self, world, player, **options):
        """The same week, drawn by a bot that has served nothing yet."""
        for table in ("games", "puzzles"):
            world.sql(f"DELETE FROM {table}")
        await world.restart(**options)
        return await self.week_of_words(player)

    async def test_it_differs_between_servers(self, world, ann):
        stranger = World(world.env, world.connection).person("Sam")
        assert await self.week_of_words(ann) != await self.week_of_words(stranger)

    async def test_the_generated_key_is_kept(self, world, ann):
        assert await self.week_of_words(ann) == await self.redrawn(world, ann)

    async def test_another_host_generates_another_key(self, world, ann):
        words = await self.week_of_words(ann)
        world.sql("DELETE FROM meta")
        assert await self.redrawn(world, ann) != words

    async def test_a_configured_seed_decides_it(self, world, ann):
        words = await self.redrawn(world, ann, daily_seed="one")
        assert await self.redrawn(world, ann, daily_seed="two") != words
        world.sql("DELETE FROM meta")
        assert await self.redrawn(world, ann, daily_seed="one") == words

    async def test_a_new_seed_leaves_served_words_alone(self, world, ann, bob):
        words = await self.week_of_words(ann)
        await world.restart(daily_seed="new")
        assert await self.week_of_words(bob) == words

    async def test_three_answers_never_come_twice_running(self, world, ann, admin):
        await upload(admin, "asdfg qwert zxcvb")
        words = []
        for _ in range(6):
            await world.skip(days=1)
            words.append(await word_of(ann))
        assert set(words) <= {"asdfg", "qwert", "zxcvb"}
        assert all(one != other for one, other in pairwise(words))

    async def test_removing_it_from_the_list_changes_nothing_served(self, world, ann, bob, admin):
        await upload(admin, "qwert zxcvb")
        await world.skip(days=1)
        past, today = await word_of(ann, number=3), await word_of(ann)
        await upload(admin, "crane")
        await world.restart()
        assert await word_of(bob, number=3) == past
        assert await word_of(bob) == today
        assert "Correct!" in await bob.win()


async def test_opening_the_archive_has_no_bearing_on_later_dailies(world, ann, admin):
    def coming_words(db):
        db.execute("SAVEPOINT peek")
        words = [
            dailies.puzzle_for(db, world.server.id, "wordle", day).secret for day in range(11, 41)
        ]
        db.execute("ROLLBACK TO peek")
        return words

    await admin.upload_words(("words.txt", "\n".join(SPARE).encode()))
    before = await world.bot.db.write(coming_words)
    for number in range(1, 10):
        await ann.slash("wordle daily", number=number)
    assert await world.bot.db.write(coming_words) == before
