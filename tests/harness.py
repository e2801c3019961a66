"""A simulated server with the real bot in it, which hides simcord from the tests."""

import asyncio
import copy
import re
import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple

import discord
from simcord import Env, ResponseMessage, components, gateway, interactions, results
from simcord.backend import serializers
from simcord.backend.models import Overwrite, User
from simcord.http import router

from bot.client import CincoBot
from bot.cogs.play.service import dailies
from bot.core.service import Caller, guessing
from bot.core.service.games import active_game
from bot.core.storage import games

TEXT, BUTTON = 10, 2
MENTION = re.compile(r"<(/[a-z ]+):\d+>")
TILE = re.compile(r"<:(\w\w):\d+>")
SPARE = ["abaft", "abbes", "abbey", "abeam", "abets", "ables", "abuts", "aches", "acids"]

_interaction_ids = count(1)


def copy_payload(value):
    kind = type(value)
    if kind is dict:
        return {key: copy_payload(item) for key, item in value.items()}
    if kind is list:
        return [copy_payload(item) for item in value]
    return value if value is None or kind in (str, int, bool) else copy.deepcopy(value)


def hurry_simcord(monkeypatch):
    # A test may patch this on top of `simulate`. Whichever is undone last, the original returns.
    monkeypatch.setattr(interactions, "base_payload", interactions.base_payload)
    # It looks only every 50 ms to see whether the bot has gone back to sleep.
    monkeypatch.setattr(Env, "_validate_idle", lambda *_: 0.002)
    # It gives a restart only 5 s, in which a busy machine's worker may not draw a picture.
    monkeypatch.setattr(Env, "_validate_timeout", lambda _, s, name: 30 if name == "timeout" else s)
    # And it spends a fifth of a command in `copy.deepcopy`, nearly all of it on plain JSON.
    for module in (components, results):
        monkeypatch.setattr(module, "deepcopy", copy_payload)
    for module in (gateway, router):
        monkeypatch.setattr(module, "copy", SimpleNamespace(deepcopy=copy_payload))


def misses(secret, count):
    return [word for word in SPARE if word != secret][:count]


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("accessory", "component") if key in component)


def readable(texts):
    """Tiles read as [gc]: their style, then their letter. Command mentions read as </name>."""
    return MENTION.sub(r"<\1>", TILE.sub(r"[\1]", "\n".join(texts)))


class Message:
    """A live view of one message, held to Discord's limits whenever it is read."""

    def __init__(self, world, channel_id, message_id, result=None):
        self.world, self.channel_id, self.id, self.result = world, channel_id, message_id, result

    @property
    def stored(self):
        return self.world.env.backend.get_message(self.channel_id, self.id)

    @property
    def text(self):
        texts = [c["content"] for c in walk(self.stored.components) if c["type"] == TEXT]
        assert len("".join(texts)) <= 4000
        assert len("".join(texts).encode()) <= 9000
        return readable(texts)

    @property
    def buttons(self):
        """By label: its id, or where a link leads."""
        found = (c for c in walk(self.stored.components) if c["type"] == BUTTON)
        return {c["label"]: c.get("custom_id") or c["url"] for c in found}

    @property
    def chosen(self):
        """What each menu shows."""
        options = (option for c in walk(self.stored.components) for option in c.get("options", ()))
        return [option["label"] for option in options if option.get("default")]

    @property
    def lines(self):
        return self.text.splitlines()

    @property
    def plain_lines(self):
        return [re.sub(r"\*\*|`|^-# |^#+ ", "", line) for line in self.lines]

    @property
    def private(self):
        return bool(self.stored.flags & discord.MessageFlags(ephemeral=True).value)

    @property
    def file(self):
        return self.world.env.backend.cdn.get(self.stored.attachments[0]["url"])

    @property
    def alt_text(self):
        """Of its picture, or empty if it has none."""
        items = (item for c in walk(self.stored.components) for item in c.get("items", ()))
        return "".join(item["description"] for item in items)

    @property
    def followups(self):
        return [Message(self.world, m.channel_id, m.id) for m in self.result.followups]

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text


class Form:
    """A form that has opened on somebody's screen."""

    def __init__(self, result, message):
        self.result, self.message = result, message
        self.title = result.modal["title"]
        parts = list(walk(result.modal["components"]))
        self.text = readable(part["content"] for part in parts if part["type"] == TEXT)
        self.fields = {part["custom_id"]: part for part in parts if "custom_id" in part}


class Stats(NamedTuple):
    """The figures on /stats. Each default is what it means when the screen leaves one out."""

    played: int = 0
    won: int = 0
    cheated: int = 0
    ranked: int = 0
    win_rate: str | None = None
    average: str | None = None
    streak: int = 0
    best: int = 0

    @classmethod
    def read(cls, message):
        shown = dict(re.findall(r"(\w[\w ]*) \*\*(.+?)\*\*", message.text))
        shown |= re.findall(r"(?m)^([\w ]+): (\S+)\.$", message.alt_text)
        assert "Played" in shown or "games finished here yet" in message
        cheats = re.findall(
            r"(\d+) (?:wins? only by cheating|loss(?:es)? with the cheat code)", message.text
        )
        return cls(
            played=int(shown.get("Played", 0)),
            won=int(shown.get("Won", 0)),
            cheated=sum(map(int, cheats)),
            ranked=int(shown.get("Ranked games", 0)),
            win_rate=shown.get("Win rate"),
            average=shown.get("Guesses per win") or shown.get("Average win"),
            streak=int(shown.get("Daily streak", 0)),
            best=int(shown.get("Best streak") or shown.get("Best", 0)),
        )

    @property
    def streaks(self):
        return self.streak, self.best


class Person:
    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel = world, actor, channel
        self.id, self.name = actor.id, actor.name

    def at(self, channel):
        return Person(self.world, self.actor, channel)

    def in_dm(self):
        return Person(self.world, self.actor.user, None)

    async def slash(self, command, **options):
        options = {k: v.actor if isinstance(v, Person) else v for k, v in options.items()}
        where = [self.channel] if self.channel else []
        return self._answer(await self.actor.slash(*where, command, **options))

    async def guess(self, *words):
        for word in words:
            answer = await self.slash("guess", word=word)
        return answer

    async def click(self, message, label):
        """The answer: a new message, or else the one that was clicked."""
        return self._answer(await self._click(message, label), message)

    async def click_more(self, message, label):
        """Click a button that is behind More."""
        return await self.click(await self.click(message, "More"), label)

    async def click_id(self, message, custom_id):
        """Click one of several buttons that have the same label."""
        shown = ResponseMessage(self.world.env, message.stored)
        return self._answer(await self.actor.click(shown, custom_id=custom_id), message)

    async def pick(self, message, label):
        """Choose from whichever of the message's menus has that entry."""
        (menu, value), *_ = (
            (part["custom_id"], option["value"])
            for part in walk(message.stored.components)
            for option in part.get("options", ())
            if option["label"] == label
        )
        shown = ResponseMessage(self.world.env, message.stored)
        return self._answer(await self.actor.select(shown, [value], custom_id=menu), message)

    async def open_form(self, message, label="Guess", *, first=False):
        """With `first`, several buttons may have that label."""
        if not first:
            return Form(await self._click(message, label), message)
        button = next(c for c in walk(message.stored.components) if c.get("label") == label)
        shown = ResponseMessage(self.world.env, message.stored)
        return Form(await self.actor.click(shown, custom_id=button["custom_id"]), message)

    async def apply(self, command, message):
        """Use a message command."""
        return self._answer(await self.actor.context_menu(self.channel, command, message))

    async def submit(self, form, **answers):
        return self._answer(await self.actor.submit_modal(form.result, answers), form.message)

    async def upload_words(self, file, **options):
        """Upload a word file and accept its preview. Without a `name`, it replaces the answers."""
        shown = await self.slash("admin words", file=file, **options)
        for label in (
            "Save the list",
            "Yes, replace it",
            "Replace the server's secret words",
            "Yes, replace them",
        ):
            if label in shown.buttons:
                shown = await self.click(shown, label)
        return shown

    async def guess_by_button(self, message, word):
        return await self.submit(await self.open_form(message), text=word)

    async def win(self, guesses=1):
        """Finish the current game in that many guesses."""
        secret = self.secret
        return await self.guess(*misses(secret, guesses - 1), secret)

    async def cheat(self):
        """Use the cheat code, and say yes if that would end a streak."""
        shown = await self.guess("xxxxx")
        yes = "Use the cheat code"
        return await self.click(shown, yes) if yes in shown.buttons else shown

    async def finish_daily(self, guesses=1, mode="wordle"):
        """Through the services, for speed. With None, lose the Wordle."""
        await self.world.write(lambda db: self.world.play(db, self.id, self.name, mode, guesses))

    @property
    def dms(self):
        return self.world.posts(self.actor.user.dm_channel)

    async def stats(self, **options):
        return Stats.read(await self.slash("stats", **options))

    async def delete_data(self):
        done = await self.click(await self.slash("mydata delete"), "Delete my data")
        assert done.text == "Your data has been deleted."

    def misses(self, count):
        return misses(self.secret, count)

    @property
    def game_id(self):
        return self._latest_game("id")

    @property
    def secret(self):
        return self._latest_game("secret")

    def _latest_game(self, column):
        place = self.world.server.id if self.channel else self.id
        channel = self.channel or self.actor.dm_channel
        caller = self.world.caller(self.id, self.name)._replace(
            place_id=place, channel_id=channel.id
        )
        return getattr(active_game.latest(self.world.connection, caller), column)

    async def _click(self, message, label):
        return await self.actor.click(ResponseMessage(self.world.env, message.stored), label=label)

    def _answer(self, result, source=None):
        assert result.acknowledged
        shown = result.response or source
        return Message(self.world, shown.channel_id, shown.id, result)


class World:
    def __init__(self, env, connection, server_id=None):
        self.env, self.connection = env, connection
        self.server = env.create_guild("Test server", id=server_id)
        self.channel = self.server.create_text_channel("games")

    async def invite(self, server_id=None, *, may_post=True):
        """Another server, whose one channel is its system channel, adds the bot."""
        other = World(self.env, self.connection, server_id)
        self.env.backend.edit_guild(other.server.id, {"system_channel_id": other.channel.id})
        await other.let_bot_post(may_post)
        await other._announce_join()
        return other

    async def leave_only_commands(self):
        """Take the bot out of the server, where its commands go on working."""
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.server.id)})
        await self.env.settle()

    async def kick_and_invite_again(self):
        await self.leave_only_commands()
        await self._announce_join()

    def back_up(self):
        copy = sqlite3.connect(":memory:")
        self.connection.backup(copy)
        return copy

    async def restore(self, copy):
        self.stop_background_work()
        with closing(copy):
            copy.backup(self.connection)
        self.sql("INSERT OR REPLACE INTO meta VALUES ('restored', '1')")
        await self.restart(timedelta(minutes=1))

    async def _announce_join(self):
        """simcord's own event says `unavailable: false`, which means the end of an outage."""
        backend = self.env.backend
        payload = serializers.guild_create_payload(backend, backend.get_guild(self.server.id))
        del payload["unavailable"]
        backend.emit("GUILD_CREATE", payload)
        await self.env.settle()

    async def let_bot_post(self, allowed):
        denied = discord.Permissions(send_messages=not allowed).value
        overwrite = Overwrite(target_id=self.bot.user.id, type=1, allow=0, deny=denied)
        self.env.backend.set_overwrite(self.channel.id, overwrite)
        await self.env.settle()

    async def set_bot_permissions(self, **changes):
        role = self.bot.get_guild(self.server.id).me.top_role
        permissions = role.permissions
        permissions.update(**changes)
        self.env.backend.edit_role(self.server.id, role.id, {"permissions": permissions.value})
        await self.env.settle()

    def holders(self, role):
        backend = self.env.backend
        members = backend.get_guild(self.server.id).members
        return sorted(backend.get_user(i).name for i, m in members.items() if role.id in m.role_ids)

    def requests(self, method, channel=None):
        """The bodies of the bot's own sends (POST) or edits (PATCH) there, refused or not."""
        path = f"/channels/{(channel or self.channel).id}/messages"
        made = self.env.http_requests
        return [r.json for r in made if r.method == method and r.path.startswith(path)]

    @property
    def bot(self):
        return self.env.bot

    def person(self, name, **permissions):
        roles = []
        if permissions:
            roles = [self.server.create_role(name, permissions=discord.Permissions(**permissions))]
        actor = self.server.add_member(self.env.create_user(name), roles=roles)
        return Person(self, actor, self.channel)

    async def post_as_app(self, app_id, content):
        backend = self.env.backend
        backend.users[app_id] = User(id=app_id, name="Another app", bot=True)
        message = backend.create_message(self.channel.id, app_id, content)
        await self.env.settle()
        return ResponseMessage(self.env, message)

    def caller(self, player_id, name):
        """For calling a service directly, which is much quicker than a simulated command."""
        now = int(self.env.now().timestamp())
        return Caller(player_id, name, self.server.id, self.channel.id, now, next(_interaction_ids))

    async def write(self, job):
        """Run it as the bot would, so that the simulator waits for any edits that it causes."""
        with self.env._bot_scope():
            writing = asyncio.create_task(self.bot.db.write(job))
        await writing
        await self.env.settle()

    async def crowd_wins_daily(self, guesses_by_name, mode="wordle"):
        """Players who exist only in the database, and finish in the order given."""

        def play(db):
            for player_id, (name, guesses) in enumerate(guesses_by_name.items(), start=1):
                self.play(db, player_id, name, mode, guesses)

        await self.write(play)

    def play(self, db, player_id, name, mode, guesses):
        secret = games.get(db, dailies.start(db, self.caller(player_id, name), mode).id).secret
        for word in (*misses(secret, guesses - 1), secret) if guesses else misses(secret, 6):
            guessing.guess(db, self.caller(player_id, name), word)

    def posts(self, channel=None):
        """Every public message of the bot's, oldest first."""
        channel_id = (channel or self.channel).id
        found = [Message(self, channel_id, id_) for id_ in self.env.backend.messages[channel_id]]
        return [m for m in found if m.stored.author_id == self.bot.user.id and not m.private]

    def sql(self, statement, *parameters):
        with self.connection:
            return self.connection.execute(statement, parameters).fetchall()

    async def restart(self, downtime=timedelta(), **options):
        old = self.bot
        self.stop_background_work()
        self.env.backend.advance_clock(downtime.total_seconds())
        await self.env.restart_bot(CincoBot(old.db, old.worker, **{"edit_pause": 0, **options}))

    def stop_background_work(self):
        for loop in self.bot.background_loops:
            loop.close()

    async def skip(self, **span):
        await self.skip_to(self.env.now() + timedelta(**span))

    async def skip_to(self, moment):
        """Move the clock on as if the bot stayed online, with one turn of each recurring job."""
        self.sql(
            "UPDATE meta SET value = ? WHERE key = 'last online'", str(int(moment.timestamp()))
        )
        self.env.backend.advance_clock((moment - self.env.now()).total_seconds())
        await self.env.settle()

    def as_user_install(self, monkeypatch):
        build = interactions.base_payload

        def payload(*args, **kwargs):
            record, data = build(*args, **kwargs)
            return record, data | {"authorizing_integration_owners": {"1": str(kwargs["user_id"])}}

        monkeypatch.setattr(interactions, "base_payload", payload)
