"""Whole races played at random, against scores that are worked out independently."""

import json
import random
import re

import pytest

from tests.harness import TILE
from tests.helpers.races import next_post, open_race

LOSS_COST = {"wordle": 7, "cinco": 16}
ROUNDS, SECONDS = 4, 90
FATES = ["win"] * 5 + ["give up", "cheat", "time out", "sit out"]


def table_of(post):
    rows = re.findall(r"^\S+(?: [🔴🔵])? \*\*(\w+)\*\* · (\d+)", post.text, re.MULTILINE)
    return [(name, int(points)) for name, points in rows]


async def play(player, fate, guesses):
    if fate == "win":
        await player.win(guesses)
    elif fate == "cheat":
        await player.guess("xxxxx", player.secret)
    else:
        board = await player.guess(*player.misses(1))
        if fate == "give up":
            await player.click(await player.click(board, "Give up"), "Yes, give up")


@pytest.mark.parametrize(("game", "seed"), [("wordle", 1), ("cinco", 2), ("wordle", 3)])
async def test_a_whole_race(world, game, seed):
    chance = random.Random(seed)
    *racers, late = [world.person(name) for name in ("Ann", "Bob", "Cat", "Dee", "Eve")]
    lobby = await open_race(*racers, game=game, rounds=ROUNDS, seconds=SECONDS)
    await racers[0].click(lobby, "Start")
    points, time_taken = {}, {}
    words = []

    for number in range(1, ROUNDS + 1):
        post, began = world.posts()[-1], world.env.now()
        assert f"Round {number} of {ROUNDS}" in post
        if number == 2:
            await late.click(lobby, "Join")
            racers.append(late)
        [(word,)] = world.sql("SELECT secret FROM contests ORDER BY id DESC LIMIT 1")
        sent_before = len(world.requests("PATCH"))
        fates = {racer: chance.choice(FATES) for racer in chance.sample(racers, len(racers))}
        # Someone who sat out isn't waited for, so everyone begins before anyone finishes.
        for racer in (racer for racer, fate in fates.items() if fate != "sit out"):
            await racer.open_form(post)
        for racer, fate in fates.items():
            points.setdefault(racer.name, 0)
            time_taken.setdefault(racer.name, (number - 1) * SECONDS)
            time_taken[racer.name] += SECONDS
            if fate == "sit out":
                continue
            public = json.dumps(world.requests("PATCH")[sent_before:]) + post.text
            assert word not in public.lower().split()
            assert word.upper() not in public
            assert not TILE.search(public)
            await world.skip(seconds=chance.randint(1, 12))
            if chance.random() < 0.1:
                await world.restart()
            guesses = chance.randint(2, 4)
            await play(racer, fate, guesses)
            if fate == "win":
                points[racer.name] += LOSS_COST[game] - guesses
                time_taken[racer.name] -= SECONDS - (world.env.now() - began).total_seconds()
        if "The word was" not in post:
            await world.skip(seconds=SECONDS - (world.env.now() - began).total_seconds() + 0.5)
        assert f"The word was **{word.upper()}**" in post
        assert dict(table_of(post)) == points
        words.append(word)
        podium = await next_post(world)

    expected = sorted(points.items(), key=lambda row: (-row[1], time_taken[row[0]]))
    assert table_of(podium) == expected
    assert f"🏆 {expected[0][0]} wins!" in podium
    assert len(set(words)) == ROUNDS
    assert len(world.posts()) == 1 + ROUNDS + 1
    assert world.sql("SELECT * FROM tallies") == world.sql("SELECT * FROM ratings") == []
    winner = next(racer for racer in racers if racer.name == expected[0][0])
    assert "Races **1** · won 1" in await winner.slash("stats")
    assert "Race winner" in await winner.click(podium, "My rounds")
