"""simcord's preview, made from a developer's workbench into a chat window.

This module and `window.js` are all that touch the preview's internals, hence simcord's exact pin.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import discord
import simcord
from aiohttp import web
from discord import AppCommandOptionType as Kind
from simcord.backend.cdn import CDN_BASE
from simcord.interactions import command_leaves
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo import typed
from bot.engine import LANGUAGES
from bot.errors import Refusal
from bot.render import themes
from bot.worker import tasks

_APPENDED = {"/app.js": "window.js", "/preview.css": "window.css"}


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if name := _APPENDED.get(request.path):
            response.text = f"{response.text}\n{Path(__file__).with_name(name).read_text('utf-8')}"
        return response


class _Tiles(dict[str, tuple[str, bytes]]):
    """Pictures by address, each drawn when it is first shown."""

    def __init__(self, env: simcord.Env) -> None:
        tiles = themes.all_tiles(*LANGUAGES.values())
        emojis = env.backend.application_emojis.values()
        self._undrawn = {f"{CDN_BASE}/emojis/{emoji.id}.png": tiles[emoji.name] for emoji in emojis}

    def get(self, url: str, default: Any = None) -> Any:
        if url in self._undrawn:
            self[url] = ("tile.png", tasks.tile(*self._undrawn.pop(url)))
        return super().get(url, default)


class Window(Preview):
    def __init__(
        self,
        env: simcord.Env,
        channel: simcord.ChannelHandle,
        viewers: Sequence[simcord.MemberActor],
        port: int | None,
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port or 0,
        )
        self._explicit_assets = _Tiles(env)
        self._server = _Server(self, port or 0)
        self._newest: dict[str, int] = {}  # the last message that each open page was shown
        # Discord's client would catch a typing slip, so it isn't Cinco that explains one.
        self._usher = env.create_user("Demo", bot=True)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        line = str(body.get("content")).strip()
        if kind in {"send_message", "edit_message"} and line.startswith("/"):
            return partial(self._run_typed, page, line)
        return super()._prepare_action(page, kind, body)

    async def _run_typed(self, page: _Page, line: str, action: _Action, cursor: int) -> Any:
        try:
            name, values = typed.parse(line, self._menu(page))
            running = page.viewer.slash(self.channel, name, **values)
            return await self._run_interaction_action(
                page, action, cursor, running, republish_all=True
            )
        except (Refusal, simcord.OptionError) as problem:
            self.env.backend.create_message(
                self.channel.id,
                self._usher.id,
                str(problem),
                flags=discord.MessageFlags(ephemeral=True).value,
                interaction_metadata={"user": {"id": str(page.viewer.id)}},
                broadcast=False,
            )
            result = self._finish_action(page, action, "settled", cursor)
            self._publish(page)
            return result

    def _menu(self, page: _Page) -> typed.Menu:
        server, backend = page.viewer.guild, self.env.backend
        commands = {
            " ".join(path): leaf.get("options") or []
            for scope in backend.commands.values()
            for command in scope.values()
            if command.get("type", 1) == discord.AppCommandType.chat_input.value
            for path, leaf in command_leaves(command)
        }
        everyone = (self._member_handle(page, id_) for id_ in backend.guilds[server.id].members)
        members = {member.name: member for member in everyone}
        entities = {
            Kind.user: members,
            Kind.role: server.roles,
            Kind.mentionable: server.roles | members,
            Kind.channel: server.channels,
        }
        return typed.Menu(commands, page.viewer.available_commands(self.channel), entities)

    def _finish_action(
        self, page: _Page, action: _Action, settlement: str, cursor: int, *args: Any, **kwargs: Any
    ) -> dict[str, Any]:
        """To simcord any exception is a failure, but the bot answers its own, refusals included."""
        since_now = self.env.error_cursor
        return super()._finish_action(page, action, settlement, since_now, *args, **kwargs)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._advance_presentation_time()  # or "2 minutes ago" is counted from start-up
        messages = self.env.backend.messages.get(page.channel_id, {}).values()
        newest = max((m.id for m in messages if m.visible_to(page.viewer.id)), default=0)
        if newest > self._newest.get(page.id, 0):
            page.target_id, page.window_end_id = newest, None  # a page scrolls to a new target
        self._newest[page.id] = newest
        super()._publish(page, reason=reason)

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """Tiles are our own drawing: they needn't queue to be vetted in another process."""
        _, asset, _ = self._authorized_asset(context_id, asset_id)
        if asset.key.startswith("emoji:"):
            how["download"] = True
        return await super()._prepare_asset(context_id, asset_id, **how)
