"""Duel ratings, their limits, and their replay in steps after a void."""

import re
from random import Random

import pytest

from bot.cogs.duels.codes import REPLAY_RATINGS
from bot.cogs.duels.service import ratings
from bot.cogs.moderation.service import sanctions
from bot.cogs.privacy.service import deleting
from bot.core.service import Player
from bot.core.storage import jobs
from bot.core.storage.jobs import Job
from tests.helpers.cheating import duels, posted_duel, shown_rating, strangers
from tests.helpers.duels import beat, rating
from tests.helpers.service_server import PLACE

ANN, BOB = 1, 2


class TestReplaying:
    @pytest.fixture(autouse=True)
    def short_steps(self, monkeypatch):
        monkeypatch.setattr(ratings, "_BATCH_SIZE", 4)
        monkeypatch.setattr(deleting, "_BATCH_SIZE", 4)

    @pytest.fixture
    def wins(self, server):
        chance = Random(1)
        return [server.duel(*chance.sample(range(1, 6), 2)) for _ in range(24)]

    def table(self, server):
        rulings = server.sql("SELECT ruling FROM contests ORDER BY id")
        return server.sql("SELECT * FROM ratings ORDER BY player_id"), rulings

    def at_once(self, server):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(ratings, "_BATCH_SIZE", 10_000)
            assert ratings.replay_step(server.db, Job(REPLAY_RATINGS, PLACE), server.now) is None
        return self.table(server)

    def test_voiding_and_restoring_a_duel_leaves_them_as_they_were(self, server, wins):
        before = self.table(server)
        sanctions.void(server.db, server.caller(), wins[0], None, undo=False)
        assert server.catch_up() > 5
        assert self.table(server) != before
        sanctions.void(server.db, server.caller(), wins[0], None, undo=True)
        server.catch_up()
        assert self.table(server) == before

    @pytest.mark.parametrize("event", ["duel", "restart", "void", "exclusion"])
    def test_a_replay_survives_what_happens_midway(self, server, wins, event):
        sanctions.void(server.db, server.caller(), wins[3], None, undo=False)
        server.step(), server.step()
        assert jobs.find(server.db, REPLAY_RATINGS, PLACE)
        match event:
            case "duel":
                server.duel(ANN, 9)
            case "restart":
                server.restart()
            case "void":
                sanctions.void(server.db, server.caller(), wins[1], None, undo=False)
            case "exclusion":
                sanctions.exclude(server.db, server.caller(), Player(BOB, "Bob"), None, undo=False)
        server.catch_up()
        in_steps = self.table(server)
        assert (None,) not in in_steps[1]
        assert in_steps == self.at_once(server)

    def test_a_duellist_deletes_their_data_during_a_replay(self, server, wins):
        sanctions.void(server.db, server.caller(), wins[3], None, undo=False)
        deleting.begin(server.db, server.caller(ANN))
        server.catch_up()
        assert not server.sql("SELECT * FROM ratings WHERE player_id = ?", ANN)
        assert self.table(server) == self.at_once(server)

    def test_a_void_costs_the_same_however_many_duels_there_are(self, server, wins):
        def void(game_id):
            return server.work(sanctions.void, server.caller(), game_id, None, undo=False)

        early = void(wins[-1])
        server.catch_up()
        for rival in range(10, 80):
            last = server.duel(ANN, rival)
        assert void(last) <= 1.3 * early


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_the_duel_board_ranks_by_rating(ann, bob, cat):
    await beat(ann, bob)
    await beat(bob, cat)
    await beat(ann, cat)
    board = await cat.slash("leaderboard", board="duel")
    assert re.findall(r"\*\*(Ann|Bob|Cat)\*\*", board.text) == ["Ann", "Bob", "Cat"]
    assert "won 1 of 2" in await bob.slash("stats")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_pair_is_rated_three_times_in_thirty_days(world, ann, bob):
    for pair in [(ann, bob), (bob, ann), (ann, bob)]:
        assert "Ratings" not in await beat(*pair)
    earned = await rating(ann)
    assert "Ratings don't change: only 3 duels" in await beat(ann, bob)
    assert await rating(ann) == earned
    await world.skip(days=31)
    assert "Ratings" not in await beat(ann, bob)


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_waiting_does_not_let_one_friend_be_farmed(world, ann, bob):
    for _ in range(3):
        await beat(ann, bob)
    await world.skip(days=31)
    assert "Ratings don't change: the winner has beaten this opponent too often" in await beat(
        ann, bob
    )
    assert "Ratings" not in await beat(bob, ann)


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_friend_cannot_reset_the_pair_limit_by_deleting_their_data(ann, bob):
    for _ in range(3):
        await beat(ann, bob)
    await bob.delete_data()
    earned = await rating(ann)
    await beat(ann, bob)
    assert await rating(ann) == earned


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_voiding_either_game_takes_the_duel_out_of_the_ratings(ann, bob, mod):
    post = await beat(ann, bob)
    earned = await rating(ann)
    for game in (ann.game_id, bob.game_id):
        question = await mod.slash("mod void", game=game)
        assert await rating(ann) == earned
        await mod.click(question, "Yes, void it")
        assert (await rating(ann), await rating(bob)) == (None, None)
        assert "Ratings don't change: a moderator" in post
        await mod.slash("mod void", game=game, undo=True)
        assert await rating(ann) == earned


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_excluding_a_player_gives_back_what_they_took(ann, bob, mod):
    await beat(ann, bob)
    await mod.slash("mod exclude", player=ann)
    assert "Ratings don't change: a moderator" in await beat(ann, bob)
    assert await rating(bob) is None
    await mod.slash("mod exclude", player=ann, undo=True)
    assert "won 0 of 2" in await bob.slash("stats")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_an_excluded_players_duels_stay_unrated_when_they_delete_their_data(ann, bob, mod):
    await beat(ann, bob)
    await mod.slash("mod exclude", player=bob)
    await bob.delete_data()
    assert await rating(ann) is None


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_winner_who_deletes_their_data_starts_afresh_under_the_same_limit(world, ann, bob):
    for _ in range(3):
        await beat(ann, bob)
    await ann.delete_data()
    await world.skip(days=31)
    for _ in range(3):
        await beat(ann, bob)
    await world.skip(days=31)
    assert "beaten this opponent too often" in await beat(ann, bob)
    assert world.sql("SELECT played, rivals FROM ratings WHERE player_id = ?", ann.id) == [(3, 1)]


@pytest.mark.usefixtures("the_word_is_vogue")
class TestWalkovers:
    @pytest.mark.parametrize("their_words", [(), ("xxxxx",)])
    async def test_walkovers_gain_nothing(self, world, ann, their_words):
        await duels(world, ann, strangers(3) * 3, their_words)
        assert await shown_rating(ann) is None
        assert "Ann" not in await ann.slash("leaderboard")

    async def test_a_walkover_costs_the_absent_player(self, ann, bob):
        post = await posted_duel(ann, bob)
        await bob.guess("xxxxx")
        assert "The loser made no guess, so only their rating changes" in post
        assert await shown_rating(bob) == 895


async def test_a_duels_board_keeps_the_rating_that_it_gave(world, ann, bob):
    posts = [await beat(ann, bob), await beat(bob, ann), await beat(bob, ann)]
    total = 1000
    for post in posts:
        board = await ann.click(post, "My board")
        shown, change = re.search(r"rating: \*\*([\d,]+)\*\* \((.+)\)", board.text).groups()
        total += int(change)
        assert int(shown.replace(",", "")) == total
    assert await rating(ann) == total
