"""How interactions are answered when the bot is slow or a reply is lost."""

from bot.core.kit import reply
from tests.helpers.slow_replies import stall
from tests.standin import load
from tests.standin.process import query

CALLBACK = "/interactions/*"
(ANN,) = load.players(1)


async def test_a_guess_is_one_request_and_pings_nobody(world, ann):
    await ann.slash("wordle start")
    before = len(world.env.http_requests)
    await ann.guess("abaft")
    (request,) = world.env.http_requests[before:]
    assert request.json["data"]["allowed_mentions"] == {"parse": []}


async def test_a_lost_reply_loses_no_guess(world, ann):
    await ann.slash("wordle start")
    world.env.inject_error("POST", CALLBACK, status=404, code=10062)
    assert not (await ann.actor.slash(world.channel, "guess", word="abaft")).acknowledged
    assert "Guess 2 of 6" in await ann.slash("board")


async def test_a_slow_guess_is_deferred_privately(world, ann, monkeypatch):
    board = await ann.slash("wordle start")
    form = await ann.open_form(board)
    stall(world, monkeypatch)
    answer = await ann.guess("abaft")
    assert world.env.http_requests[-2].json == {"type": 5, "data": {"flags": 64}}
    assert answer.private
    assert "Guess 2 of 6" in answer
    await ann.submit(form, text="abbes")
    assert "Guess 3 of 6" in board


async def test_a_slow_public_guess_still_reaches_the_channel(world, ann, monkeypatch):
    await ann.slash("wordle start", public=True)
    stall(world, monkeypatch)
    await ann.guess("abaft")
    assert "Guess 2 of 6" in world.posts()[-1]


async def test_a_big_file_is_deferred_and_then_sent(stand_in, running, monkeypatch):
    monkeypatch.setattr(reply, "_QUICK_UPLOAD", 100)
    async with running():
        await stand_in.ask(ANN, "wordle start")
        export = await stand_in.ask(ANN, "mydata export")
    assert export.deferred_privately
    assert "everything I keep about you" in export.text


async def test_the_board_arrives_though_the_connection_is_reset(stand_in, running, host_folder):
    async with running():
        await stand_in.ask(ANN, "wordle start")
        stand_in.resets = 1
        assert load.is_board(await stand_in.ask(ANN, "guess", word=load.misses(ANN)[0]))
    assert not stand_in.resets
    assert len(query(host_folder, "SELECT * FROM moves")) == 1
