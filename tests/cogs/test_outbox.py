"""What the bot sends unasked, and how one player's heavy use is kept from the others."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.enums import Priority
from bot.services import outbox
from bot.services.contests import challenge, lifecycle
from bot.services.play import guessing
from bot.storage import files, posts, privacy
from bot.ui.kit.limiter import FILE_BURST

SENDS, EDITS = "/channels/*/messages", "/channels/*/messages/*"

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


def requests(world):
    return [r for r in world.env.http_requests if r.path.startswith("/channels/")]


async def start_coop(player):
    await player.slash("wordle together")
    return player.world.posts()[-1]


async def test_a_live_game_goes_before_recaps_that_were_owed_first(world, ann):
    await start_coop(ann)
    channels = [world.server.create_text_channel(f"news-{n}") for n in range(3)]

    def enqueue(db):
        for day, channel in enumerate(channels, start=1):
            recap = posts.create(db, place_id=world.server.id, channel_id=channel.id, day=day)
            posts.enqueue_redraw(db, recap, Priority.NEWS)
        guessing.guess(db, world.caller(ann.id, "Ann"), "crane")

    before = len(requests(world))
    await world.write(enqueue)
    assert [r.method for r in requests(world)[before:]] == ["PATCH", "POST", "POST", "POST"]


async def test_many_changes_are_one_request(world, ann):
    post = await start_coop(ann)
    before = len(requests(world))
    words = ann.misses(4)
    await world.write(lambda db: [guessing.guess(db, world.caller(ann.id, "A"), w) for w in words])
    assert len(requests(world)) == before + 1
    assert "Guess 5" in post
    assert not world.sql("SELECT * FROM outbox")


async def test_each_retry_waits_twice_as_long_and_a_restart_loses_none(world, ann):
    post = await start_coop(ann)
    world.env.inject_error("PATCH", EDITS, status=503, times=3)
    await ann.guess("crane")
    await world.restart()
    waits = []
    for _ in range(3):
        ((due_at,),) = world.sql("SELECT due_at FROM outbox")
        waits.append(due_at - int(world.env.now().timestamp()))
        assert "Guess 2" not in post
        await world.skip(minutes=1)
    assert waits == pytest.approx([10, 20, 40], abs=2)
    assert "Guess 2" in post


async def test_an_outage_that_never_ends_is_given_up_and_shown_to_admins(world, ann, admin):
    await start_coop(ann)
    world.env.inject_error("PATCH", EDITS, status=503, times=None)
    await ann.guess("crane")
    world.sql("UPDATE outbox SET failures = ?", outbox._MOST_TRIES)
    await world.skip(minutes=1)
    assert not world.sql("SELECT * FROM outbox")
    assert "Discord is having trouble" in await admin.slash("admin settings")


async def test_a_refusal_is_not_retried_and_admins_see_it_until_it_works(world, ann, admin):
    await start_coop(ann)
    world.env.inject_error("PATCH", EDITS, status=403, code=50001)
    await ann.guess("crane")
    before = len(requests(world))
    await world.skip(minutes=5)
    assert len(requests(world)) == before
    assert "couldn't be updated: I can't see the channel." in await admin.slash("admin settings")
    await ann.guess("stove")
    assert "couldn't be updated" not in await admin.slash("admin settings")


@pytest.mark.parametrize("status", [400, 429])
async def test_a_post_edited_too_often_is_edited_later_and_not_copied(world, ann, status):
    post = await start_coop(ann)
    world.env.inject_error("PATCH", EDITS, status=status, code=30046)
    await ann.guess("crane")
    await world.skip(minutes=1)
    assert [message.id for message in world.posts()] == [post.id]
    assert "Guess 2" in post


async def test_a_challenge_stored_just_before_a_kill_is_posted_after_the_restart(world, ann):
    await world.write(
        lambda db: challenge.set_word(db, world.caller(ann.id, "A"), "cinco", "vogue")
    )
    await world.restart()
    await world.skip(minutes=1)
    (post,) = world.posts()
    assert "Play" in post.buttons


async def test_a_retry_keeps_its_nonce_and_a_new_database_has_others(world, ann, admin):
    await admin.slash("admin recap")
    world.env.inject_error("POST", SENDS, status=503)
    await world.skip(hours=12)
    await world.skip(minutes=1)
    for table in ("posts", "sqlite_sequence"):  # so that every id begins again
        world.sql(f"DELETE FROM {table}")
    await world.skip(days=1)
    first, retry, anew = (r.json["nonce"] for r in requests(world) if r.method == "POST")
    assert first == retry != anew


def test_posts_that_format_1_had_left_stale_become_errands(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-1.db", tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(
            """DELETE FROM posts; UPDATE contests SET closed_at = NULL WHERE id = 1;
            INSERT INTO posts (id, place_id, channel_id, contest_id, day, message_id, changes)
            VALUES (1, 100, 200, NULL, 1, 11, 0), (2, 100, 200, NULL, 2, NULL, 1),
                (3, 100, 201, 1, NULL, NULL, 0), (4, 100, 202, 2, NULL, 14, 3)"""
        )
    files.migrate(path)
    with files.opened(path) as db:
        owed = db.execute("SELECT kind, subject_id, queue FROM outbox ORDER BY priority, id")
        assert list(owed) == [("contest", 3, "201"), ("contest", 4, "202"), ("recap", 2, "200")]


async def test_files_have_a_limit_of_their_own(world, ann, bob, mod):
    await mod.slash("wordle start")
    for _ in range(FILE_BURST):
        assert (await mod.slash("mod export")).file
    for command in ("mod export", "mydata export"):
        assert "Try again in a minute" in await mod.slash(command)
    assert "Guess 2" in await mod.guess("crane")
    assert (await bob.slash("mydata export")).file
    await world.skip(minutes=1)
    assert (await mod.slash("mod export")).file


async def test_a_review_of_a_long_game_says_that_it_covers_part(world, ann, monkeypatch):
    monkeypatch.setattr("bot.services.coaching.REVIEWED", 3)
    await ann.slash("wordle start")
    await ann.guess("rogue", "vague", "crane", "stove", "vogue")
    assert "This covers the first 3 guesses of 5." in await ann.slash("review")


async def test_a_public_game_where_replies_must_be_private_has_one_board(world, ann, monkeypatch):
    denied = discord.PermissionOverwrite(use_external_apps=False)
    overwrites = {world.server.default_role: denied}
    ann = ann.at(world.server.create_text_channel("strict", overwrites=overwrites))
    world.as_user_install(monkeypatch)
    board = await ann.slash("wordle start", public=True)
    answer = await ann.guess_by_button(board, "crane")
    assert answer.private
    assert "Guess 2" in answer
    assert not answer.followups


async def test_an_edit_owed_to_a_coop_is_dropped_once_its_server_is_half_erased(world, ann, caplog):
    await start_coop(ann)
    ((contest_id,),) = world.sql("SELECT id FROM contests")

    def erase_its_games(db):
        lifecycle.redraw(db, contest_id)
        privacy.erase_some_of_place(db, world.server.id)

    await world.write(erase_its_games)
    assert "Failed to send" not in caplog.text
    assert world.sql("SELECT * FROM outbox") == []
