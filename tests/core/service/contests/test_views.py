"""Tests that a contest's post shows no secret too early."""

import re

import discord
import pytest

from tests.harness import TEXT, TILE, walk
from tests.helpers.contests import ask_for, begin

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")

GAMES = ["wordle", "cinco"]
EPHEMERAL = discord.MessageFlags(ephemeral=True).value


def said_in_public(world):
    """Every message and edit ever sent without the private flag, with tiles read as letters."""
    said = []
    for request in world.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        body = body.get("data") or body
        if not (body.get("flags") or 0) & EPHEMERAL:
            parts = walk(body.get("components") or ())
            texts = [p["content"] if p["type"] == TEXT else str(p) for p in parts]
            said += [body.get("content") or "", *texts]
    return re.sub(r"[^a-z\n]", "", TILE.sub(lambda tile: tile[1][1], "\n".join(said)).lower())


@pytest.mark.parametrize("game", GAMES)
async def test_a_challenge_keeps_its_word_until_it_closes(world, ann, bob, mod, game):
    post = await begin("challenge", ann, bob, game)
    await bob.click(await bob.win(2), "Share")
    await mod.click(post, "Play")
    await mod.click(await mod.guess("xxxxx", "vogue"), "Share")
    await bob.click(post, "Play")
    await bob.slash("stats")
    await mod.slash("mod void", game=bob.game_id)
    await world.restart()
    assert "vogue" not in said_in_public(world)
    await world.skip(days=1)
    assert "vogue" in said_in_public(world)


@pytest.mark.parametrize("game", GAMES)
async def test_a_duel_keeps_every_letter_until_both_finish(world, ann, bob, game):
    post = await begin("duel", ann, bob, game)
    await ann.click(await ann.guess("stove", "vogue"), "Share")
    await ann.click(post, "My board")
    await bob.guess("rogue")
    assert not re.search("vogue|stove|rogue", said_in_public(world))
    await bob.guess("vogue")
    assert all(word in said_in_public(world) for word in ("vogue", "stove", "rogue"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("by_button", [True, False])
async def test_a_coop_keeps_its_word_after_the_cheat_code(world, ann, bob, game, by_button):
    post = await begin("coop", ann, bob, game)
    for word in ("xxxxx", "xxxxx", "stove"):
        await (bob.guess_by_button(post, word) if by_button else bob.guess(word))
        await world.skip(minutes=1)  # until Bob may go again
    await bob.slash("board")
    assert "stove" in said_in_public(world)
    assert "vogue" not in said_in_public(world)


async def test_a_duel_that_never_began_shows_no_word(world, ann, bob):
    await ask_for("duel", ann, bob)
    await bob.click(world.posts()[-1], "Decline")
    await ask_for("duel", ann, bob)
    await world.skip(minutes=11)
    assert "vogue" not in said_in_public(world)
