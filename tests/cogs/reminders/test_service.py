"""/remind and the reminders that it sends."""

import json

import pytest

from bot.core.kit import outbox


def refuse_next_dm(world, player, code=50007, status=403):
    path = f"/channels/{player.actor.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=1)


async def hour_in_export(player):
    (place,) = json.loads((await player.slash("mydata export")).file)["places"]
    return place["reminder_hour"]


async def test_it_comes_at_the_servers_hour_unless_they_have_played(world, ann, bob, admin):
    await admin.slash("admin timezone", zone="Rome")
    for player in (ann, bob):
        assert "by **20:00** (`Europe/Rome`)" in await player.slash("remind", hour=20)
    await bob.finish_daily()
    await world.skip(hours=6, minutes=59)
    assert (len(ann.dms), len(bob.dms)) == (1, 1)
    await world.skip(minutes=1)
    assert (len(ann.dms), len(bob.dms)) == (2, 1)
    assert ann.dms[1].lines == [
        "⏰ Today's puzzles are waiting in **Test server**.",
        "-# New puzzles come at <t:1768086000:t>.",
    ]


async def test_it_follows_a_change_of_zone(world, ann, admin):
    await ann.slash("remind", hour=18)
    await admin.slash("admin timezone", zone="UTC+3")
    await world.skip(hours=3)
    assert len(ann.dms) == 2


async def test_the_menu_changes_the_hour(ann):
    reply = await ann.pick(await ann.slash("remind"), "07:00")
    assert reply.chosen == ["07:00"]
    assert await hour_in_export(ann) == 7
    assert len(ann.dms) == 1


@pytest.mark.parametrize("way", ["button", "deletion"])
async def test_it_can_be_stopped(world, ann, way):
    await ann.slash("remind")
    await world.skip(hours=6)
    if way == "button":
        question = await ann.in_dm().click(ann.dms[-1], "Stop reminders")
        done = await ann.in_dm().click(question, "Yes, stop them")
        assert "Reminders are off" in done
        link = f"https://discord.com/channels/{world.server.id}"
        assert done.buttons == {"Go to the server": link}
    else:
        await ann.delete_data()
    await world.skip(days=1)
    assert len(ann.dms) == 2


async def test_stopping_asks_first_and_offers_to_start_again(ann):
    question = await ann.click(await ann.slash("remind", hour=7), "Stop reminders")
    kept = await ann.click(question, "Keep them")
    assert list(kept.buttons) == ["Today's Cinco", "Today's Wordle", "Stop reminders"]
    assert await hour_in_export(ann) == 7
    done = await ann.click(await ann.click(kept, "Stop reminders"), "Yes, stop them")
    assert await hour_in_export(ann) is None
    await ann.click(done, "Remind me")
    assert await hour_in_export(ann) == 18


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_are_found_out_at_once(world, ann, code):
    refuse_next_dm(world, ann, code)
    refusal = await ann.slash("remind")
    assert "I couldn't send you a DM" in refusal
    await world.skip(hours=6)
    assert ann.dms == []
    await ann.click(refusal, "Try again")
    assert list(ann.dms[0].buttons) == [
        "Today's Cinco",
        "Today's Wordle",
        "Go to the server",
        "Stop reminders",
    ]


@pytest.mark.parametrize("status", [400, 403])
async def test_dms_opened_too_fast_are_retried_and_the_player_is_not_blamed(world, ann, status):
    world.env.inject_error("POST", "/users/@me/channels", status=status, code=40003)
    answer = await ann.slash("remind")
    assert "your reminder is on" in answer
    assert "privacy" not in answer
    await world.skip(minutes=1)
    assert len(ann.dms) == 1
    refuse_next_dm(world, ann, 40003, status)
    await world.skip(hours=6)
    await world.skip(minutes=1)
    assert len(ann.dms) == 2


async def test_another_refusal_does_not_stop_it(world, ann):
    refuse_next_dm(world, ann, 50001)
    assert "your reminder is on" in await ann.slash("remind")
    await world.skip(hours=6)
    assert "puzzles are waiting" in ann.dms[0]


async def test_new_dms_are_spaced_out_and_a_crowd_waits_in_the_outbox(world, ann, bob, monkeypatch):
    monkeypatch.setattr(outbox, "NEW_DM_INTERVAL", 30)
    await ann.slash("remind")
    assert "your reminder is on" in await bob.slash("remind")
    assert (len(ann.dms), len(bob.dms)) == (1, 0)
    assert world.sql("SELECT failures FROM outbox") == [(0,)]
    await world.skip(minutes=1)
    assert len(bob.dms) == 1


@pytest.mark.parametrize("code", [50007, 50278])
async def test_it_stops_when_dms_are_closed_later(world, ann, code):
    await ann.slash("remind")
    refuse_next_dm(world, ann, code)
    await world.skip(hours=6)
    await world.skip(days=1)
    assert len(ann.dms) == 1
    assert await hour_in_export(ann) is None


async def test_it_stops_after_a_week_ignored_and_a_game_begins_the_week_again(world, ann, bob):
    for player in (ann, bob):
        await player.slash("remind")
    await world.skip(hours=6)
    await bob.finish_daily()
    for _ in range(9):
        await world.skip(days=1)
    assert ["I'll stop sending reminders" in dm for dm in ann.dms[1:]] == [False] * 6 + [True]
    assert ["I'll stop sending reminders" in dm for dm in bob.dms[1:]] == [False] * 7 + [True]
    assert await hour_in_export(ann) is None


async def test_it_comes_after_one_daily_if_a_streak_rests_on_an_unfinished_one(world, ann, bob):
    for player in (ann, bob):
        await player.finish_daily(3, "cinco")
    await world.skip(days=1)
    for player in (ann, bob):
        await player.slash("remind")
        await player.finish_daily(3, "wordle")
        await player.slash("cinco daily")
    await ann.guess(*ann.misses(1))
    await bob.win(3)
    await world.skip(hours=6)
    _, reminder = ann.dms
    assert "Finish today's game to keep your **1-day** Cinco streak" in reminder
    assert len(bob.dms) == 1
