"""The public message of a challenge, duel or co-op: its secrecy, its upkeep and its size."""

import re

import discord
import pytest

from bot.services.contests import lifecycle
from bot.services.play import guessing
from bot.words import builtin
from tests.harness import TEXT, TILE, walk

KINDS = ["challenge", "duel", "coop"]
GAMES = ["wordle", "cinco"]
SENDS, EDITS = "/channels/*/messages", "/channels/*/messages/*"
EPHEMERAL = discord.MessageFlags(ephemeral=True).value
AWKWARD_NAME = "*_🎉`" * 8

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")


async def ask_for(kind, host, guest, game="wordle"):
    if kind == "challenge":
        return await host.slash("challenge", word="vogue", game=game)
    if kind == "duel":
        return await host.slash("duel", opponent=guest, game=game)
    return await host.slash(f"{game} together")


async def begin(kind, host, guest, game="wordle"):
    """The post of a game that the guest has joined."""
    await ask_for(kind, host, guest, game)
    post = host.world.posts(host.channel)[-1]
    label = {"challenge": "Play", "duel": "Accept", "coop": "Join for /guess"}[kind]
    await guest.click(post, label)
    return post


def shows_one_guess(post):
    return "1 guess" in post or "Guess 2" in post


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


def edits(world):
    requests = world.env.http_requests
    return [r for r in requests if r.method == "PATCH" and r.path.startswith("/channels/")]


def delete(world, post):
    world.env.backend.delete_message(post.channel_id, post.id)


def thread_in(world, channel):
    thread = world.env.backend.create_thread(channel.id, "thread", world.server.owner.id)
    return next(handle for handle in channel.threads if handle.id == thread.id)


def channel_without(world, permission):
    denied = discord.PermissionOverwrite(**{permission: False})
    return world.server.create_text_channel("quiet", overwrites={world.server.me: denied})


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


@pytest.mark.parametrize("kind", KINDS)
async def test_it_updates_after_every_token_has_expired(world, ann, bob, kind):
    post = await begin(kind, ann, bob)
    await world.skip(minutes=20)
    await bob.guess("crane")
    assert shows_one_guess(post)


async def test_a_burst_of_guesses_becomes_one_edit(world, ann, bob):
    post = await begin("coop", ann, bob, "cinco")
    await world.restart(edit_pause=60)
    await ann.guess("crane")
    before = len(edits(world))
    for player, word in zip([bob, ann] * 4, bob.misses(8), strict=True):
        await player.guess(word)
    assert len(edits(world)) == before
    await world.env.advance_time(150)
    assert len(edits(world)) == before + 1
    assert "Guess 10" in post


async def test_an_edit_still_owed_is_made_after_a_restart(world, ann, bob):
    post = await begin("coop", ann, bob)
    await world.restart(edit_pause=60)
    await ann.guess("crane")
    await bob.guess("vogue")
    assert "Correct" not in post
    await world.restart()
    assert "You got it in 2 guesses" in post


async def test_redrawing_finished_games_does_not_hold_up_a_live_one(world, ann, bob, mod):
    for _ in range(4):
        await begin("coop", ann, bob)
        await bob.win()
        await world.skip(minutes=1)
    post = await begin("coop", ann, mod)
    await world.restart(edit_pause=60)
    await mod.slash("mod exclude", player=bob)
    await ann.guess("crane")
    await world.env.advance_time(90)
    assert shows_one_guess(post)


async def test_an_edit_is_tried_again_after_an_outage(world, ann, bob):
    post = await begin("coop", ann, bob)
    world.env.inject_error("PATCH", EDITS, status=503)
    await bob.guess("crane")
    await world.skip(minutes=1)
    assert shows_one_guess(post)


@pytest.mark.parametrize("kind", KINDS)
async def test_a_deleted_message_comes_back_once(world, ann, bob, kind):
    delete(world, await begin(kind, ann, bob))
    others = len(world.posts())
    await bob.guess("crane")
    assert shows_one_guess(world.posts()[-1])
    await bob.guess("stove")
    assert len(world.posts()) == others + 1


async def test_a_deleted_message_of_a_finished_game_stays_deleted(world, ann, bob, mod):
    post = await begin("coop", ann, bob)
    await bob.win()
    delete(world, post)
    await world.skip(hours=3)
    await mod.slash("mod exclude", player=bob)
    assert not world.posts()


@pytest.mark.parametrize("kind", KINDS)
async def test_a_user_install_is_refused_with_the_reason(world, ann, bob, monkeypatch, kind):
    world.as_user_install(monkeypatch)
    assert "member of the server" in await ask_for(kind, ann, bob)
    assert not world.sql("SELECT * FROM contests")


async def test_a_coop_is_refused_in_a_direct_message(world, ann):
    assert "server" in await ann.in_dm().slash("cinco together")
    assert not world.sql("SELECT * FROM contests")


@pytest.mark.parametrize("kind", KINDS)
async def test_a_missing_permission_is_named_up_front(world, ann, bob, kind):
    quiet = channel_without(world, "send_messages")
    assert "Send Messages" in await ask_for(kind, ann.at(quiet), bob)
    assert not world.sql("SELECT * FROM contests")


async def test_a_thread_needs_its_own_permission(world, ann):
    thread = thread_in(world, channel_without(world, "send_messages_in_threads"))
    assert "Send Messages in Threads" in await ann.at(thread).slash("cinco together")


@pytest.mark.parametrize("kind", KINDS)
async def test_a_game_that_discord_will_not_post_is_taken_back(world, ann, bob, kind):
    world.env.inject_error("POST", SENDS, status=403, code=160005)
    assert "The thread is locked" in await ask_for(kind, ann, bob)
    await ask_for(kind, ann, bob)
    assert len(world.posts()) == 1


async def test_a_coop_that_is_taken_back_leaves_guess_where_it_was(world, ann):
    await ann.slash("cinco daily")
    world.env.inject_error("POST", SENDS, status=403, code=50013)
    await ann.slash("wordle together")
    assert "Cinco daily" in await ann.guess("abbes")


@pytest.mark.parametrize("kind", KINDS)
async def test_play_goes_on_when_the_channel_is_lost(world, ann, bob, kind):
    await begin(kind, ann, bob)
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await (ann if kind == "coop" else bob).guess("crane")
    assert "You got it in 2 guesses" in await bob.win()


async def test_a_guess_by_button_is_shown_when_the_channel_is_lost(world, ann, bob):
    post = await begin("coop", ann, bob)
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    answer = await bob.guess_by_button(post, "crane")
    assert any(map(shows_one_guess, [answer, *answer.followups]))


@pytest.mark.parametrize("kind", KINDS)
async def test_a_thread_has_a_game_of_its_own(world, ann, bob, mod, kind):
    await mod.slash("wordle together")
    thread = thread_in(world, world.channel)
    post = await begin(kind, ann.at(thread), bob.at(thread))
    await bob.at(thread).guess("crane")
    assert post.channel_id == thread.id
    assert shows_one_guess(post)
    assert not shows_one_guess(world.posts()[0])


async def test_a_challenge_reveals_its_word_in_a_thread_that_went_quiet(world, ann, bob):
    """Discord refuses edits in an archived thread, but a new message reopens it."""
    thread = thread_in(world, world.channel)
    await begin("challenge", ann.at(thread), bob.at(thread))
    world.env.inject_error("PATCH", EDITS, status=400, code=50083, times=None)
    await world.skip(days=1)
    assert "The word was **VOGUE**" in world.posts(thread)[-1]


async def test_two_hundred_entrants_fit_in_the_tally(world, ann, bob):
    post = await begin("challenge", ann, bob)
    ((contest_id,),) = world.sql("SELECT id FROM contests")

    def enter_a_crowd(connection):
        for player_id in range(1, 200):
            lifecycle.join(connection, world.caller(player_id, AWKWARD_NAME), contest_id)
            for word in ("crane", "vogue"):
                guessing.guess(connection, world.caller(player_id, AWKWARD_NAME), word)

    await world.write(enter_a_crowd)
    await bob.win()
    assert "**200 of 200 solved it**\n✅ **Bob** · 1 guess" in post
    unlisted = int(re.search(r"and (\d+) more", post.text)[1])
    assert post.text.count("✅") + unlisted == 200


@pytest.mark.parametrize(("kind", "total"), [("duel", 151), ("coop", 301)])
async def test_a_very_long_game_fits(world, ann, bob, kind, total):
    post = await begin(kind, ann, bob, "cinco")
    words = sorted(set(builtin.dictionary()) - builtin.offensive())[:300]

    def guess_on_and_on(connection):
        for word, player in zip(words, [ann, bob] * 150, strict=True):
            guessing.guess(connection, world.caller(player.id, AWKWARD_NAME), word)

    await world.write(guess_on_and_on)
    await world.skip(minutes=1)
    assert "earlier guesses" in post
    await ann.win()
    await bob.win()
    assert f"{total} guesses" in post
    assert "The word was **VOGUE**" in post
