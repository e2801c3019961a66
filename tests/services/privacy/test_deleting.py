"""A deletion finishes whatever happens between its steps, and leaves no name behind."""

import pytest

from bot.services.contests import coop, lifecycle
from bot.services.play import guessing
from bot.services.privacy import deleting
from bot.storage import games

ANN, BOB = 1, 2


@pytest.mark.parametrize("steps", range(4))
def test_joining_a_coop_while_its_starter_is_deleted_gives_the_shared_board(server, steps):
    contest_id = coop.start(server.db, server.caller(ANN), "wordle")
    deleting.begin(server.db, server.caller(ANN))
    for _ in range(steps):
        deleting.run_step(server.db, server.caller(ANN))
    board = lifecycle.join(server.db, server.caller(BOB), contest_id)
    assert [game.id for game in games.of_contest(server.db, contest_id)] == [board.id]


def test_joining_a_coop_again_between_steps_does_not_stop_the_deletion(server):
    contest_id = coop.start(server.db, server.caller(BOB), "cinco")
    board = lifecycle.join(server.db, server.caller(ANN), contest_id)
    guessing.guess(server.db, server.caller(ANN), "xxxxx", board.id)
    deleting.begin(server.db, server.caller(ANN))
    deleting.run_step(server.db, server.caller(ANN))
    lifecycle.join(server.db, server.caller(ANN), contest_id)
    server.catch_up()
    assert not server.sql("SELECT * FROM members WHERE player_id = ?", ANN)
    assert server.sql("SELECT player_id < 0, cheated FROM guessers") == [(True, True)]


@pytest.mark.parametrize("days_later", [0, 1, 2])
@pytest.mark.parametrize("change", ["off", "moved"])
async def test_no_card_keeps_a_deleted_name(world, ann, admin, change, days_later):
    await admin.slash("admin setup", channel=world.channel)
    await ann.finish_daily()
    await world.skip(days=days_later)  # the second day is a Monday, with a podium
    card, other = world.posts()[-1], world.server.create_text_channel("other")
    await world.env.settle()
    assert "Ann" in card
    if change == "off":
        await admin.slash("admin recap", enabled=False)
        assert card.text == "An admin has turned the daily card off. You can still play."
    else:
        await admin.slash("admin setup", channel=other)
        assert card.text == f"The daily card has moved to <#{other.id}>."
        assert "Ann" in world.posts(other)[-1]
    await ann.delete_data()
    assert not [post for post in world.posts() + world.posts(other) if "Ann" in post]
