"""Tests that fail when simcord changes a private name that bot/internals relies on.

tests/process/test_demo.py tries the same code in a browser, where there is one.
"""

import asyncio
import inspect
import io
import re
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import AsyncMock

import aiohttp
import discord
import pytest
import simcord
from PIL import Image
from simcord.preview._dependencies import _DependencyRead
from simcord.preview._server import PreviewServer

from bot.internals import simcord as internals
from bot.internals import simcord_preview

STATIC = Path(inspect.getfile(simcord.Preview)).with_name("static")
OUR_SCRIPT, OUR_STYLES = (
    Path(simcord_preview.__file__).with_suffix(end) for end in (".js", ".css")
)


class ParseError(Exception):
    pass


def png():
    file = io.BytesIO()
    Image.new("RGB", (2, 2)).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
async def env():
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = client.tree = discord.app_commands.CommandTree(client)  # where simcord looks for it
    client.setup_hook = tree.sync

    @tree.command()
    async def say(interaction: discord.Interaction, text: str):
        await interaction.response.send_message(text)

    @tree.command()
    async def owner(interaction: discord.Interaction):
        await interaction.response.send_message(str(interaction.is_guild_integration()))

    @tree.command()
    async def refuse(interaction: discord.Interaction):
        await interaction.response.send_message("No.")
        raise ValueError

    @tree.command()
    async def read(interaction: discord.Interaction, file: discord.Attachment | None = None):
        await interaction.response.send_message((await file.read()).decode() if file else "None.")

    @tree.command()
    async def later(interaction: discord.Interaction, text: str):
        await interaction.response.send_message("Wait.")
        await env.external_wait(asyncio.sleep(int(text)), reason="as a background loop does")
        await interaction.channel.send("Time is up.")

    @tree.command()
    async def dm(interaction: discord.Interaction):
        async def press(interaction):
            await interaction.response.edit_message(content=f"Pressed in {interaction.guild_id}.")

        button = discord.ui.Button(label="Press")
        button.callback = press
        await interaction.user.send("Psst.", view=discord.ui.View(timeout=None).add_item(button))
        await interaction.response.send_message("Sent.")

    @tree.command()
    @discord.app_commands.default_permissions(manage_guild=True)
    async def hidden(interaction: discord.Interaction):
        await interaction.response.send_message("Found.")

    @tree.context_menu(name="Shout it")
    @discord.app_commands.guild_only()
    async def shout(interaction: discord.Interaction, message: discord.Message):
        await interaction.response.send_message(message.content.upper())

    env = simcord.Env(client)
    internals.set_up_application(env, "Cinco", ["shown", "unused"])
    await env.start()
    yield env
    await env.shutdown()


class Chat:
    """A server with two channels and two viewers. Its hooks record their calls."""

    def __init__(self, env):
        server = env.create_guild()
        self.channel = server.create_text_channel("games")
        self.viewer = server.add_member(env.create_user("Ann"))
        self.second_channel = server.create_text_channel("general")
        self.second_viewer = server.add_member(env.create_user("Cy"))
        self.catalog, self.drawn = None, []
        hooks = simcord_preview.PreviewHooks(
            self.parse, ParseError, self.draw, {"read": ("a.txt", b"Sample.")}, AsyncMock()
        )
        viewers = [self.viewer, self.second_viewer]
        self.preview = simcord_preview.chat_preview(env, hooks, self.channel, viewers=viewers)

    def parse(self, line, catalog):
        self.catalog = catalog
        name, _, text = line.removeprefix("/").partition(" ")
        if name not in catalog.allowed:
            raise ParseError("No such command.")
        return name, {"text": text} if text else {}

    def draw(self, name):
        self.drawn.append(name)
        return png()

    @property
    def page(self):
        return self.preview._python

    @property
    def state(self):
        return self.preview._page_payload(self.page)

    @property
    def shown(self):
        return [message["content"] for message in self.state["messages"].values()]

    @property
    def unread(self):
        return [tab["label"] for tab in self.state["chat"]["tabs"] if tab["unread"]]

    async def type(self, line, **fields):
        return await self.act("send_message", content=line, **fields)

    async def switch(self, viewer=None, **fields):
        return await self.act("viewer", viewer_id=(viewer or self.page.viewer).id, **fields)

    async def act(self, kind, **fields):
        """Send an action as the page's script does, and return simcord's receipt for it."""
        request = {
            "protocol_version": self.page.snapshot["protocolVersion"],
            "sequence": self.page.last_sequence + 1,
            "request_id": str(self.page.last_sequence),
            "generation": self.page.generation,
            "bot_generation": self.preview.env._generation,
            "published_revision": self.page.revision,
            "kind": kind,
            **fields,
        }
        return await self.preview._action(self.page.id, request)

    @property
    def newest(self):
        return self.channel.history(viewer=self.viewer)[-1]


@pytest.fixture
async def chat(env):
    chat = Chat(env)
    async with chat.preview:
        yield chat


async def test_the_application_has_its_name_and_emoji(env):
    assert env.bot.user.name == "Cinco"
    emojis = await env.bot.fetch_application_emojis()
    assert [emoji.name for emoji in emojis] == ["shown", "unused"]


@pytest.mark.parametrize("year", [2020, 2040])
async def test_the_clock_can_be_set(env, year):
    internals.set_clock(env, datetime(year, 1, 1, tzinfo=UTC).timestamp())
    assert env.now() == datetime(year, 1, 1, tzinfo=UTC)


async def test_only_the_patch_makes_interactions_say_that_the_server_installed_the_app(chat):
    await chat.type("/owner")
    assert chat.newest.content == "False"
    with internals.guild_install():
        await chat.type("/owner ")
    assert chat.newest.content == "True"


async def test_a_typed_command_is_run_and_the_page_scrolls_to_its_answer(chat):
    await chat.type("hello")
    assert (chat.newest.author.name, chat.catalog) == ("Ann", None)
    await chat.type("/say hello")
    assert (chat.newest.author.name, chat.newest.content) == ("Cinco", "hello")
    assert chat.page.snapshot["targetId"] == str(chat.newest.id)


async def test_the_catalog_has_options_members_and_channels(chat):
    await chat.type("/say hello")
    entities, types = chat.catalog.entities, discord.AppCommandOptionType
    assert [option["name"] for option in chat.catalog.commands["say"]] == ["text"]
    assert entities[types.user]["Ann"].id == chat.viewer.id
    assert entities[types.channel]["games"].id == chat.channel.id


async def test_a_parse_error_is_shown_only_to_the_viewer(chat, env):
    await chat.type("/nonsense")
    assert "No such command." in str(chat.page.snapshot["messages"])
    assert not chat.channel.history(viewer=env.guild.add_member(env.create_user("Bob")))


async def test_an_exception_in_the_bot_is_not_a_failed_action(chat, env):
    assert (await chat.type("/refuse"))["settlement"] == "settled"
    assert env.errors


async def test_relative_times_follow_the_clock(chat, env):
    internals.set_clock(env, env.now().timestamp() + 120)
    await chat.type("/nonsense")
    assert chat.preview.capture_time == env.now()


async def test_an_emoji_is_drawn_once_when_it_is_shown_and_skips_validation(chat, env):
    shown, _ = await env.bot.fetch_application_emojis()
    await chat.type(f"/say {shown} {shown}")
    [asset_id] = [key for key, asset in chat.page.assets.items() if asset.key.startswith("emoji:")]
    _, image, _ = await chat.preview._prepare_asset(chat.page.id, asset_id)
    assert (image, chat.drawn, chat.preview._media_worker) == (png(), ["shown"], None)


async def test_commands_and_messages_go_to_the_channel_that_the_page_shows(chat):
    await chat.switch(channel="#general")
    await chat.type("hello")
    await chat.type("/say there")
    await chat.switch(chat.second_viewer)
    assert chat.shown == ["hello", "there"]
    assert not chat.channel.history()
    assert chat.preview._open_page().channel_id == chat.channel.id


async def test_a_dm_is_marked_unread_and_shown_only_to_its_viewer_with_a_working_button(chat):
    await chat.type("/dm")
    assert chat.unread == ["DMs"]
    await chat.switch(channel="DMs")
    assert (chat.shown, chat.unread) == (["Psst."], [])
    [message] = chat.state["messages"].values()
    button = message["components"][0]["components"][0]
    await chat.act("click", target_id=message["id"], control_key=button["control_key"])
    await chat.type("/say hello")
    assert (chat.shown, chat.catalog.in_dms) == (["Pressed in None.", "hello"], True)
    await chat.switch(chat.second_viewer)
    assert (chat.shown, chat.state["channel"]["guildId"]) == ([], None)
    await chat.switch(channel="#games")
    await chat.type("/say back")
    assert chat.shown == ["Sent.", "back"]


@pytest.mark.parametrize("fields", [{"channel": "#other"}, {"skip": -1}, {"skip": "1"}])
async def test_a_switch_that_the_page_does_not_offer_is_rejected(chat, fields):
    assert (await chat.switch(**fields))["rejected"]


async def test_the_mention_of_a_command_that_the_viewer_cannot_use_keeps_its_name(chat, env):
    commands = {command.name: command for command in await env.bot.tree.fetch_commands()}
    await chat.type(f"/say {commands['hidden'].mention}")
    assert "hidden" not in chat.catalog.allowed
    [message] = chat.state["messages"].values()
    assert "'label': '/hidden'" in str(message["content_tokens"])


async def test_a_typed_command_takes_a_file_or_the_sample(chat):
    assert chat.state["chat"]["fileCommands"] == ["read"]
    await chat.type("/read")
    await chat.type("/read", sample_file=True)
    await chat.type("/read", values={"file": [("b.txt", b"Mine.")]})
    assert chat.shown == ["None.", "Sample.", "Mine."]


async def test_a_message_command_is_offered_and_run_only_where_discord_has_it(chat):
    await chat.type("hello")
    assert chat.state["chat"]["messageCommands"] == ["Shout it"]
    await chat.act("send_message", message_command="Shout it", target_id=chat.newest.id)
    assert chat.shown == ["hello", "HELLO"]
    await chat.switch(channel="DMs")
    assert chat.state["chat"]["messageCommands"] == []


async def test_a_tick_ends_a_simulated_sleep_and_updates_the_page_only_with_news(chat, env):
    await chat.preview.tick()
    await chat.type("/later 600")
    revision = chat.page.revision
    await chat.preview.tick()
    assert (chat.shown, chat.page.revision) == (["Wait."], revision)
    internals.set_clock(env, env.now().timestamp() + 600)
    await chat.preview.tick()
    assert chat.shown == ["Wait.", "Time is up."]
    assert not (await chat.type("/say late", published_revision=revision))["rejected"]


async def test_an_action_waits_for_a_tick_and_a_tick_never_interrupts_an_action(chat):
    await asyncio.gather(chat.preview.tick(), chat.type("/say one"))
    await asyncio.gather(chat.type("/say two"), chat.preview.tick())
    assert chat.shown == ["one", "two"]


async def test_skipping_time_does_what_falls_due_and_the_clock_then_keeps_moving(chat, env):
    await chat.preview.tick()
    await chat.type("/later 7000")
    await chat.switch(skip=3600)
    assert chat.shown == ["Wait."]
    await chat.switch(skip=86_400)
    assert chat.shown == ["Wait.", "Time is up."]
    after_the_skip = env.now()
    await chat.preview.tick()
    assert env.now() > after_the_skip


@pytest.mark.parametrize(("name", "ours"), [("app.js", OUR_SCRIPT), ("preview.css", OUR_STYLES)])
async def test_our_files_are_appended_to_simcords(chat, name, ours):
    async with aiohttp.request("GET", chat.preview.url.partition("#")[0] + name) as response:
        served = await response.text()
    assert served == f"{(STATIC / name).read_text('utf-8')}\n{ours.read_text('utf-8')}"


@pytest.mark.parametrize(
    ("owner", "method", "parameters"),
    [
        (PreviewServer, "_static", "request"),
        (_DependencyRead, "entity", "kind identity"),
        (simcord.Preview, "_open_page", "viewer_id target_id"),
        (simcord.Preview, "_viewer", "viewer_id"),
        (simcord.Preview, "_action", "context_id body"),
        (simcord.Preview, "_page_payload", "page"),
        (simcord.Preview, "_filter_dependencies", "page payload"),
        (simcord.Preview, "_prepare_action", "page kind body"),
        (simcord.Preview, "_finish_action", "page action settlement cursor"),
        (simcord.Preview, "_publish", "page reason"),
        (simcord.Preview, "_prepare_asset", "context_id asset_id download"),
    ],
)
def test_an_overridden_method_has_the_same_first_parameters(owner, method, parameters):
    expected = ["self", *parameters.split()]
    assert list(inspect.signature(getattr(owner, method)).parameters)[: len(expected)] == expected


def test_the_page_has_the_names_that_our_script_and_styles_use():
    script, styles = OUR_SCRIPT.read_text("utf-8"), OUR_STYLES.read_text("utf-8")
    app = (STATIC / "app.js").read_text("utf-8")
    for name in ("ui", "state", "actions", "commandPicker", "selections"):
        assert f"\nconst {name} = " in app
    assert "\nfunction renderSnapshot(snapshot, " in app
    for member in re.findall(r"\b(?:ui|state|actions|commandPicker|selections)\.\w+", script):
        assert member in app or f"\n  {member.removeprefix('ui.')}: $(" in app
    selectors = " ".join(re.findall(r"([^{}]*)\{", re.sub(r"(?s)/\*.*?\*/", "", styles)))
    used = {*re.findall(r"[.#]([\w-]+)", selectors), *re.findall(r'\("\.([\w-]+)', script)}
    files = [path for path in STATIC.iterdir() if path.suffix in {".js", ".css", ".html"}]
    words = {word for path in files for word in re.findall(r"[\w-]+", path.read_text("utf-8"))}
    assert {name for name in used - words if not name.startswith("chat-")} <= {"failed"}  # ours
    assert {"send_message", "submittable", "present", "uncertain"} <= words
