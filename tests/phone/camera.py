"""Keeping copies of messages, and then measuring them in the demo's page."""

import copy
import io
import shutil
from typing import NamedTuple

import discord
from PIL import Image
from playwright.async_api import async_playwright

from bot.core import tasks
from bot.core.render import themes
from bot.engine import LANGUAGES
from bot.internals.simcord_preview import PreviewHooks, chat_preview

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NO_BACKGROUND_NETWORKING = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
WIDTH, FIRST_SCREEN, LONG_SCREEN = 360, 600, 900
_SHOTS_A_PAGE = 12
_LOADED = """count => document.querySelectorAll('.message-components').length == count
    && [...document.querySelectorAll('.message-components img')].every(each => each.naturalWidth)"""


class Shot(NamedTuple):
    name: str
    budget: int
    image: Image.Image


class Camera:
    def __init__(self, world):
        self._world, self._kept = world, []
        self._viewer = world.person("Viewer").actor

    def keep(self, name, message, *, long=False):
        """Copy a message as it is now, since a press may replace it."""
        stored = message.stored
        parts = {"components": stored.components, "attachments": stored.attachments}
        self._kept.append((name, LONG_SCREEN if long else FIRST_SCREEN, copy.deepcopy(parts)))
        return message

    async def develop(self):
        shots = []
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(
                executable_path=CHROMIUM, args=NO_BACKGROUND_NETWORKING
            )
            page = await browser.new_page(viewport={"width": WIDTH, "height": 14_000})
            for start in range(0, len(self._kept), _SHOTS_A_PAGE):
                shots += await self._shoot(page, self._kept[start : start + _SHOTS_A_PAGE])
        return shots

    async def _shoot(self, page, kept):
        env, tiles = self._world.env, themes.all_tiles(*LANGUAGES.values())
        channel = self._world.server.create_text_channel(f"shots-{env.backend.snowflake()}")
        flags = discord.MessageFlags(components_v2=True).value
        for _, _, parts in kept:
            env.backend.create_message(
                channel.id, env.bot.user.id, flags=flags, broadcast=False, **parts
            )
        hooks = PreviewHooks(None, Exception, lambda name: tasks.tile(*tiles[name]), {}, None)
        async with chat_preview(env, hooks, channel, viewers=[self._viewer]) as preview:
            await page.goto(preview.url)
            await page.wait_for_function(_LOADED, arg=len(kept), timeout=120_000)
            whole = Image.open(io.BytesIO(await page.screenshot()))
            boxes = [
                await e.bounding_box() for e in await page.locator(".message-components").all()
            ]
        return [
            Shot(name, budget, whole.crop((b["x"], b["y"], WIDTH, b["y"] + b["height"])))
            for (name, budget, _), b in zip(kept, boxes, strict=True)
        ]
