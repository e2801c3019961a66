"""Tests that requests which arrive together end sensibly, whichever comes first."""

import asyncio
from itertools import count

import pytest

from bot.cogs.challenges import service as challenges
from bot.cogs.coops import service as coops
from bot.cogs.duels import storage as duels_storage
from bot.cogs.duels.service import invitations
from bot.core.service import Caller, Player, guessing
from bot.core.service.calendar import DAY
from bot.core.service.contests import lifecycle
from bot.core.service.games import active_game
from bot.core.service.games.boards import Board
from bot.core.storage import contests, games, posts
from bot.errors import Refusal
from tests.helpers.service_server import run_due_step

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")

PLACE, CHANNEL, NOON = 100, 200, 1_768_046_400
ANN, BOB, CAT = 1, 2, 3
MISSES = ["abaft", "abbes", "abbey", "abeam", "abets", "ables", "abuts", "aches", "acids", "crane"]
_interaction_ids = count(1)


@pytest.fixture(params=[1, -1], ids=["forwards", "backwards"])
def race(request, db):
    """Run (service, *arguments) calls at once. A refusal is returned as that call's result."""

    async def attempt(call):
        try:
            return await db.write(*call)
        except Refusal as refusal:
            return refusal

    async def run(*calls):
        return (await asyncio.gather(*map(attempt, calls[:: request.param])))[:: request.param]

    return run


def by(player_id, now=NOON):
    return Caller(player_id, f"P{player_id}", PLACE, CHANNEL, now, next(_interaction_ids))


def how_many(kind, results):
    return sum(isinstance(result, kind) for result in results)


async def new_coop(db, mode):
    contest_id = await db.write(coops.start, by(ANN), mode)
    (game,) = await db.read(games.of_contest, contest_id)
    return game.id


async def new_challenge(db):
    return await db.write(challenges.set_word, by(ANN), "wordle", "vogue")


async def invitation(db, host=ANN):
    return await db.write(invitations.invite, by(host), "wordle", Player(BOB, "P2"))


async def new_duel(db):
    contest_id = await invitation(db)
    await db.write(invitations.accept, by(BOB), contest_id)
    return contest_id


async def rated_duels(db):
    return [
        (await db.read(duels_storage.get_rating, PLACE, "wordle", p)).played for p in (ANN, BOB)
    ]


async def test_coop_guesses_get_consecutive_turns(db, race):
    game = await new_coop(db, "cinco")
    for player in range(1, 11):  # as the router does when they press Guess, which keeps their name
        await db.write(active_game.record_touch, by(player), game)
    boards = await race(*[(guessing.guess, by(p), word, game) for p, word in enumerate(MISSES, 1)])
    assert sorted(len(board.turns) for board in boards) == list(range(1, 11))
    assert [board.turns[-1].word for board in boards] == MISSES
    assert [board.credits[-1] for board in boards] == [f"P{p}" for p in range(1, 11)]


async def test_nobody_gets_a_turn_past_the_last(db, race):
    game = await new_coop(db, "wordle")
    boards = await race(*[(guessing.guess, by(p), word, game) for p, word in enumerate(MISSES, 1)])
    row = await db.read(games.get, game)
    assert (len(row.guesses), row.outcome) == (6, "lost")
    assert sum("wasn't played" in str(board.notice) for board in boards) == 4


@pytest.mark.parametrize("word", ["crane", "vogue", "xxxxx"])
async def test_the_same_word_from_two_players_is_one_turn(db, race, word):
    game = await new_coop(db, "wordle")
    boards = await race(
        (guessing.guess, by(BOB), word, game), (guessing.guess, by(CAT), word, game)
    )
    assert (await db.read(games.get, game)).guesses == (word,)
    assert sum(board.notice is None for board in boards) == 1


async def test_a_coop_is_either_won_or_ended(db, race):
    game = await new_coop(db, "wordle")
    await race((guessing.guess, by(BOB), "vogue", game), (guessing.give_up, by(ANN), game))
    row = await db.read(games.get, game)
    assert (row.outcome, row.guesses) in [("won", ("vogue",)), ("gave up", ())]


async def test_two_starters_share_one_coop(db, race):
    opened = await race((coops.start, by(ANN), "cinco"), (coops.start, by(BOB), "wordle"))
    assert (how_many(int, opened), how_many(Board, opened)) == (1, 1)
    contest_id, board = sorted(opened, key=lambda result: isinstance(result, Board))
    assert board.contest.id == contest_id


async def test_a_double_click_on_play_is_one_attempt(db, race):
    contest = await new_challenge(db)
    await race((lifecycle.join, by(BOB), contest), (lifecycle.join, by(BOB), contest))
    assert len(await db.read(games.of_contest, contest)) == 1


async def test_nobody_is_left_playing_a_challenge_whose_word_is_out(db, race):
    contest = await new_challenge(db)
    await race((lifecycle.join, by(BOB), contest), (challenges.close, by(ANN), contest))
    assert not await db.read(games.under_way, PLACE, BOB)


async def test_a_challenge_closes_on_the_second_without_the_scheduler(db):
    contest = await new_challenge(db)
    await db.write(lifecycle.join, by(BOB, NOON + DAY - 1), contest)
    with pytest.raises(Refusal, match="is over"):
        await db.write(lifecycle.join, by(CAT, NOON + DAY), contest)
    board = await db.write(guessing.guess, by(BOB, NOON + DAY), "vogue")
    assert (board.outcome, board.turns) == ("timed out", ())


async def test_crossed_invitations_make_one_duel(race):
    results = await race(
        (invitations.invite, by(ANN), "wordle", Player(BOB, "P2")),
        (invitations.invite, by(BOB), "wordle", Player(ANN, "P1")),
    )
    assert how_many(int, results) == 1


async def test_a_double_click_on_accept_begins_one_duel(db, race):
    contest = await invitation(db)
    first, second = await race(*[(invitations.accept, by(BOB), contest) for _ in range(2)])
    assert first.id == second.id
    assert len(await db.read(posts.notices, contest)) == 1
    assert len(await db.read(games.of_contest, contest)) == 2


async def test_a_duel_is_either_accepted_or_withdrawn(db, race):
    contest = await invitation(db)
    results = await race(
        (invitations.accept, by(BOB), contest), (invitations.decline, by(ANN), contest)
    )
    state = (await db.read(contests.get, contest)).state
    assert how_many(Refusal, results) == 1
    assert (state, len(await db.read(games.of_contest, contest))) in [("open", 2), ("withdrawn", 0)]


async def test_only_one_of_two_invitations_can_be_accepted(db, race):
    offers = [await invitation(db, host) for host in (ANN, CAT)]
    results = await race(*[(invitations.accept, by(BOB), offer) for offer in offers])
    assert how_many(Refusal, results) == 1


async def test_finishing_together_is_one_rated_draw(db, race):
    contest = await new_duel(db)
    await race((guessing.guess, by(ANN), "vogue"), (guessing.guess, by(BOB), "vogue"))
    closed = await db.read(contests.get, contest)
    assert (closed.state, closed.winner_id) == ("closed", None)
    assert await rated_duels(db) == [1, 1]


async def test_when_both_cheat_only_the_first_forfeits(db, race):
    contest = await new_duel(db)
    for player in (ANN, BOB):  # or it would be a walkover
        await db.write(guessing.guess, by(player), "abaft")
    await race((guessing.guess, by(ANN), "xxxxx"), (guessing.guess, by(BOB), "xxxxx"))
    (honest,) = [row for row in await db.read(games.of_contest, contest) if not row.cheated]
    assert (await db.read(contests.get, contest)).winner_id == honest.player_id
    assert await rated_duels(db) == [1, 1]


async def test_a_late_guess_and_the_scheduler_close_a_duel_once(db, race):
    contest = await new_duel(db)
    await db.write(guessing.guess, by(ANN), "vogue")
    await db.write(guessing.guess, by(BOB), "abaft")  # or it would be a walkover
    deadline = NOON + invitations.DUEL_TIME
    await race((guessing.guess, by(BOB, deadline), "vogue"), (run_due_step, deadline))
    assert (await db.read(contests.get, contest)).winner_id == ANN
    assert await rated_duels(db) == [1, 1]


async def test_both_pressing_rematch_makes_one_duel(db, race):
    contest = await new_duel(db)
    await db.write(guessing.guess, by(ANN), "xxxxx")
    await race((invitations.rematch, by(ANN), contest), (invitations.rematch, by(BOB), contest))
    assert [live.kind for live in await db.read(contests.live, PLACE)] == ["duel"]
