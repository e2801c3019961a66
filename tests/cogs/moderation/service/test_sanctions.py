"""Voiding games and excluding players."""

import re

import pytest

from bot.core.service import Player
from tests.helpers.cheating import (
    CLAIM,
    NOBODY,
    count,
    duels,
    posted_duel,
    press,
    shown_rating,
    told_the_dailies,
    win,
)


@pytest.mark.usefixtures("the_word_is_vogue")
class TestDuels:
    async def test_voiding_the_cheat_warns_first_and_the_post_agrees(self, world, ann, bob, mod):
        post = await posted_duel(ann, bob)
        await bob.guess("abaft", "xxxxx")
        question = await mod.slash("mod void", game=bob.game_id, reason="> a *b* \\ <@1> #c")
        assert re.findall("^- (.*)", question.text, re.MULTILINE) == [
            "Ann's rating goes down by about 105.",
            "Bob's rating goes up by about 105.",
            "The whole duel stops counting, so its winner loses the win.",
        ]
        assert (await shown_rating(ann), await shown_rating(bob)) == (1105, 895)
        assert "🏆 **Ann** wins" in post

        done = await mod.click(question, "Yes, void it")
        assert (await shown_rating(ann), await shown_rating(bob)) == (None, None)
        assert "this duel has no winner" in post
        assert "🏆" not in post
        assert world.sql("SELECT reason FROM mod_log") == [("> a *b* \\ <@1> #c",)]

        await mod.click(done, "Undo")
        assert (await shown_rating(ann), await shown_rating(bob)) == (1105, 895)
        assert "🏆 **Ann** wins" in post

    async def test_a_voided_winner_is_not_shown_as_winning(self, ann, bob, mod):
        post = await posted_duel(ann, bob)
        await ann.win(1)
        await bob.win(2)
        await mod.click(await mod.slash("mod void", game=ann.game_id), "Yes, void it")
        assert "🏆" not in post
        assert "🚫 voided" in post

    async def test_a_walkovers_question_moves_only_the_losers_rating(self, world, ann, bob, mod):
        await duels(world, ann, [Player(bob.id, bob.name)], ())
        question = await mod.click(await mod.slash("mod player", player=bob), "Void")
        assert "Bob's rating goes up by about 105." in question
        assert "Ann's rating" not in question

    async def test_voiding_a_duel_that_no_longer_counts_promises_no_change(
        self, world, ann, bob, mod
    ):
        await duels(world, ann, [Player(bob.id, bob.name)])
        await mod.slash("mod exclude", player=bob)
        assert await shown_rating(ann) is None
        question = await mod.click(await mod.slash("mod player", player=bob), "Void")
        assert "rating goes" not in question


@pytest.mark.usefixtures("the_word_is_vogue")
class TestButtons:
    async def test_buttons_lead_to_a_void_that_does_what_it_said(self, world, ann, mod):
        await told_the_dailies(world, ann)
        listing = await mod.click(await mod.slash("mod leaderboard"), "Look")
        assert CLAIM in listing
        assert listing.text.count("took 20 s") == count(listing, "Void") == 2
        question = await press(mod, listing, "Void", 1)
        after = 10 - int(re.search(r"daily #(\d+)", question.text)[1])
        assert re.findall("^- (.*)", question.text, re.MULTILINE) == [
            "Ann loses 4 points.",
            f"Their streak goes from 8 to {after}.",
            "The game stops counting in their average and win rate.",
        ]
        assert world.sql("SELECT count(*) FROM games WHERE voided") == [(0,)]
        await mod.click(question, "Yes, void it")
        assert "28 points\n-# won 7 of 7" in await ann.slash("leaderboard", board="daily")
        assert (await ann.stats()).streak == after

    @pytest.mark.parametrize("nth", [0, 1, 2])
    async def test_the_streak_is_foreseen_for_each_day_of_it(self, world, ann, mod, nth):
        await told_the_dailies(world, ann, days=3)
        question = await press(mod, await mod.slash("mod player", player=ann), "Void", nth)
        assert f"Their streak goes from 3 to {nth}." in question
        await mod.click(question, "Yes, void it")
        assert (await ann.stats()).streak == nth

    async def test_buttons_lead_to_an_exclusion_that_the_log_undoes(self, world, ann, mod):
        await told_the_dailies(world, ann)
        listing = await mod.click(await mod.slash("mod leaderboard"), "Look")
        question = await mod.click(listing, "Exclude")
        assert (
            "Ann is removed from every leaderboard and daily card. They have 32 points this season."
            in question
        )
        listing = await mod.click(question, "Cancel")
        assert world.sql("SELECT * FROM exclusions") == []
        await mod.click(await mod.click(listing, "Exclude"), "Yes, exclude")
        board = await mod.slash("mod leaderboard")
        assert "32 points" not in board
        assert NOBODY not in board
        assert "1 player is excluded. There is nobody else to look at." in board

        await mod.click(await mod.click(await mod.click(board, "Log"), "Undo"), "Yes, readmit")
        board = await mod.slash("mod leaderboard")
        assert CLAIM in board
        assert "🥇 Ann · 32 points" in await mod.click(board, "Leaderboards")

    async def test_the_way_back_from_a_void_is_the_list_it_came_from(self, world, ann, mod):
        await told_the_dailies(world, ann)
        listing = await mod.click(await mod.slash("mod player", player=ann), "Next")
        before = listing.text
        assert (await mod.click(await press(mod, listing, "Void"), "Cancel")).text == before


class TestVoid:
    async def test_it_strikes_the_points_and_the_streak_until_undone(self, world, ann, mod, admin):
        await admin.slash("admin recap")
        await ann.slash("settings", theme="text")
        await win(ann)
        await world.skip(days=1)
        game = await win(ann, guesses=2)
        await world.skip(days=1)
        await win(ann, guesses=3)

        voided = await mod.slash("mod void", game=game)
        assert "10 points\n-# won 2 of 2" in await ann.slash("leaderboard", board="daily")
        assert (await ann.stats()).streaks == (1, 1)
        assert "Ann" not in world.posts()[1]

        await mod.click(voided, "Undo")
        assert "15 points\n-# won 3 of 3" in await ann.slash("leaderboard", board="daily")
        assert (await ann.stats()).streaks == (3, 3)
        assert "Ann" in world.posts()[1]

    async def test_it_gives_no_second_attempt(self, ann, mod):
        await mod.slash("mod void", game=await win(ann))
        board = await ann.slash("wordle daily")
        assert "You have played this puzzle already" in board
        assert "voided by a moderator" in board

    async def test_what_cannot_be_done_is_explained(self, ann, mod):
        await ann.slash("wordle daily")
        assert "no game 99" in await mod.slash("mod void", game=99)
        assert "still being played" in await mod.slash("mod void", game=1)
        await ann.win()
        assert "has not been voided" in await mod.slash("mod void", game=1, undo=True)
        await mod.slash("mod void", game=1)
        assert "voided already" in await mod.slash("mod void", game=1)
        assert "Restored" in await mod.slash("mod void", game=1, undo=True)


async def test_an_excluded_player_plays_on_and_comes_back_with_everything(
    world, ann, bob, mod, admin
):
    await admin.slash("admin recap")
    await win(ann)
    await win(bob, guesses=3)
    await mod.slash("mod exclude", player=ann)
    assert "excluded already" in await mod.slash("mod exclude", player=ann)
    await world.skip(days=1)
    await win(ann)
    assert "Ann" not in await bob.slash("leaderboard")
    assert "Bob is **#1**" in await bob.slash("leaderboard", board="daily")
    assert "👑 **3 guesses**: Bob" in world.posts()[0]

    await mod.slash("mod exclude", player=ann, undo=True)
    assert "🥇 Ann · 12 points\n🥈 Bob" in await bob.slash("leaderboard")
    assert "👑 **1 guess**: Ann" in world.posts()[0]
