"""Nine days of four friends in a group chat, with one install between them."""

import json
import re

from bot.internals.simcord import GROUP_CHAT
from tests.harness import World, misses

# A user install may answer an interaction and use its token, and nothing else in a chat.
ALLOWED = re.compile(r"/(interactions|webhooks|applications|users/@me|oauth2|gateway)")


def secret(world, chat, where):
    query = f"SELECT secret FROM games WHERE place_id = ? AND {where} ORDER BY id DESC"
    return world.sql(query, chat.id)[0][0]


def reply_of(answer):
    """What a press on a live message brings, which comes after that message's update."""
    return answer.followups[0]


async def call_up(player):
    await player.click(await player.slash("play"), "Today's card")
    return player.world.posts(player.channel)[-1]


async def test_nine_days(world):
    chat = world.server.create_text_channel(GROUP_CHAT)
    friends = [world.person(name).at(chat) for name in ("Ann", "Bob", "Cat", "Dee")]
    ann, bob, cat, dee = friends
    requests_before = len(world.env.http_requests)

    def nothing_public_has(word):
        """The word may also be an ordinary one of the text, but not in capitals or in tiles."""
        public = "\n".join(post.text for post in world.posts(chat))
        rows = re.findall(r"(?m)^\W*((?:\[\w\w\] ?){5})(?!\[)", public)
        assert word not in [re.sub(r"\[\w|\] ?", "", row) for row in rows]
        assert word.upper() not in public

    card = await call_up(ann)
    assert "Where do you live?" in card
    form = await bob.open_form(card, "Set the time zone")
    await bob.submit(form, zone="Rome", language=["en"], locale=["en-US"])
    assert "**Bob** set this chat's time zone to Europe/Rome" in world.posts(chat)[-1]
    assert "Where do you live?" not in card

    for day in range(10, 19):
        if day > 10:
            await world.skip(days=1)
            yesterdays, card = card, await call_up(cat)
            assert "👑 **1 guess**: Ann" in world.posts(chat)[-2]
            assert ("Last week's podium" in card) == (day == 12)
            await bob.click(yesterdays, "Refresh")
            assert f"Recap of daily #{day - 1}" in yesterdays
        if day == 14:
            await world.restart()
        for guesses, friend in enumerate(friends if day < 17 else friends[:3], 1):
            assert f"Wordle daily #{day}" in reply_of(await friend.click(card, "Play Wordle"))
            word = secret(world, chat, f"number = {day}")
            end = await friend.guess(*misses(word, guesses - 1), word)
            assert f"{day - 9}-day streak" in end
        shared = await friend.click(end, "Share")
        assert not shared.private
        assert "👑 **1 guess**: Ann\n**2 guesses**: Bob" in shared
        await cat.click(card, "Refresh")
        assert f"🔥 {day - 9}-day streak" in card
        assert "**2 guesses**: Bob" in card
        nothing_public_has(word)

        if day == 12:
            await ann.slash("duel", opponent=bob)
            duel = world.posts(chat)[-1]
            await bob.click(duel, "Accept")
            assert "Accept" not in duel.buttons
            word = secret(world, chat, "kind = 'duel'")
            await bob.guess(*misses(word, 1), word)
            assert world.posts(chat)[-1].id != duel.id
            nothing_public_has(word)
            await ann.click(duel, "My board")
            await ann.guess(word)
            assert "**Ann** wins" in world.posts(chat)[-1]
        if day == 13:
            await cat.slash("wordle together")
            board, word = world.posts(chat)[-1], secret(world, chat, "kind = 'coop'")
            await dee.guess_by_button(board, *misses(word, 1))
            assert "Guess 2 of 6" in board
            await ann.guess_by_button(board, word)
            assert "in 2 guesses" in board
            assert "Refresh" in board.buttons
        if day == 16:
            assert "Dee" in await ann.slash("leaderboard", game="wordle", board="daily")
            (place,) = json.loads((await dee.slash("mydata export")).file)["places"]
            assert place["place_id"] == str(chat.id)
            await dee.delete_data()
            assert "Dee" not in await ann.slash("leaderboard", game="wordle", board="daily")

    assert "54 points" in await ann.slash("leaderboard", game="wordle", board="daily")
    made = world.env.http_requests[requests_before:]
    assert [each.path for each in made if not ALLOWED.match(each.path)] == []
    assert world.sql("SELECT * FROM outbox") == []


async def test_one_chat_sees_nothing_of_another(world):
    other = World(world.env, world.connection)
    ann = world.person("Ann").at(world.server.create_text_channel(GROUP_CHAT))
    eve = other.person("Eve").at(other.server.create_text_channel(GROUP_CHAT))
    await ann.slash("wordle daily")
    await ann.guess(secret(world, ann.channel, "1"))
    assert "Ann" not in await call_up(eve)
    assert "Ann" not in await eve.slash("leaderboard")
    assert "Ann" not in await ann.at(world.channel).slash("leaderboard")


async def test_a_challenges_word_is_in_no_public_command(world):
    chat = world.server.create_text_channel(GROUP_CHAT)
    ann, bob = (world.person(name).at(chat) for name in ("Ann", "Bob"))
    hidden = await ann.slash("challenge", word="plant")
    assert hidden.private
    post = await ann.click(hidden, "Show it to the chat")
    await bob.click(post, "Play")
    await bob.guess("crane", "plant")
    told = world.posts(chat)[-1]
    assert "**Bob** · 2 guesses" in told
    assert "PLANT" not in told
    await bob.slash("board")
    assert world.posts(chat)[-1].id == told.id


async def test_a_race_says_what_works_instead(world):
    ann = world.person("Ann").at(world.server.create_text_channel(GROUP_CHAT))
    ways = await ann.click(await ann.slash("race"), "What we can play")
    assert "Co-op" in ways
    assert "Race" not in ways
