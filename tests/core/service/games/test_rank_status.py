"""Which games rank, and that screens say what is true of each."""

import pytest

LOSS, FREE = "It counts as a loss.", "The game is unranked, so it costs you nothing."


def status(world, player):
    return world.sql("SELECT rank_status FROM games WHERE id = ?", player.game_id)[0][0]


@pytest.mark.parametrize(
    ("command", "options", "expected", "cost"),
    [
        ("wordle start", {}, "ranked", LOSS),
        ("wordle daily", {}, "ranked", LOSS),
        ("wordle daily", {"number": 3}, "past daily", FREE),
        ("wordle start", {"seed": 7}, "seeded", FREE),
        ("wordle start", {"list": "Birds"}, "word list", FREE),
    ],
)
async def test_a_game_starts_with_its_status(world, admin, command, options, expected, cost):
    await admin.upload_words(("birds.txt", b"crane"), name="Birds")
    await admin.slash(command, **options)
    assert status(world, admin) == expected
    assert cost in await admin.slash("giveup")


async def test_giving_up_costs_nothing_in_a_challenge_and_loses_a_duel(world, ann, bob):
    await ann.slash("challenge", word="crane")
    assert FREE in await bob.click(await bob.click(world.posts()[-1], "Play"), "Give up")
    await ann.slash("duel", opponent=bob)
    assert LOSS in await bob.click(await bob.click(world.posts()[-1], "Accept"), "Give up")


async def test_help_and_voiding_change_the_status(world, ann, mod):
    await ann.slash("wordle start")
    await ann.guess("xxxxx")
    assert status(world, ann) == "forfeited"
    await ann.win()
    await mod.slash("mod void", game=ann.game_id)
    assert status(world, ann) == "voided"
    await mod.slash("mod void", game=ann.game_id, undo=True)
    assert status(world, ann) == "forfeited"


async def test_a_hint_in_an_unranked_game_is_no_loss(world, ann):
    await ann.slash("wordle start", seed=7)
    assert "loss" not in await ann.slash("hint")
    assert status(world, ann) == "seeded"
