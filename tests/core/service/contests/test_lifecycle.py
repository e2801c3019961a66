"""How contests open and close.

They can be run by the clock alone, and other features hear when they close.
"""

import pytest

from bot.cogs.challenges import service as challenges
from bot.cogs.channel.codes import START_DAY
from bot.cogs.duels.service import invitations
from bot.cogs.moderation.service import sanctions
from bot.cogs.play.service import dailies
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.service import Player, guessing, listeners
from bot.core.service.contests import lifecycle
from bot.core.storage import games, jobs
from bot.core.storage.jobs import Job
from bot.core.storage.places import Puzzle

ANN, BOB, CAT = 1, 2, 3


async def test_a_job_creates_a_contest_and_another_closes_it(world, ann, monkeypatch):
    closed = []

    def create(db, job, now):
        nobody = lifecycle.nobody(job.place_id, world.channel.id, now)
        lifecycle.create(db, nobody, "challenge", "wordle", Puzzle("vogue", "answers"), 90)

    monkeypatch.setitem(JOB_HANDLERS, START_DAY, JobHandler(create, "hourly"))
    monkeypatch.setattr(listeners, "CONTEST_CLOSED", [lambda db, c, now: closed.append(c.state)])
    await world.write(lambda db: jobs.schedule(db, Job(START_DAY, world.server.id)))
    (post,) = world.posts()
    await ann.click(post, "Play")
    await ann.win(2)
    await world.skip(seconds=90)
    assert closed == ["closed"]
    assert "The word was **VOGUE**" in post


def test_each_listener_sees_the_game_as_the_one_before_left_it(server, monkeypatch):
    seen = []
    in_turn = [
        lambda db, game, change, now: games.update(db, game.id, hints=game.hints + 1),
        lambda db, game, change, now: seen.append(game.hints),
    ]
    monkeypatch.setattr(listeners, "GAME_CHANGED", in_turn)
    server.daily(ANN)
    assert seen == [1, 2]


def test_a_games_start_and_finish_are_kept_to_the_millisecond(server):
    def at(seconds):
        return server.caller(ANN)._replace(timestamp=server.now + seconds)

    game_id = dailies.start(server.db, at(0.123), "wordle").id
    guessing.guess(server.db, at(7.891), games.get(server.db, game_id).secret)
    game = games.get(server.db, game_id)
    assert (game.started_ms, game.finished_ms) == (
        server.now * 1000 + 123,
        server.now * 1000 + 7891,
    )


def test_duels_that_time_out_together_are_rated_as_a_replay_rates_them(server):
    # Bob's duel has the lower id but the later deadline.
    ids = {
        who: invitations.invite(server.db, server.caller(who), "wordle", Player(ANN, "Ann"))
        for who in (BOB, CAT)
    }
    for host in (CAT, BOB):
        server.now += 5
        board = invitations.accept(server.db, server.caller(ANN), ids[host])
        server.win(ANN, board.id)
    server.now += 3600
    server.catch_up()
    before = server.sql("SELECT * FROM ratings")
    assert len(before) == 2

    server.duel(8, 9)
    sanctions.exclude(server.db, server.caller(), Player(9, "Other"), None, undo=False)
    server.catch_up()
    assert server.sql("SELECT * FROM ratings") == before


def test_duels_that_end_out_of_order_are_rated_as_a_replay_rates_them(server):
    server.duel(ANN, BOB)
    server.now -= 13 * 3600  # interactions can be handled in another order than they were sent
    server.duel(CAT, ANN)
    server.catch_up()
    before = server.sql("SELECT * FROM ratings")
    server.duel(8, 9)
    sanctions.exclude(server.db, server.caller(), Player(9, "Other"), None, undo=False)
    server.catch_up()
    assert server.sql("SELECT * FROM ratings") == before


class TestACrowdedChallenge:
    @pytest.fixture
    def closed(self, server):
        contest_id = challenges.set_word(server.db, server.caller(ANN), "wordle", "vogue")
        for player_id in range(10, 110):
            lifecycle.join(server.db, server.caller(player_id), contest_id)
        challenges.close(server.db, server.caller(ANN), contest_id)

    def test_nobody_can_play_the_word_once_it_is_shown(self, server, closed):
        (game_id, player_id), *_ = server.sql(
            "SELECT id, player_id FROM games WHERE outcome IS NULL"
        )
        board = guessing.guess(server.db, server.caller(player_id), "vogue", game_id)
        assert (board.over, board.guess_count) == (True, 0)

    def test_everyone_is_stopped_alike(self, server, closed):
        server.catch_up()
        outcomes = server.sql("SELECT outcome, count(*) FROM games GROUP BY 1")
        assert outcomes == [("stopped", 100)]


def test_a_duel_that_ends_out_of_order_is_rated_at_once(server):
    server.duel(ANN, BOB)
    server.now -= 13 * 3600
    server.duel(CAT, ANN)
    assert server.sql("SELECT ruling FROM contests") == [("rated",), ("rated",)]
