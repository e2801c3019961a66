"""Evidence of cheating, losses that can't be dodged, and the tools that follow from them."""

import csv
import io
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.services import Player
from bot.services.contests import duel
from bot.services.moderation import evidence, sanctions
from bot.services.play import dailies, guessing, practice
from bot.storage import games, places
from bot.storage.database import open_database
from bot.storage.places import Puzzle
from bot.words import builtin
from tests.harness import ResponseMessage, misses, walk

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")

DAY = 86_400
NOBODY = "### To look at\nNobody. Luck can explain every result."
THROWAWAYS = ("fuzzy", "mamma")
WORDS = ("stone", "write", "spine", "other", "whole", "light", "point", "drive")
CLAIM = "Won 8 of 8 Wordle dailies with 100 or more words still possible."


def play(world, db, who, game_id, words):
    for word in words:
        guessing.guess(db, world.caller(who.id, who.name), word, game_id)


async def told_the_dailies(world, *cheats, days=8):
    """Up to today: two throwaway words and then the word, 20 seconds after starting."""

    def job(db):
        for ago, secret in zip(range(days - 1, -1, -1), WORDS, strict=False):
            puzzle = Puzzle(secret, builtin.ANSWERS)
            places.add_puzzle(db, world.server.id, "wordle", 10 - ago, puzzle, late=False)
            for who in cheats:
                caller = world.caller(who.id, who.name)
                began = caller.now - ago * DAY - 60
                game_id = dailies.start(db, caller._replace(timestamp=began), "wordle").id
                for word in (*THROWAWAYS, secret):
                    caller = world.caller(who.id, who.name)._replace(timestamp=began + 20)
                    guessing.guess(db, caller, word, game_id)

    await world.write(job)


async def practise(world, who, words, times=1, seed=None):
    def job(db):
        for _ in range(times):
            options = practice.GameOptions("wordle", seed=seed)
            game_id = practice.start(db, world.caller(who.id, who.name), options).id
            secret = games.get(db, game_id).secret
            play(world, db, who, game_id, [word or secret for word in words])

    await world.write(job)


async def duels(world, winner, losers, their_words=("abaft", "vogue")):
    """The losers play their words, and give up if those don't end the duel."""

    def job(db):
        for loser in losers:
            theirs = world.caller(loser.id, loser.name)
            contest_id = duel.invite(db, world.caller(winner.id, winner.name), "wordle", loser)
            board, _ = duel.accept(db, theirs, contest_id)
            play(world, db, winner, games.in_contest(db, contest_id, winner.id).id, ["vogue"])
            play(world, db, loser, board.id, their_words)
            guessing.give_up(db, theirs, board.id)

    await world.write(job)


async def posted_duel(host, guest):
    await host.slash("duel", opponent=guest, game="wordle")
    post = host.world.posts()[-1]
    await guest.click(post, "Accept")
    return post


def strangers(count, name="Rival"):
    return [Player(number, f"{name} {number}") for number in range(1, count + 1)]


async def rating(person):
    shown = await person.slash("stats", game="wordle")
    found = re.search(r"Duel rating \*\*([\d,]+)", shown.text)
    return int(found[1].replace(",", "")) if found else None


async def press(person, message, label, nth=0):
    """One of several buttons with the same label."""
    parts = walk(message.stored.components)
    ids = [part["custom_id"] for part in parts if part.get("label") == label]
    shown = ResponseMessage(person.world.env, message.stored)
    return person._answer(await person.actor.click(shown, custom_id=ids[nth]), message)


def count(message, label):
    return sum(part.get("label") == label for part in walk(message.stored.components))


class TestEvidence:
    async def test_throwaway_words_for_eight_days_are_named_with_how_rare_it_is(
        self, world, ann, bob, mod
    ):
        await told_the_dailies(world, ann)
        await practise(world, bob, ["xxxxx", "vogue"])
        board = await mod.slash("mod leaderboard")
        above, section = board.text.split("### To look at\n")
        assert above.endswith("**Bob** · cheated in 1\n")
        assert section.splitlines()[1:] == [
            "**Ann**",
            CLAIM,
            "-# Luck does that less than once in 1,000,000,000 tries.",
        ]

    async def test_nothing_follows_and_only_moderators_see_it(self, world, ann, mod):
        await told_the_dailies(world, ann)
        board = await mod.slash("mod leaderboard")
        assert board.private
        assert "🥇 Ann · 32 points" in await ann.slash("leaderboard")
        for command in ("leaderboard", "stats", "wordle daily"):
            assert not re.search("possible|Luck|look at", (await ann.slash(command)).text)
        assert world.sql("SELECT * FROM mod_log") == world.sql("SELECT * FROM exclusions") == []
        world.env.backend.remove_member_role(world.server.id, mod.id, world.server.roles["Mo"].id)
        assert (await mod.click(board, "Look")).text == "That needs the Manage Messages permission."

    async def test_one_stroke_of_luck_seeds_and_declared_help_are_no_evidence(
        self, world, ann, mod
    ):
        await practise(world, ann, ["vogue"])
        await practise(world, ann, [None], times=4, seed=0)
        await practise(world, ann, ["xxxxx", "vogue"], times=4)
        assert NOBODY in await mod.slash("mod leaderboard")

    async def test_an_honest_record_hides_nothing_that_starts_later(self, world, ann, mod):
        await practise(world, ann, ["crane", "louse", "rogue", "vogue"], times=40)
        assert NOBODY in await mod.slash("mod leaderboard")
        await practise(world, ann, [*THROWAWAYS, "vogue"], times=3)
        claim = "Won 3 of 3 Wordle practice games with 100 or more words still possible."
        assert claim in await mod.slash("mod leaderboard")

    async def test_it_goes_with_the_voided_games_and_returns_with_them(self, world, ann, mod):
        await told_the_dailies(world, ann, days=3)
        await mod.slash("mod void", game=1)
        await mod.slash("mod void", game=2)
        assert NOBODY in await mod.slash("mod leaderboard")
        await mod.slash("mod void", game=1, undo=True)
        await mod.slash("mod void", game=2, undo=True)
        assert "Won 3 of 3 Wordle dailies" in await mod.slash("mod leaderboard")

    async def test_a_rating_built_on_rivals_who_play_nothing_else_is_named(self, world, ann, mod):
        rivals = strangers(3)
        await duels(world, ann, rivals * 2)
        assert (
            "**Ann**\n6 of their 6 rated Wordle duel wins were against 3 rivals who have played "
            "next to nothing else here."
        ) in await mod.slash("mod leaderboard")
        for rival in rivals[:2]:
            await practise(world, rival, [*misses("vogue", 6)], times=2)
        assert "against 3 rivals" in await mod.slash("mod leaderboard")
        for rival in rivals[:2]:
            await practise(world, rival, [*misses("vogue", 6)])
        assert NOBODY in await mod.slash("mod leaderboard")

    async def test_only_the_words_that_a_daily_avoids_are_counted_off(self, world, admin):
        """Cinco draws on the 12 of these 30 words with no repeated letter, and avoids 6."""
        plain = builtin.words(builtin.ANSWERS)
        distinct = [word for word in plain if len(set(word)) == 5][:12]
        doubled = [word for word in plain if len(set(word)) < 5][:18]
        await admin.slash("admin words", file=("a.txt", "\n".join(distinct + doubled).encode()))
        world.sql("DELETE FROM puzzles")  # an upload fixes today's words from the old list

        def job(db):
            for day, word in enumerate(distinct[:9], start=1):
                puzzle = Puzzle(word, places.get(db, world.server.id).word_list)
                places.add_puzzle(db, world.server.id, "cinco", day, puzzle, late=False)
            caller = world.caller(1, "Ann")
            guessing.give_up(db, caller, dailies.start(db, caller, "cinco").id)
            steps = evidence.load(db, evidence.next_batch(db, world.server.id))
            next(steps)
            with pytest.raises(StopIteration) as done:
                next(steps)
            found.extend(done.value.value)

        found = []
        await world.write(job)
        assert [game.ruled_out for game in found] == [frozenset(distinct[3:9])]


class TestFirstRelease:
    @pytest.fixture
    async def db(self, tmp_path):
        """Player 1 won each of their three dailies after two throwaway words."""
        path = tmp_path / "cinco.db"
        shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-1.db", path)
        with closing(sqlite3.connect(path)) as old, old:
            for turn, word in enumerate(("vivid", "fuzzy"), start=1):
                statement = "UPDATE moves SET word = ? WHERE game_id IN (1, 3, 5) AND turn = ?"
                old.execute(statement, (word, turn))
        async with open_database(path) as db:
            yield db

    async def test_its_games_are_weighed_unasked(self, world):
        await world.skip(minutes=1)
        weighed = world.sql("SELECT id FROM games WHERE evidence IS NOT NULL")
        assert weighed == [(number,) for number in range(1, 9)]
        assert world.sql("SELECT player_id, games FROM suspects") == [(1, 3)]

    async def test_its_results_keep_their_scores(self, world):
        """Player 2 used the cheat code in a third daily."""
        query = """SELECT player_id, played, wins, points, forfeits FROM tallies
            WHERE period = 'all' AND kind = 'daily'"""
        assert world.sql(query) == [(1, 3, 3, 12, 0), (2, 2, 2, 10, 0)]
        caller = world.caller(9, "Mo")._replace(place_id=100)
        await world.write(lambda db: sanctions.void(db, caller, 4, None, undo=False))
        await world.write(lambda db: sanctions.void(db, caller, 4, None, undo=True))
        assert world.sql(query) == [(1, 3, 3, 12, 0), (2, 2, 2, 10, 0)]


class TestForfeits:
    @pytest.mark.parametrize("way_out", ["loss", "cheat code", "hint"])
    async def test_help_scores_as_a_loss_does(self, world, ann, way_out):
        await practise(world, ann, [*misses("vogue", 2), "vogue"], times=5)
        await practise(world, ann, misses("vogue", 5))
        if way_out == "hint":
            assert "counts as a loss in your ranked average" in await ann.slash("hint")
        await ann.guess({"loss": "crane", "cheat code": "xxxxx", "hint": "vogue"}[way_out])
        if way_out == "cheat code":
            await ann.guess("vogue")
        board = await ann.slash("leaderboard", board="practice", game="wordle")
        assert "**Ann** · 3.67 avg\n-# 83% of 6 won" in board
        stats = await ann.stats()
        assert (stats.played, stats.ranked, stats.win_rate) == (6, 6, "83%")

    async def test_a_cheated_daily_is_in_the_win_rate_and_shows_as_what_it_is(self, world, ann):
        await ann.slash("wordle daily")
        await ann.win(2)
        await world.skip(days=1)
        await ann.slash("wordle daily")
        assert "ranks as a loss" in await ann.guess("xxxxx", ann.secret)
        assert "5 points\n-# 50% of 2 won" in await ann.slash("leaderboard", board="daily")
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
        assert "Ann · 6.00 avg (1/5 games)" in await bob.slash("leaderboard")

    async def test_a_seeded_game_had_nothing_to_lose(self, world, ann):
        await practise(world, ann, ["abaft", "vogue"])
        await practise(world, ann, ["xxxxx", None], seed=0)
        assert "Ann · 2.00 avg" in await ann.slash("leaderboard")

    async def test_voiding_one_and_undoing_that_move_the_average(self, world, ann, mod):
        await practise(world, ann, ["vogue"])
        await practise(world, ann, ["xxxxx", "vogue"])
        voided = await mod.slash("mod void", game=2)
        assert "Ann · 1.00 avg" in await ann.slash("leaderboard")
        await mod.click(voided, "Undo")
        assert "Ann · 4.00 avg" in await ann.slash("leaderboard")

    async def test_the_hint_command_warns_of_it(self, world):
        (hint,) = [c for c in world.env.backend.commands[None].values() if c["name"] == "hint"]
        assert "counts as a loss" in hint["description"]


class TestDuels:
    @pytest.mark.parametrize("their_words", [(), ("xxxxx",)])
    async def test_walkovers_gain_nothing(self, world, ann, their_words):
        await duels(world, ann, strangers(3) * 3, their_words)
        assert await rating(ann) is None
        assert "Ann" not in await ann.slash("leaderboard")

    async def test_a_walkover_costs_the_absent_player(self, ann, bob):
        post = await posted_duel(ann, bob)
        await bob.guess("xxxxx")
        assert "A walkover: only the loser's rating moves" in post
        assert await rating(bob) == 895

    async def test_voiding_the_cheat_warns_first_and_the_post_agrees(self, world, ann, bob, mod):
        post = await posted_duel(ann, bob)
        await bob.guess("abaft", "xxxxx")
        question = await mod.slash("mod void", game=bob.game_id, reason="> a *b* \\ <@1> #c")
        assert re.findall("^- (.*)", question.text, re.MULTILINE) == [
            "Ann's rating goes down by about 105.",
            "Bob's rating goes up by about 105.",
            "The whole duel stops counting, so its winner loses the win.",
        ]
        assert (await rating(ann), await rating(bob)) == (1105, 895)
        assert "🏆 **Ann** wins" in post

        done = await mod.click(question, "Yes, void it")
        assert (await rating(ann), await rating(bob)) == (None, None)
        assert "this duel has no winner" in post
        assert "🏆" not in post
        assert world.sql("SELECT reason FROM mod_log") == [("> a *b* \\ <@1> #c",)]

        await mod.click(done, "Undo")
        assert (await rating(ann), await rating(bob)) == (1105, 895)
        assert "🏆 **Ann** wins" in post

    async def test_a_voided_winner_is_not_shown_as_winning(self, ann, bob, mod):
        post = await posted_duel(ann, bob)
        await ann.win(1)
        await bob.win(2)
        await mod.click(await mod.slash("mod void", game=ann.game_id), "Yes, void it")
        assert "🏆" not in post
        assert "🚫 void" in post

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
        assert await rating(ann) is None
        question = await mod.click(await mod.slash("mod player", player=bob), "Void")
        assert "rating goes" not in question

    async def test_look_leads_from_a_farmed_rating_to_its_duels_and_their_rivals(
        self, world, ann, mod
    ):
        await duels(world, ann, strangers(3))
        listing = await mod.click(await mod.slash("mod leaderboard"), "Look")
        assert listing.text.count("**Wordle duel**") == count(listing, "Void") == 3
        assert re.findall(r"Rival (\d)", listing.text) == ["3", "2", "1"]


async def test_a_co_ops_cheater_is_blamed_and_not_its_starter(world, ann, bob, mod):
    await ann.slash("wordle together")
    await bob.guess_by_button(world.posts()[-1], "xxxxx")
    await ann.guess("vogue")
    board = await mod.slash("mod leaderboard")
    assert "**Bob** · cheated in 1" in board
    assert "Ann" not in board
    assert "Bob used the cheat code" in await mod.slash("mod player", player=ann)
    content = (await mod.slash("mod export")).file.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(content))
    assert (row["name"], row["cheated"], row["cheated_by"]) == ("Ann", "no", f"<@{bob.id}>")
    for person, cheated in ((ann, False), (bob, True)):
        (place,) = json.loads((await person.slash("mydata export")).file)["places"]
        assert [game["cheated"] for game in place["games"]] == [cheated]
    assert "Bob used the cheat code" in await mod.pick(board, "Bob")


class TestTools:
    async def test_buttons_lead_to_a_void_that_does_what_it_said(self, world, ann, mod):
        await told_the_dailies(world, ann)
        listing = await mod.click(await mod.slash("mod leaderboard"), "Look")
        assert CLAIM in listing
        assert listing.text.count("took 20 s") == count(listing, "Void") == 5
        question = await press(mod, listing, "Void", 2)
        after = 10 - int(re.search(r"daily #(\d+)", question.text)[1])
        assert re.findall("^- (.*)", question.text, re.MULTILINE) == [
            "Ann loses 4 points.",
            f"Their streak goes from 8 to {after}.",
            "It leaves their average and win rate.",
        ]
        assert world.sql("SELECT count(*) FROM games WHERE voided") == [(0,)]
        await mod.click(question, "Yes, void it")
        assert "28 points\n-# 100% of 7 won" in await ann.slash("leaderboard", board="daily")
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
        assert "Ann leaves every board and card, with 32 points this season." in question
        listing = await mod.click(question, "Cancel")
        assert world.sql("SELECT * FROM exclusions") == []
        await mod.click(await mod.click(listing, "Exclude"), "Yes, exclude")
        board = await mod.slash("mod leaderboard")
        assert "32 points" not in board
        assert NOBODY in board

        await mod.click(await mod.click(await mod.click(board, "Log"), "Undo"), "Yes, readmit")
        board = await mod.slash("mod leaderboard")
        assert "🥇 Ann · 32 points" in board
        assert CLAIM in board

    async def test_the_log_undoes_a_void_and_offers_only_what_stands(self, world, ann, mod):
        await told_the_dailies(world, ann, days=3)
        await mod.slash("mod void", game=2)
        question = await mod.click(await mod.slash("mod log"), "Undo")
        assert "Ann gets 4 points back, and the day counts for their streak." in question
        await mod.click(question, "Yes, restore it")
        assert "🥇 Ann · 12 points" in await ann.slash("leaderboard")
        assert (await ann.stats()).streak == 3
        await mod.slash("mod void", game=2)
        assert count(await mod.slash("mod log"), "Undo") == 1

    async def test_the_way_back_from_a_void_is_the_list_it_came_from(self, world, ann, mod):
        await told_the_dailies(world, ann)
        listing = await mod.click(await mod.slash("mod player", player=ann), "Next")
        before = listing.text
        assert (await mod.click(await press(mod, listing, "Void"), "Cancel")).text == before

    async def test_closing_another_players_challenge_is_logged(self, world, ann, mod):
        for closer in (ann, mod):
            await ann.slash("challenge", word="vogue", game="wordle")
            await closer.click(await closer.click(world.posts()[-1], "Close"), "Yes, close it")
        assert (await mod.slash("mod log")).text.splitlines()[1::2] == [
            f"<@{mod.id}> closed a Wordle game that <@{ann.id}> had opened"
        ]

    async def test_starting_a_season_can_be_cancelled(self, world, ann, mod, admin):
        await told_the_dailies(world, ann, days=1)
        answer = await admin.click(await admin.slash("admin season"), "Cancel")
        assert (answer.text, answer.buttons) == ("Nothing has changed. The season goes on.", {})
        assert "season 1\n🥇 Ann · 4 points" in await ann.slash("leaderboard")
        assert "Nothing has been changed yet." in await mod.slash("mod log")


@pytest.mark.parametrize("letter", ["*", "𝕎", "ש"])
async def test_crowded_screens_stay_inside_discords_limits(world, mod, letter):
    crowd = [Player(10**18 + number, f"{number}{letter * 31}") for number in range(8)]
    await told_the_dailies(world, *crowd, days=4)
    for who in crowd:
        await practise(world, who, ["xxxxx", "vogue"])
        await practise(world, who, [*THROWAWAYS, "vogue"], times=4)

    def job(db):
        for game_id in range(1, 10):
            sanctions.void(db, world.caller(mod.id, "Mo"), game_id, letter * 150, undo=False)

    await world.write(job)
    board = await mod.slash("mod leaderboard")
    assert count(board, "Look") == 5
    assert "3 more" in board
    log = await mod.slash("mod log")
    assert count(log, "Undo") == 8
    listing = await press(mod, await mod.slash("mod leaderboard"), "Look")
    for screen in (board, log, listing):
        assert len(screen.text) <= 4000
        assert len(list(walk(screen.stored.components))) <= 40
