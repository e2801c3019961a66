"""A random walk through every command and action in three channels, to test where /guess goes.

The oracle knows only what each channel has shown the player. The walk finds the commands and
actions in the bot's own registries, so a new one is covered without any change here.
"""

import copy
import logging
import random
import re
from collections import Counter, defaultdict

import pytest
from discord import app_commands

from bot.core.kit import limiter, visiting
from bot.core.kit.actions import ACTIONS
from bot.words import builtin
from tests.harness import BUTTON, Form, walk

TEXT_INPUT = 4
LIVE_KINDS = ("coop", "nonstop", "race round")


def arguments_of(custom_id):
    name, *texts = visiting.split(custom_id)[0].split(":")
    return name, dict(zip(ACTIONS[name].decoders, texts, strict=False))


def ids_on(message):
    for part in walk(message.stored.components):
        if part["type"] == BUTTON and "custom_id" in part:
            yield part["custom_id"]
        yield from (option["value"] for option in part.get("options", ()))


def is_finished_board(message):
    """A co-op's or a lesson's has no Share, and a contest's may not tell its word yet."""
    return "The word was **" in message or "Share" in message.buttons


def is_lesson(message):
    """Its board has words to choose from, where others have Guess."""
    return any(
        label.isupper() and custom_id.startswith("guess-in:")
        for label, custom_id in message.buttons.items()
    )


class Walk:
    """One player does things at random, while this keeps its own note of their last game."""

    def __init__(self, world, seed, caplog):
        self.world, self.random, self.caplog = world, random.Random(seed), caplog
        self.ann = world.person("Ann", administrator=True)
        self.bob = world.person("Bob")
        self.channels = [world.channel, *map(world.server.create_text_channel, ("chat", "nonstop"))]
        self.words = iter(self.random.sample(builtin.words("classic"), 1000))
        self.offered = defaultdict(list)  # the custom ids seen so far, by their action
        self.values = defaultdict(list)  # the arguments seen so far, by their name
        # By channel: the board that Ann had last, and what the channel has shown her since.
        self.last_board, self.shown_since = {}, defaultdict(set)
        self.posts_seen, self.carriers = set(), {}
        self.trail = []  # what was done, to explain a failure
        self.asked, self.played = 0, Counter()

    async def begin(self):
        await self.ann.slash("admin nonstop", channel=self.channels[-1])
        for channel in self.channels:
            self.go_to(channel)
            carrier = await self.player.slash("help")
            self.carriers[channel.id] = carrier, copy.deepcopy(carrier.stored.components)

    def go_to(self, channel):
        self.trail.append(f"#{channel.name}")
        self.channel, self.player, self.friend = channel, self.ann.at(channel), self.bob.at(channel)

    @property
    def carrier(self):
        return self.carriers[self.channel.id][0]

    def have(self, game_id):
        self.last_board[self.channel.id] = game_id
        self.shown_since[self.channel.id].clear()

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
            (self.friend_starts, kind)
            for kind in ("coop", "solved coop", "challenge", "duel", "race")
        ]
        steps += 8 * [(self.wait, 30)]
        return self.random.sample(steps, len(steps))

    def see(self, message, *, is_answer=True):
        is_answer = is_answer and "Refresh" not in message.buttons  # A post may come as a reply.
        for custom_id in ids_on(message):
            name, arguments = arguments_of(custom_id)
            self.offered[name].append(custom_id)
            for key, value in arguments.items():
                if value:
                    self.values[key].append(value)
            if is_answer and (name == "guess" or (name == "guess-in" and is_lesson(message))):
                self.have(int(arguments["game_id"]))
        # Turning an old message into a finished board leaves the newer ones in view.
        if is_answer and message.id != self.carrier.id and is_finished_board(message):
            self.have(None)

    async def run(self, command):
        self.trail.append(command)
        await self.receive(await self.player.actor.slash(self.channel, command))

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
        playable = (
            "SELECT 1 FROM games WHERE id = ? AND (player_id = ? OR shared) AND outcome IS NULL"
        )
        if self.world.sql(playable, game_id, self.player.id):
            earlier = self.last_board.get(self.channel.id)
            self.have(int(game_id))
            self.shown_since[self.channel.id].add(earlier)  # A press leaves that one in view.
        parts = self.carrier.stored.components = copy.deepcopy(self.carriers[self.channel.id][1])
        button = next(part for part in walk(parts) if part["type"] == BUTTON)
        button.update(label="Step", custom_id=custom_id)
        await self.receive(await self.player._click(self.carrier, "Step"))

    async def receive(self, result):
        """Look at an answer. A form is submitted if it asks for just a word, or else dismissed."""
        if not result.modal:
            answer = self.player._answer(result, self.carrier)
            for message in (answer, *answer.followups):
                self.see(message)
            if "The co-op has started" in answer:  # Its post is her board.
                self.see(self.world.posts(self.channel)[-1])
            return
        form = Form(result, self.carrier)
        name, _, round_id = result.modal["custom_id"].partition(":")
        if name == "race-guessed":  # The form shows her board in that round.
            hers = "SELECT id FROM games WHERE contest_id = ? AND player_id = ?"
            self.have(self.world.sql(hers, round_id, self.ann.id)[0][0])
        if [field["type"] for field in form.fields.values()] == [TEXT_INPUT]:
            self.see(await self.player.submit(form, **dict.fromkeys(form.fields, next(self.words))))

    async def friend_starts(self, kind):
        self.trail.append(kind)
        if kind == "coop":
            await self.friend.slash("wordle together")
        elif kind == "solved coop":
            await self.friend.slash("wordle together")
            await self.see_new_posts()
            for (secret,) in self.world.sql("SELECT secret FROM games WHERE kind = 'coop'")[-1:]:
                await self.friend.guess(secret)
        elif kind == "race":
            if "Start" in (answer := await self.friend.slash("race", rounds=3)).buttons:
                await self.friend.click(answer, "Start")
        elif kind == "challenge":
            await self.friend.slash("challenge", word=next(self.words))
        else:
            await self.player.slash("duel", opponent=self.friend)

    async def see_new_posts(self):
        """Look at what is new in every channel. The friend accepts every duel."""
        for channel in self.channels:
            for post in self.world.posts(channel):
                if post.id not in self.posts_seen and "Accept" in post.buttons:
                    await self.bob.at(channel).click(post, "Accept")
                    newest = "SELECT max(id) FROM games WHERE player_id = ? AND kind = 'duel'"
                    self.shown_since[channel.id].add(self.world.sql(newest, self.ann.id)[0][0])
                if post.id not in self.posts_seen:
                    self.posts_seen.add(post.id)
                    self.see(post, is_answer=False)

    def is_open(self, game_id):
        query = "SELECT 1 FROM games WHERE id = ? AND outcome IS NULL"
        return bool(self.world.sql(query, game_id))

    def live_posts(self):
        """Return the posts in this channel that invite everyone to guess."""
        inviting = re.compile(r"guess:\d+:$|race-guess:")
        return [p for p in self.world.posts(self.channel) if any(map(inviting.match, ids_on(p)))]

    async def type_a_word(self):
        word, here = next(self.words), self.channel.id
        self.trail.append(word)
        own = "SELECT id FROM games WHERE player_id = ? AND outcome IS NULL AND NOT shared"
        open_games = [game_id for (game_id,) in self.world.sql(own, self.ann.id)]
        last, has_live = self.last_board.get(here), bool(self.live_posts())
        has_board = self.is_open(last)
        query = """SELECT games.id, games.kind, channel_id FROM moves
            JOIN games ON games.id = game_id
            LEFT JOIN contests ON contests.id = contest_id WHERE word = ?"""
        before = set(self.world.sql(query, word))  # The friend may have won with this word.
        answer = await self.player.guess(word)
        reached = set(self.world.sql(query, word)) - before
        for game_id, kind, channel_id in reached:
            self.played[kind] += 1
            is_live_here = has_live and kind in LIVE_KINDS and channel_id == here
            is_announced = game_id in self.shown_since[here]
            is_only_game = open_games == [game_id] and not has_live
            may_take_it = not has_board and (is_live_here or is_announced or is_only_game)
            assert game_id == last or may_take_it, " ".join([kind, *self.trail[-30:]])
        are_choices = (each.startswith(("guess-in:", "guess-joining:")) for each in ids_on(answer))
        if all(are_choices) and not is_lesson(answer):
            self.asked += 1
            assert not reached
            assert {arguments_of(each)[1]["word"] for each in ids_on(answer)} == {word}
            if self.random.random() < 0.5:
                answer = await self.player.click_id(answer, self.random.choice([*ids_on(answer)]))
        self.see(answer)

    async def wait(self, seconds):
        await self.world.skip(seconds=seconds)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.usefixtures("no_uploads")
async def test_a_typed_word_reaches_only_what_its_channel_showed(world, seed, caplog, monkeypatch):
    monkeypatch.setattr(limiter, "BURST", 10_000)
    steps = Walk(world, seed, caplog)
    await steps.begin()
    for step, argument in steps.steps():
        if steps.random.random() < 0.3:
            steps.go_to(steps.random.choice(steps.channels))
        await step(argument)
        if not world.sql("SELECT 1 FROM members WHERE player_id = ?", steps.ann.id):
            steps.last_board.clear()  # She has deleted her data.
        # The typed words are English, and so are the labels that the walk looks for.
        world.sql("UPDATE preferences SET language = NULL")
        world.bot.locales.clear()
        world.env.backend.advance_clock(1)
        await steps.see_new_posts()
        if steps.random.random() < 0.5:
            await steps.type_a_word()
            await steps.see_new_posts()
    assert len(steps.played) >= 3
    assert steps.asked
