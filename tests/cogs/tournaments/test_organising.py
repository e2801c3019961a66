"""Creating, scoring, repeating and correcting tournaments."""

from datetime import timedelta
from functools import partial

import pytest

from bot.cogs.streaks.service import forgiving
from bot.cogs.tournaments.service import organising
from tests.helpers.dailies import win_daily
from tests.helpers.tournaments import rows_of, table


async def play_days(world, *days):
    """Play each day's guesses by name, starting tomorrow."""
    for guesses_by_name in days:
        await world.skip(days=1)
        await world.crowd_wins_daily(guesses_by_name)


def finals(world):
    return [post for post in world.posts() if "is over" in post]


async def test_it_starts_with_the_next_puzzle_and_counts_five_days_in_seven(card, admin, ann):
    created = await admin.slash("admin tournament", name="Cup")
    assert "Jan 11, 2026 – Jan 17, 2026" in created
    assert "Just play the Wordle daily. Your best 5 days count." in created
    assert "🏆 **Cup** · starts tomorrow" in card
    assert "🏆" not in await win_daily(ann)


async def test_the_form_has_a_later_start_and_a_language(admin):
    form = await admin.open_form(await admin.slash("admin tournament"), "New tournament")
    answers = {"mode": ["cinco-es"], "start": ["26"], "days": ["3"], "best": ["all"]}
    created = await admin.submit(form, name="Copa", **answers)
    assert "Jan 26, 2026 – Jan 28, 2026 · starts in 16 days" in created
    assert "Cinco (Español) daily. Your best 3 days count." in created


async def test_the_limits(world, admin):
    assert "can't count the best 4" in await admin.slash("admin tournament", days=3, best=4)
    for name in "ABC":
        created = await admin.slash("admin tournament", name=name)
    assert "which is the limit" in await admin.slash("admin tournament", name="D")
    form = await admin.open_form(created, "Teams")
    assert "Choose 2 to 8 roles" in await admin.submit(
        form, roles=[world.server.create_role("One")], size=["3"]
    )
    form = await admin.open_form(created, "Teams")
    await world.skip(days=1)
    assert "has started" in await admin.submit(form, size=["3"])


async def test_dropped_days_are_marked_and_the_next_best_breaks_a_tie(world, admin, ann):
    await admin.slash("admin tournament", days=4, best=2)
    await play_days(
        world,
        {"Al": 3, "Bo": 3, "Cy": 3},
        {"Al": 6, "Bo": 5, "Cy": 5},
        {"Al": 2, "Bo": 2, "Cy": 2},
        {"Al": 6, "Bo": 6},
    )
    shown = await table(ann)
    assert rows_of(shown) == {"Bo": (1, 9), "Cy": (1, 9), "Al": (3, 9)}
    assert "**Cy** · 9 points\n-# 4 ~~2~~ 5 –" in shown


async def test_the_last_screen_says_what_the_daily_did(world, admin, ann, no_meanings):
    await admin.slash("admin tournament", name="Cup", best=1)
    for guesses, news in [
        (5, "you enter at **#2** with 2 points"),
        (4, "you stay at **#2**, now with 3 points"),
        (6, "today isn't among your best days"),
        (2, "you climb from #2 to **#1** with 5 points"),
    ]:
        await play_days(world, {"Al": 3})
        await ann.slash("wordle daily")
        assert news in await ann.win(guesses)


@pytest.mark.parametrize(("forgiven", "points"), [([11], 11), ([11, 12], 6)])
async def test_forgiven_days_lower_best_only_if_too_few_are_left(world, admin, forgiven, points):
    await admin.slash("admin tournament", days=3, best=2)
    await play_days(world, {"Al": 1}, {"Al": 2}, {"Al": 3})
    for day in forgiven:
        caller = world.caller(9, "Mo")
        await world.write(
            partial(forgiving.forgive, caller=caller, player_id=0, day=day, reason=None, undo=False)
        )
    assert rows_of(await table(admin)) == {"Al": (1, points)}


async def test_a_repeating_one_starts_again_numbered(world, card, admin):
    created = await admin.slash("admin tournament", name="January Cup", days=2)
    form = await admin.open_form(created, "Repeat it")
    assert form.fields["name"]["value"] == "January Cup"
    assert "January" not in await admin.submit(form, name="Cup")
    await play_days(world, {"Al": 1}, {"Al": 1}, {"Al": 2})
    assert "Cup 1 is over" in finals(world)[0]
    assert rows_of(await table(admin)) == {"Al": (1, 5)}
    await world.restart(timedelta(days=7))
    assert "**Cup 3** · day 2 of 2" in "".join(post.text for post in world.posts()[-3:])
    assert len(finals(world)) == 2


async def test_renaming_and_cancelling_are_logged(world, card, admin, mod):
    shown = await admin.slash("admin tournament", name="Cup", days=1)
    await admin.submit(await admin.open_form(shown, "Rename"), name="*Bowl*")
    assert r"🏆 **\*Bowl\***" in card
    await play_days(world, {"Al": 1})
    await admin.click(await admin.click(shown, "Cancel it"), "Yes, cancel it")
    await world.skip(days=1)
    assert finals(world) == []
    log = await mod.slash("mod log")
    for line in ("created the tournament Cup", r"Cup to \*Bowl\*", "cancelled the tournament"):
        assert line in log


@pytest.mark.parametrize("how", ["exclude", "delete"])
async def test_a_player_who_goes_leaves_the_final_the_trophy_and_every_card(
    world, card, admin, mod, ann, bob, how
):
    await admin.slash("admin tournament", name="Cup", days=3, best=1)
    for racer, guesses in [(ann, 1), (bob, 2), (bob, 2)]:
        await world.skip(days=1)
        await racer.finish_daily(guesses)
    await world.skip(days=1)
    await (mod.slash("mod exclude", player=ann) if how == "exclude" else ann.delete_data())
    assert "**Bob** wins!" in finals(world)[0]
    assert not any("Ann" in post for post in world.posts())
    assert "Trophies **1**" in await bob.slash("stats")
    assert "Trophies" not in await ann.slash("stats")


async def test_a_final_counts_the_winners_that_it_has_no_room_to_name(world, card, admin):
    await admin.slash("admin tournament", days=1)
    await play_days(world, {f"P{n}": 2 for n in range(12)})
    await world.skip(days=1)
    assert "P2 and 9 more** share the win!" in finals(world)[0]


async def test_a_repeating_one_takes_new_teams_for_its_next_edition(world, admin):
    form = await admin.open_form(await admin.slash("admin tournament", days=1), "Repeat it")
    await admin.submit(form, name="Tournament")
    await world.skip(days=1)
    await world.write(lambda db: organising.set_teams(db, world.caller(9, "Mo"), 1, [7, 8], 2))
    await world.skip(days=1)
    assert world.sql("SELECT teams, team_size FROM tournaments") == [("", 3), ("7 8", 2)]
