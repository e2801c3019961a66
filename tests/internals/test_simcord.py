"""This module fails when simcord changes a private name that bot/internals/simcord.py relies on.

tests/process/test_demo.py tries the same code in a browser, where there is one.
"""

import inspect
import io
import re
from datetime import UTC, datetime
from pathlib import Path

import aiohttp
import discord
import pytest
import simcord
from PIL import Image
from simcord.preview._server import PreviewServer

from bot.internals import simcord as internals

STATIC = Path(inspect.getfile(simcord.Preview)).with_name("static")
OUR_SCRIPT, OUR_STYLES = (Path(internals.__file__).with_suffix(end) for end in (".js", ".css"))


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

    env = simcord.Env(client)
    internals.set_up_application(env, "Cinco", ["shown", "unused"])
    await env.start()
    yield env
    await env.shutdown()


class Chat:
    """This class is a channel with one viewer, whose hooks record how they are called."""

    def __init__(self, env):
        server = env.create_guild()
        self.channel = server.create_text_channel("games")
        self.viewer = server.add_member(env.create_user("Ann"))
        self.catalog, self.drawn = None, []
        hooks = internals.PreviewHooks(self.parse, ParseError, self.draw)
        self.preview = internals.chat_preview(env, hooks, self.channel, viewers=[self.viewer])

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

    async def type(self, line):
        """Send a line as the page's script does, and return simcord's receipt for it."""
        request = {
            "protocol_version": self.page.snapshot["protocolVersion"],
            "sequence": self.page.last_sequence + 1,
            "request_id": line,
            "generation": self.page.generation,
            "bot_generation": self.preview.env._generation,
            "published_revision": self.page.revision,
            "kind": "send_message",
            "content": line,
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


@pytest.mark.parametrize(("name", "ours"), [("app.js", OUR_SCRIPT), ("preview.css", OUR_STYLES)])
async def test_our_files_are_appended_to_simcords(chat, name, ours):
    async with aiohttp.request("GET", chat.preview.url.partition("#")[0] + name) as response:
        served = await response.text()
    assert served == f"{(STATIC / name).read_text('utf-8')}\n{ours.read_text('utf-8')}"


@pytest.mark.parametrize(
    ("owner", "method", "parameters"),
    [
        (PreviewServer, "_static", "request"),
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
    for name in ("ui", "actions", "commandPicker"):
        assert f"\nconst {name} = " in app
    for member in re.findall(r"\b(?:ui|actions|commandPicker)\.\w+", script):
        assert member in app
    selectors = " ".join(re.findall(r"([^{}]*)\{", re.sub(r"(?s)/\*.*?\*/", "", styles)))
    used = {*re.findall(r"[.#]([\w-]+)", selectors), *re.findall(r'\("\.([\w-]+)', script)}
    files = [path for path in STATIC.iterdir() if path.suffix in {".js", ".css", ".html"}]
    words = {word for path in files for word in re.findall(r"[\w-]+", path.read_text("utf-8"))}
    assert used - words <= {"failed"}  # our own class
    assert {"send_message", "submittable", "present", "uncertain"} <= words
