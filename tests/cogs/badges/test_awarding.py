"""How badges are earned, shown and taken back.

`tests/scenarios/test_random_months.py` covers the badges that dailies earn.
"""

from types import SimpleNamespace

import pytest

from bot.cogs.badges import storage as badges_storage
from bot.cogs.badges.codes import AWARD_PAST_BADGES
from bot.cogs.badges.service.awarding import NewBadges
from bot.cogs.badges.service.table import BADGES
from bot.cogs.moderation.service import sanctions
from bot.cogs.play.service import practice
from bot.cogs.play.service.practice import GameOptions
from bot.core.service import guessing
from bot.core.service.contests import lifecycle
from bot.core.storage import games, jobs
from bot.core.storage.jobs import Job
from bot.engine import LANGUAGES, MODES
from tests.helpers import contests, duels
from tests.helpers.long_jobs import practise
from tests.helpers.service_server import PLACE


def held(db, place_id, player_id):
    steps = badges_storage.step_counts(db, place_id, player_id)
    return {badge.code for badge in BADGES if steps.get(badge.code, 0) >= badge.steps}


async def of(person):
    return await person.world.bot.db.read(held, person.world.server.id, person.id)


async def test_a_badge_is_one_line_on_the_last_screen_and_comes_once(world, ann):
    await ann.slash("wordle start")
    assert "New badge: 🎯 **Wordle in three**" in (await ann.win(3)).lines
    await ann.slash("wordle start")
    assert "badge" not in await ann.win(3)
    assert world.posts() == ann.dms == []


async def test_stats_lead_to_the_badges_with_their_shares_and_the_nearest(world, ann, bob, cat):
    await ann.finish_daily(3)
    await bob.finish_daily(4)
    await cat.finish_daily(None)
    shown = await bob.click(await bob.slash("stats", player=ann), "Badges")
    assert shown.private
    mine, nearest = shown.text.split("### Nearest badges")
    assert f"2 of {len(BADGES)} badges" in mine
    assert mine.index("**Wordle in three** · 33%") < mine.index("**First win** · 67%")
    assert nearest.count("**") == 2 * 3
    assert "### Ann · Wordle" in await bob.click(shown, "Stats")


@pytest.mark.parametrize("help_", ["seed", "hint"])
async def test_a_seeded_or_hinted_game_earns_nothing(world, ann, help_):
    await ann.slash("wordle start", **{"seed": 5} if help_ == "seed" else {})
    if help_ == "hint":
        await ann.click(await ann.slash("hint"), "Give me a hint")
    await ann.win()
    assert world.sql("SELECT * FROM badge_steps") == []


async def test_the_cheats_badge_says_that_it_is_a_joke(ann):
    await ann.slash("wordle start")
    assert "just a joke" in await ann.guess("xxxxx", ann.secret)
    assert await of(ann) == {"cheat"}


async def test_hard_mode(ann):
    await ann.slash("wordle start", hard=True)
    assert "The hard way" in await ann.win()


def test_voiding_takes_a_badge_back_unless_another_game_earns_it(server):
    first, second = practise(server, 1, 2)
    for game_id, undo, has_it in [
        (first, False, True),
        (second, False, False),
        (first, True, True),
    ]:
        sanctions.void(server.db, server.caller(), game_id, None, undo=undo)
        server.catch_up()
        assert ("wordle in 2" in held(server.db, PLACE, 1)) == has_it


@pytest.mark.parametrize(
    ("code", "modes"),
    [
        ("two languages", ["wordle", "wordle", "cinco-es"]),
        (
            "five languages",
            [MODES["wordle"].variant(each).key for each in [*LANGUAGES.values()][:5]],
        ),
        ("long word", ["wordle-7", "wordle-8"]),
        ("every length", ["wordle-4", "wordle", "wordle-6", "cinco-7", "wordle-8"]),
        ("four games", ["wordle", "cinco", "greens", "greens-4", "endless"]),
    ],
)
def test_a_badge_for_range_comes_with_its_last_step(server, code, modes):
    announced = []
    for mode in modes:
        game = games.get(
            server.db, practice.start(server.db, server.caller(1), GameOptions(mode)).id
        )
        board = guessing.guess(server.db, server.caller(1), game.secret)
        announced.append(code in [badge.code for badge in board.fact(NewBadges).badges])
    assert announced.index(True) == len(modes) - 1


def test_all_rounder_counts_only_the_games_that_it_names():
    [badge] = [each for each in BADGES if each.code == "four games"]
    counted = {badge.counts(SimpleNamespace(won=True, mode=mode)) for mode in MODES.values()}
    assert counted == {"cinco", "wordle", "greens", "endless", False}


def test_the_longest_streaks(server):
    for day in range(1, 366):
        assert ("streak 100" in held(server.db, PLACE, 1)) == (day > 100)
        assert "streak 365" not in held(server.db, PLACE, 1)
        server.go_to(day)
        server.daily(1)
    assert "streak 365" in held(server.db, PLACE, 1)


async def test_duels_count_different_opponents_and_a_void_of_either_game(world, ann, bob, cat, mod):
    for opponent in (bob, bob, cat):
        await duels.beat(ann, opponent)
    assert (await of(ann), await of(bob)) == ({"duel"}, set())
    await duels.beat(ann, mod)
    assert "three opponents" in await of(ann)
    await mod.click(await mod.slash("mod void", game=cat.game_id), "Yes, void it")
    assert await of(ann) == {"duel"}


async def test_an_opponent_who_deletes_their_data_still_counts_once(world, ann, bob, cat, mod):
    for opponent in (bob, cat, cat):
        await duels.beat(ann, opponent)
    await cat.delete_data()
    await mod.click(await mod.slash("mod void", game=ann.game_id), "Yes, void it")
    await mod.slash("mod void", game=ann.game_id, undo=True)
    await world.skip(minutes=1)
    steps = await world.bot.db.read(badges_storage.step_counts, world.server.id, ann.id)
    assert steps["three opponents"] == 2


async def test_a_coop_needs_company(world, ann, bob):
    await ann.slash("wordle together")
    await ann.win()
    assert await of(ann) == set()
    await contests.begin("coop", ann, bob)
    await ann.guess(*ann.misses(1))
    await bob.win()
    assert (await of(ann), await of(bob)) == ({"coop"}, {"coop", "coop finish"})


async def test_a_challenge_is_unbeaten_once_it_closes_with_no_fair_solver(
    world, ann, bob, cat, mod
):
    post = await contests.begin("challenge", ann, bob)
    await bob.guess(*bob.misses(6))
    await cat.click(post, "Play")
    await cat.win()
    await world.skip(days=1)
    assert (await of(ann), await of(cat)) == (set(), {"challenge"})
    await mod.slash("mod void", game=cat.game_id)
    assert (await of(ann), await of(cat)) == ({"unsolved challenge"}, set())


@pytest.mark.parametrize("leaver", [0, 1])
async def test_a_challenge_stays_unbeaten_if_a_player_deletes_their_data(
    world, ann, bob, cat, mod, leaver
):
    post = await contests.begin("challenge", ann, bob)
    await bob.guess(*bob.misses(6))
    await cat.click(post, "Play")
    await cat.guess(*cat.misses(6))
    await world.skip(days=1)
    await (bob, cat)[leaver].delete_data()
    await world.skip(minutes=1)
    assert await of(ann) == {"unsolved challenge"}
    await mod.slash("mod void", game=(cat, bob)[leaver].game_id)
    assert await of(ann) == set()


async def test_a_challenge_is_not_unbeaten_once_its_only_game_is_deleted(world, ann, bob):
    await contests.begin("challenge", ann, bob)
    await bob.guess(*bob.misses(6))
    await world.skip(days=1)
    assert await of(ann) == {"unsolved challenge"}
    await bob.delete_data()
    await world.skip(minutes=1)
    assert await of(ann) == set()


@pytest.mark.parametrize("trier", [0, 1])
async def test_a_challenge_is_unbeaten_if_its_only_try_ends_in_a_later_step(
    world, ann, bob, cat, trier, monkeypatch
):
    monkeypatch.setattr(lifecycle, "_BATCH_SIZE", 1)
    post = await contests.begin("challenge", ann, bob)
    await cat.click(post, "Play")
    player = (bob, cat)[trier]
    await player.guess(*player.misses(1))
    await world.skip(days=1)
    assert await of(ann) == {"unsolved challenge"}


def test_past_games_earn_their_badges_in_steps_and_unannounced(server):
    practise(server, 1, 100)
    server.sql("DELETE FROM badge_steps")
    jobs.schedule(server.db, Job(AWARD_PAST_BADGES, PLACE))
    game = games.get(
        server.db, practice.start(server.db, server.caller(1), GameOptions("wordle")).id
    )
    assert not guessing.guess(server.db, server.caller(1), game.secret).fact(NewBadges).badges
    assert server.catch_up() >= 3
    assert held(server.db, PLACE, 1) == {"wordle in 2", "wordle in 3"}
    assert server.sql("SELECT DISTINCT game_id FROM badge_steps") == [(1,)]
