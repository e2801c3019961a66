"""Taking a deleted player's name off old posts."""

from datetime import timedelta

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.core.codes import Priority
from bot.core.service.outbox import MAX_CORRECTING, next_entry
from bot.core.storage import outbox
from tests.helpers.contests import EDITS, begin, thread_in
from tests.helpers.duels import beat
from tests.helpers.races import start_race

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


def naming(world, person, channel=None):
    return [p for p in world.posts(channel) if person.name in p or f"<@{person.id}>" in p]


async def test_a_duels_notes_lose_the_names(world, ann, bob):
    await beat(ann, bob)
    assert len(naming(world, bob)) == 3
    await bob.delete_data()
    assert naming(world, bob) == []


async def test_a_challenges_note_loses_its_setter(world, ann, bob):
    await begin("challenge", ann, bob)
    await world.skip(days=1)
    assert len(naming(world, ann)) == 2
    await ann.delete_data()
    assert naming(world, ann) == []


async def test_a_racer_who_played_no_round_leaves_its_posts(world, ann, bob):
    first = await start_race(ann, rounds=1)
    lobby = world.posts()[0]
    await ann.win()
    await bob.click(lobby, "Join")
    await world.skip(seconds=10)
    assert naming(world, bob)
    await bob.delete_data()
    assert naming(world, bob) == []
    assert "Ann" in first


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (403, 50001)])
@pytest.mark.parametrize("mended_by", ["a change", "the next day"])
async def test_a_refused_edit_is_tried_again(world, ann, bob, status, code, mended_by):
    thread = thread_in(world, world.channel)
    await begin("challenge", ann.at(thread), bob.at(thread))
    world.env.inject_error("PATCH", EDITS, status=status, code=code, times=1)
    await bob.delete_data()
    tries = len(world.requests("PATCH", thread))
    await world.restart(timedelta(hours=1))
    assert naming(world, bob, thread)
    assert len(world.requests("PATCH", thread)) == tries
    if mended_by == "a change":
        await world.set_bot_permissions(add_reactions=True, attach_files=False)
    else:
        await world.skip(days=1)
    assert naming(world, bob, thread) == []


def test_corrections_go_last_and_places_take_turns(server):
    db = server.db
    for place_id, subject_id in ((1, 1), (1, 2), (2, 3)):
        outbox.enqueue(
            db, "x", place_id, subject_id, queue=subject_id, priority=Priority.CORRECTION
        )
    outbox.enqueue(db, "x", 1, 4, queue="news", priority=Priority.NEWS)

    def subject(correcting, last, busy=("news",)):
        entry = next_entry(db, 0, list(busy), correcting, last)
        return entry and entry.subject_id

    assert subject([], 0, busy=()) == 4
    assert [subject([], last) for last in (0, 1, 2)] == [1, 3, 1]
    assert subject([1], 2) == 3
    assert subject([1, 2], 0) is None
    assert subject(list(range(10, 10 + MAX_CORRECTING)), 0) is None


async def test_a_hidden_card_loses_the_name_once_its_channel_is_open(world, card, ann, bob):
    for player in (ann, bob):
        await player.finish_daily()
    hidden = discord.Permissions(view_channel=True).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(world.bot.user.id, 1, 0, hidden))
    await world.env.settle()
    await bob.at(world.server.create_text_channel("other")).delete_data()
    assert naming(world, bob)
    await world.let_bot_post(True)
    await world.skip(minutes=1)
    assert naming(world, bob) == []


async def test_a_racer_who_joined_between_rounds_leaves_its_posts(world, ann, bob):
    await start_race(ann, rounds=2)
    await ann.win()
    await bob.click(world.posts()[0], "Join")
    await world.skip(seconds=10)
    await bob.win(2)
    await ann.win()
    await world.skip(seconds=10)
    assert naming(world, bob)
    await bob.delete_data()
    assert naming(world, bob) == []
