"""The evidence of cheating that moderators are shown."""

import json
import re

import pytest

from bot.cogs.moderation.service import evidence, sanctions
from bot.cogs.play import storage as play_storage
from bot.cogs.play.service import dailies
from bot.core.service import Player, guessing
from bot.core.storage import places
from bot.core.storage.places import Puzzle
from bot.words import builtin
from tests.harness import misses, walk
from tests.helpers.cheating import (
    CLAIM,
    NOBODY,
    THROWAWAYS,
    count,
    duels,
    practise,
    press,
    strangers,
    told_the_dailies,
    win,
)


@pytest.mark.usefixtures("the_word_is_vogue")
class TestEvidence:
    async def test_throwaway_words_for_eight_days_are_named_with_how_rare_it_is(
        self, world, ann, bob, mod
    ):
        await told_the_dailies(world, ann)
        await practise(world, bob, ["xxxxx", "vogue"])
        board = await mod.slash("mod leaderboard")
        assert board.lines[0] == "### To look at"
        assert board.lines[1:3] == ["**Ann**", CLAIM]
        assert "🥇" not in board
        assert (await mod.click(board, "Look")).lines[1:3] == [
            CLAIM,
            "-# Each time, they won while 100 or more words were still possible. "
            "Luck does that less than once in 1,000,000,000 tries.",
        ]

    async def test_ordinary_wins_among_the_lucky_ones_do_not_read_as_losses(self, world, ann, mod):
        for words in [[*THROWAWAYS, "vogue"]] * 2 + [["rogue", "vague", "vogue"]]:
            await practise(world, ann, words)
        await practise(world, ann, [*THROWAWAYS, "vogue"], times=3)
        board = await mod.slash("mod leaderboard")
        assert "Very lucky in 5 of 6 Wordle practice games." in board
        assert "Won 5" not in board

    async def test_moderators_are_told_that_the_player_can_see_it(self, world, ann, mod):
        await told_the_dailies(world, ann)
        board = await mod.slash("mod leaderboard")
        assert "A player can see that they are listed here, in </mydata export>." in board
        (place,) = json.loads((await ann.slash("mydata export")).file)["places"]
        assert len(place["unlikely_runs"]) == 1

    async def test_nothing_follows_and_no_players_screen_shows_it(self, world, ann, mod):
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
        claim = "Very lucky in 3 of 3 Wordle practice games."
        assert claim in await mod.slash("mod leaderboard")

    async def test_it_goes_with_the_voided_games_and_returns_with_them(self, world, ann, mod):
        await told_the_dailies(world, ann, days=3)
        await mod.slash("mod void", game=1)
        await mod.slash("mod void", game=2)
        assert NOBODY in await mod.slash("mod leaderboard")
        await mod.slash("mod void", game=1, undo=True)
        await mod.slash("mod void", game=2, undo=True)
        assert "Very lucky in 3 of 3 Wordle dailies" in await mod.slash("mod leaderboard")

    async def test_a_rating_built_on_rivals_who_play_nothing_else_is_named(self, world, ann, mod):
        rivals = strangers(3)
        await duels(world, ann, rivals * 2)
        assert (
            "**Ann**\n6 of their last 6 ranked Wordle duel wins were against 3 opponents who have "
            "hardly played anything else here."
        ) in await mod.slash("mod leaderboard")
        for rival in rivals[:2]:
            await practise(world, rival, [*misses("vogue", 6)], times=2)
        assert "against 3 opponents" in await mod.slash("mod leaderboard")
        for rival in rivals[:2]:
            await practise(world, rival, [*misses("vogue", 6)])
        assert NOBODY in await mod.slash("mod leaderboard")

    async def test_only_the_words_that_a_daily_avoids_are_counted_off(
        self, world, admin, monkeypatch
    ):
        """Cinco draws on the 12 of these 30 words with no repeated letter, and avoids 6."""
        monkeypatch.setattr("bot.core.service.games.vocabulary.FEWEST_RANKED_ANSWERS", 1)
        plain = builtin.words(builtin.ANSWERS)
        distinct = [word for word in plain if len(set(word)) == 5][:12]
        doubled = [word for word in plain if len(set(word)) < 5][:18]
        await admin.upload_words(("a.txt", "\n".join(distinct + doubled).encode()))
        world.sql("DELETE FROM puzzles")  # an upload fixes today's words from the old list

        def job(db):
            for day, word in enumerate(distinct[:9], start=1):
                puzzle = Puzzle(word, places.get(db, world.server.id).word_list)
                play_storage.add_puzzle(
                    db, world.server.id, "cinco", day, puzzle, late=False, spoiled=False
                )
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


@pytest.mark.usefixtures("the_word_is_vogue")
class TestDuels:
    async def test_look_leads_from_a_farmed_rating_to_its_duels_and_their_rivals(
        self, world, ann, mod
    ):
        await duels(world, ann, strangers(3))
        listing = await mod.click(await mod.slash("mod leaderboard"), "Look")
        assert listing.text.count("-# Wordle duel · against") == count(listing, "Void") == 3
        assert re.findall(r"Rival (\d)", listing.text) == ["3", "2", "1"]
        assert listing.lines[1].startswith(
            "3 of their last 3 ranked Wordle duel wins were against 3"
        )
        assert "duel wins" not in await mod.slash("mod player", player=mod)

    async def test_older_wins_hide_no_farming(self, world, ann, mod, monkeypatch):
        monkeypatch.setattr("bot.cogs.moderation.service.evidence._RECENT_WINS", 2)
        await duels(world, ann, strangers(5))
        assert "2 of their last 2 ranked" in await mod.slash("mod player", player=ann)

    async def test_excluding_its_owner_is_not_put_down_to_luck(self, world, ann, mod):
        await duels(world, ann, strangers(3))
        await mod.slash("mod exclude", player=ann)
        assert "1 player is excluded." in await mod.slash("mod leaderboard")


@pytest.mark.usefixtures("the_word_is_vogue")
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
    assert count(board, "Look") == 2
    assert "Next" in board.buttons
    log = await mod.slash("mod log")
    assert count(log, "Undo") == 4
    listing = await press(mod, await mod.slash("mod leaderboard"), "Look")
    for screen in (board, log, listing):
        assert len(screen.text) <= 4000
        assert len(list(walk(screen.stored.components))) <= 40


class TestLeaderboard:
    async def test_it_adds_cheats_and_exclusions(self, ann, bob, mod):
        empty = await mod.slash("mod leaderboard")
        assert empty.text.startswith(NOBODY)
        for command in ("wordle daily", "cinco start"):
            await ann.slash(command)
            await ann.guess("xxxxx", ann.secret)
        await mod.slash("mod exclude", player=bob)
        await win(mod, guesses=3)
        board = await mod.slash("mod leaderboard")
        assert "🥇 Mo · 4 points" in board
        assert "**Ann** · cheated in 2" in await mod.click(board, "Hints and the cheat code")
        assert "**Bob** · 🚫 excluded" in board

    async def test_repeated_first_guess_wins_are_shown_and_not_punished(self, world, ann, mod):
        await win(ann)
        await win(ann, "wordle start", seed=0)
        assert NOBODY in await mod.slash("mod leaderboard")
        await win(ann, "cinco daily")
        for _ in range(2):
            await world.skip(days=1)
            await win(ann)
            await win(ann, "cinco daily")
        claim = "Very lucky in 3 of 3 {} dailies."
        section = await mod.click(await mod.slash("mod leaderboard"), "Look")
        assert claim.format("Wordle") in section
        assert claim.format("Cinco") in section
        public = await ann.slash("leaderboard")
        assert "🥇 Ann · 45 points" in public
        assert "possible" not in public

    @pytest.mark.usefixtures("the_word_is_vogue")
    async def test_so_is_a_run_of_second_guess_wins(self, ann, mod):
        for _ in range(4):
            await win(ann, "wordle start", 2)
        claim = "Very lucky in 4 of 4 Wordle practice games."
        assert claim in await mod.slash("mod leaderboard")
