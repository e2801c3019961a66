"""This module walks at random through every command and action, to test where /guess goes.

A typed word may reach a ranked or public board only if that is the last game that the player saw or
touched. Otherwise they must be asked, and the word must be kept. The walk finds the commands and
actions in the bot's own registries, so a new one is covered without any change here.
"""

import copy
import logging
import random
from collections import defaultdict

import pytest
from discord import app_commands

from bot.ui.kit import limiter
from bot.ui.kit.actions import ACTIONS
from bot.words import builtin
from tests.harness import BUTTON, Form, walk

TEXT_INPUT = 4
BOARD_ACTIONS = ("guess", "share")  # Every board has one of these buttons, before or after its end.


def arguments_of(custom_id):
    name, *texts = custom_id.split(":")
    return name, dict(zip(ACTIONS[name].decoders, texts, strict=False))


def ids_on(message):
    for part in walk(message.stored.components):
        if part["type"] == BUTTON and "custom_id" in part:
            yield part["custom_id"]
        yield from (option["value"] for option in part.get("options", ()))


class Walk:
    """One player does things at random, while this keeps its own note of their last game."""

    def __init__(self, world, seed, caplog):
        self.world, self.random, self.caplog = world, random.Random(seed), caplog
        self.player = world.person("Ann", administrator=True)
        self.friend = world.person("Bob")
        self.words = iter(self.random.sample(builtin.words("classic"), 1000))
        self.offered = defaultdict(list)  # the custom ids seen so far, by their action
        self.values = defaultdict(list)  # the arguments seen so far, by their name
        self.last_game = None
        self.interrupted = None  # the last game before a duel was accepted, and that duel
        self.trail = []  # what was done, to explain a failure
        self.played = self.asked = self.posts_seen = 0

    async def begin(self):
        self.carrier = await self.player.slash("help")
        self.carrier_parts = copy.deepcopy(self.carrier.stored.components)

    def steps(self):
        """Return a step for every action and command, and for what the friend can do."""
        commands = [
            command.qualified_name
            for command in self.world.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
            and not any(option.required for option in command.parameters)
        ]
        starts = [name for name in commands if name.endswith(("start", "daily"))]
        steps = [(self.run, name) for name in commands + 5 * starts]
        on_games = [name for name in sorted(ACTIONS) if "game_id" in ACTIONS[name].decoders]
        steps += [(self.press, name) for name in sorted(ACTIONS) + 2 * on_games]
        steps += 2 * [
            (self.friend_starts, kind) for kind in ("coop", "solved coop", "challenge", "duel")
        ]
        return self.random.sample(steps, len(steps))

    def see(self, message):
        for custom_id in ids_on(message):
            name, arguments = arguments_of(custom_id)
            self.offered[name].append(custom_id)
            for key, value in arguments.items():
                if value:
                    self.values[key].append(value)
            if name in BOARD_ACTIONS:
                self.last_game = int(arguments["game_id"])

    async def run(self, command):
        self.trail.append(command)
        await self.receive(await self.player.actor.slash(self.world.channel, command))

    async def press(self, name):
        if self.offered[name]:
            await self.send(self.random.choice(self.offered[name][-6:]))
            return
        # No screen has led here yet. Made-up arguments may make no sense, and so be logged.
        made_up = [
            self.random.choice(self.values[key] or ["0" if decode is int else ""])
            for key, decode in ACTIONS[name].decoders.items()
        ]
        with self.caplog.at_level(logging.CRITICAL):
            await self.send(":".join([name, *made_up]))

    async def send(self, custom_id):
        self.trail.append(custom_id)
        game_id = arguments_of(custom_id)[1].get("game_id")
        playable = "SELECT 1 FROM games WHERE id = ? AND (player_id = ? OR kind = 'coop')"
        if self.world.sql(playable, game_id, self.player.id):
            self.last_game = int(game_id)
        parts = self.carrier.stored.components = copy.deepcopy(self.carrier_parts)
        button = next(part for part in walk(parts) if part["type"] == BUTTON)
        button.update(label="Step", custom_id=custom_id)
        await self.receive(await self.player._click(self.carrier, "Step"))

    async def receive(self, result):
        """Look at an answer. A form is submitted if it asks for just a word, or else dismissed."""
        if not result.modal:
            answer = self.player._answer(result, self.carrier)
            for message in (answer, *answer.followups):
                self.see(message)
            return
        form = Form(result, self.carrier)
        if [field["type"] for field in form.fields.values()] == [TEXT_INPUT]:
            self.see(await self.player.submit(form, **dict.fromkeys(form.fields, next(self.words))))

    async def friend_starts(self, kind):
        self.trail.append(kind)
        if kind == "coop":
            await self.friend.slash("wordle together")
        elif kind == "solved coop":
            await self.friend.slash("wordle together")
            await self.see_new_posts()
            await self.friend.win()
        elif kind == "challenge":
            await self.friend.slash("challenge", word=next(self.words))
        else:
            await self.player.slash("duel", opponent=self.friend)

    async def see_new_posts(self):
        """Look at what is new in the channel. The friend accepts every duel."""
        posts = self.world.posts()
        for post in posts[self.posts_seen :]:
            if "Accept" in post.buttons:
                answer = await self.friend.click(post, "Accept")
                if "Guess" in answer.buttons:
                    newest = "SELECT max(id) FROM games WHERE player_id = ?"
                    [(duel,)] = self.world.sql(newest, self.player.id)
                    self.interrupted, self.last_game = (self.last_game, duel), duel
            if "End the race" in post.buttons:  # a new round takes over /guess
                newest = "SELECT max(id) FROM games WHERE player_id = ? AND kind = 'race round'"
                [(self.last_game,)] = self.world.sql(newest, self.player.id)
            self.see(post)
        self.posts_seen = len(posts)

    async def type_a_word(self):
        word = next(self.words)
        self.trail.append(word)
        [(own_games,)] = self.world.sql(
            "SELECT count(*) FROM games WHERE player_id = ? AND outcome IS NULL AND kind != 'coop'",
            self.player.id,
        )
        query = """SELECT id, kind FROM moves JOIN games ON id = game_id
            WHERE word = ? AND (public OR seed IS NULL AND kind != 'archive')"""
        before = set(self.world.sql(query, word))  # The friend may have won with this word.
        answer = await self.player.guess(word)
        reached = set(self.world.sql(query, word)) - before
        for game_id, kind in reached:
            self.played += 1
            # A duel that someone else accepts doesn't take a player out of a live round.
            racing = kind == "race round" and (game_id, self.last_game) == self.interrupted
            only_game = kind == "coop" and not own_games
            assert game_id == self.last_game or racing or only_game, self.trail[-6:]
        if all(each.startswith("guess-in:") for each in ids_on(answer)):
            self.asked += 1
            assert not reached
            assert {arguments_of(each)[1]["word"] for each in ids_on(answer)} == {word}
        self.see(answer)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.usefixtures("no_uploads")
async def test_a_typed_word_reaches_only_the_last_game_seen_or_touched(
    world, seed, caplog, monkeypatch
):
    monkeypatch.setattr(limiter, "BURST", 10_000)
    steps = Walk(world, seed, caplog)
    await steps.begin()
    for step, argument in steps.steps():
        await step(argument)
        world.sql("UPDATE preferences SET language = NULL")  # the typed words are English
        await steps.see_new_posts()
        if steps.random.random() < 0.5:
            await steps.type_a_word()
            await steps.see_new_posts()
    assert steps.played
    assert steps.asked
