"""The suspicious games and duels that the moderation tests look at."""

import re

from bot.cogs.duels.service import invitations
from bot.cogs.play import storage as play_storage
from bot.cogs.play.service import dailies, practice
from bot.core.service import Player, guessing
from bot.core.storage import games
from bot.core.storage.places import Puzzle
from bot.words import builtin
from tests.harness import ResponseMessage, walk

DAY = 86_400
NOBODY = "### To look at\nNobody. Ordinary luck can explain every result."
THROWAWAYS = ("fuzzy", "mamma")
WORDS = ("stone", "write", "spine", "other", "whole", "light", "point", "drive")
CLAIM = "Very lucky in 8 of 8 Wordle dailies."


def play(world, db, who, game_id, words):
    for word in words:
        guessing.guess(db, world.caller(who.id, who.name), word, game_id)


async def told_the_dailies(world, *cheats, days=8):
    """Up to today: two throwaway words and then the word, 20 seconds after starting."""

    def job(db):
        for ago, secret in zip(range(days - 1, -1, -1), WORDS, strict=False):
            puzzle = Puzzle(secret, builtin.ANSWERS)
            play_storage.add_puzzle(
                db, world.server.id, "wordle", 10 - ago, puzzle, late=False, spoiled=False
            )
            for who in cheats:
                caller = world.caller(who.id, who.name)
                began = caller.now - ago * DAY - 60
                game_id = dailies.start(db, caller._replace(timestamp=began), "wordle").id
                for word in (*THROWAWAYS, secret):
                    caller = world.caller(who.id, who.name)._replace(timestamp=began + 20)
                    guessing.guess(db, caller, word, game_id)

    await world.write(job)


async def practise(world, who, words, times=1, seed=None):
    def job(db):
        for _ in range(times):
            options = practice.GameOptions("wordle", seed=seed)
            game_id = practice.start(db, world.caller(who.id, who.name), options).id
            secret = games.get(db, game_id).secret
            play(world, db, who, game_id, [word or secret for word in words])

    await world.write(job)


async def duels(world, winner, losers, their_words=("abaft", "vogue")):
    """The losers play their words, and give up if those don't end the duel."""

    def job(db):
        for loser in losers:
            theirs = world.caller(loser.id, loser.name)
            contest_id = invitations.invite(
                db, world.caller(winner.id, winner.name), "wordle", loser
            )
            board = invitations.accept(db, theirs, contest_id)
            play(world, db, winner, games.in_contest(db, contest_id, winner.id).id, ["vogue"])
            play(world, db, loser, board.id, their_words)
            guessing.give_up(db, theirs, board.id)

    await world.write(job)


async def posted_duel(host, guest):
    await host.slash("duel", opponent=guest, game="wordle")
    post = host.world.posts()[-1]
    await guest.click(post, "Accept")
    return post


def strangers(count, name="Rival"):
    return [Player(number, f"{name} {number}") for number in range(1, count + 1)]


async def shown_rating(person):
    shown = await person.slash("stats", game="wordle")
    found = re.search(r"Duel rating \*\*([\d,]+)", shown.text)
    return int(found[1].replace(",", "")) if found else None


async def press(person, message, label, nth=0):
    """One of several buttons with the same label."""
    parts = walk(message.stored.components)
    ids = [part["custom_id"] for part in parts if part.get("label") == label]
    shown = ResponseMessage(person.world.env, message.stored)
    return person._answer(await person.actor.click(shown, custom_id=ids[nth]), message)


def count(message, label):
    return sum(part.get("label") == label for part in walk(message.stored.components))


async def win(player, command="wordle daily", guesses=1, **options):
    """Win a game, and return its id."""
    await player.slash(command, **options)
    await player.win(guesses)
    return player.game_id
