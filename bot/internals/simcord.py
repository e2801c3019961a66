"""This module has every use of simcord's private names, which is why its version is pinned exactly.

simcord documents `Env.backend` and the workings of its browser preview as internal. `simcord.js`
and `simcord.css`, beside this file, rely on the private names of the preview's page.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast
from unittest.mock import patch

import discord
from aiohttp import web
from discord import AppCommandOptionType as OptionType
from simcord import ChannelHandle, Env, OptionError, Preview
from simcord.backend.cdn import CDN_BASE
from simcord.backend.serializers import member_payload
from simcord.http.router import RequestContext, route
from simcord.interactions import base_payload, command_leaves
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer


class CommandCatalog(NamedTuple):
    """A command catalog lists the commands, and what one viewer can give as their options."""

    commands: Mapping[str, Sequence[Mapping[str, Any]]]  # options by name, such as "cinco start"
    allowed: Collection[str]  # the commands that the viewer has permission to run
    entities: Mapping[OptionType, Mapping[str, object]]  # members, roles and channels, by name


class PreviewHooks(NamedTuple):
    """This class holds what the chat preview needs from the rest of the bot."""

    parse: Callable[[str, CommandCatalog], tuple[str, dict[str, object]]]  # to a name and options
    parse_error: type[Exception]  # what `parse` raises; its text is shown to the viewer
    draw_emoji: Callable[[str], bytes]  # from an application emoji's name to a PNG


def set_up_application(env: Env, name: str, emoji_names: Iterable[str]) -> None:
    """Name the bot's user and create its application emoji, which the public API can't do."""
    env.backend.bot_user.name = name
    for emoji_name in emoji_names:
        env.backend.create_application_emoji(emoji_name)


def set_clock(env: Env, timestamp: float) -> None:
    """Set the simulated clock to `timestamp`.

    The public `Env.advance_time` works only after the start, and not during a preview's action.
    """
    env.backend.advance_clock(timestamp - env.now().timestamp())


@route("GET", "/guilds/{guild_id}/members/search")
def _search_members(request: RequestContext) -> list[Any]:
    """Answer Search Guild Members, a route that simcord lacks and has no public way to add."""
    backend, start = request.backend, request.params["query"].lower()
    server = backend.get_guild(request.int_arg("guild_id"))
    found = [
        member_payload(backend, server, member)
        for member in server.members.values()
        if backend.users[member.user_id].name.lower().startswith(start)
        or (member.nick or "").lower().startswith(start)
    ]
    return found[: int(request.params["limit"])]


def guild_install() -> Any:
    """Return a context manager in which interactions say that the server installed the app.

    Discord always says who installed it, but simcord leaves that field empty.
    """

    def payload_with_owner(*args: Any, **kwargs: Any) -> Any:
        record, payload = base_payload(*args, **kwargs)
        payload["authorizing_integration_owners"] = {"0": payload.get("guild_id", "0")}
        return record, payload

    return patch("simcord.interactions.base_payload", payload_with_owner)


def chat_preview(env: Env, hooks: PreviewHooks, channel: ChannelHandle, **options: Any) -> Preview:
    """Return a preview of the channel that works like a chat window, not a developer's tool.

    The options are those of `Env.preview`. It has none for the classes that it uses, so they are
    patched while it runs.
    """
    with patch.multiple("simcord.preview", Preview=_ChatPreview, PreviewServer=_ChatPreviewServer):
        preview = cast(_ChatPreview, env.preview(channel, layout="channel", **options))
    preview.set_up(hooks)
    return preview


class _ChatPreviewServer(PreviewServer):
    """This server appends our script and styles to simcord's, as the page has no way to add any."""

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path in {"/app.js", "/preview.css"}:
            ours = Path(__file__).with_suffix(Path(request.path).suffix)
            response.text = f"{response.text}\n{ours.read_text('utf-8')}"
        return response


class _LazyEmojiImages(dict[str, tuple[str, bytes]]):
    """This dict maps each emoji's URL to its image, which it draws when it is first asked for.

    The public `assets` option needs every image at the start, and there are too many to draw.
    """

    def __init__(self, env: Env, draw: Callable[[str], bytes]) -> None:
        emojis = env.backend.application_emojis.values()
        self._names = {f"{CDN_BASE}/emojis/{emoji.id}.png": emoji.name for emoji in emojis}
        self._draw = draw

    def get(self, url: str, default: Any = None) -> Any:
        if url in self._names and url not in self:
            self[url] = ("tile.png", self._draw(self._names[url]))
        return super().get(url, default)


class _ChatPreview(Preview):
    """This class overrides the private methods of simcord's preview, which has no public hooks."""

    def set_up(self, hooks: PreviewHooks) -> None:
        """Finish what `__init__` began, since simcord calls that with only its own arguments."""
        self._hooks = hooks
        self._explicit_assets = _LazyEmojiImages(self.env, hooks.draw_emoji)
        self._newest_shown: dict[str, int] = {}  # a message id for each open page
        # Discord's client would catch a mistyped command, so the bot isn't the one to explain it.
        self._error_author = self.env.create_user("Demo", bot=True)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """Run a message that starts with a slash as a command. simcord would post it as text."""
        line = str(body.get("content")).strip()
        if kind in {"send_message", "edit_message"} and line.startswith("/"):
            return partial(self._run_command, page, line)
        return super()._prepare_action(page, kind, body)

    async def _run_command(self, page: _Page, line: str, action: _Action, cursor: int) -> Any:
        """Run a typed command, or tell the viewer privately what is wrong with it."""
        try:
            name, values = self._hooks.parse(line, self._catalog(page))
            run = page.viewer.slash(self.channel, name, **values)
            return await self._run_interaction_action(page, action, cursor, run, republish_all=True)
        except (self._hooks.parse_error, OptionError) as error:
            # The public API can't make an ephemeral message outside an interaction.
            self.env.backend.create_message(
                self.channel.id,
                self._error_author.id,
                str(error),
                flags=discord.MessageFlags(ephemeral=True).value,
                interaction_metadata={"user": {"id": str(page.viewer.id)}},
                broadcast=False,
            )
            result = self._finish_action(page, action, "settled", cursor)
            self._publish(page)
            return result

    def _catalog(self, page: _Page) -> CommandCatalog:
        """Build the viewer's catalog. The public API has only command names and member ids."""
        server = page.viewer.guild
        commands = {
            " ".join(path): leaf.get("options") or []
            for scope in self.env.backend.commands.values()
            for command in scope.values()
            if command.get("type", 1) == discord.AppCommandType.chat_input.value
            for path, leaf in command_leaves(command)
        }
        everyone = (self._member_handle(page, member_id) for member_id in server.member_ids())
        members = {member.name: member for member in everyone}
        entities = {
            OptionType.user: members,
            OptionType.role: server.roles,
            OptionType.mentionable: server.roles | members,
            OptionType.channel: server.channels,
        }
        return CommandCatalog(commands, page.viewer.available_commands(self.channel), entities)

    def _finish_action(
        self, page: _Page, action: _Action, settlement: str, cursor: int, *args: Any, **kwargs: Any
    ) -> dict[str, Any]:
        """Finish an action as if the bot had raised nothing since `cursor`.

        simcord counts any exception as a failure, but the bot answers its own, refusals included.
        """
        after_last_error = self.env.error_cursor
        return super()._finish_action(page, action, settlement, after_last_error, *args, **kwargs)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        """Update a page, and scroll it to any new message. simcord would stay on the old one."""
        self._advance_presentation_time()  # otherwise "2 minutes ago" is counted from start-up
        messages = self.env.backend.messages.get(page.channel_id, {}).values()
        newest = max((m.id for m in messages if m.visible_to(page.viewer.id)), default=0)
        if newest > self._newest_shown.get(page.id, 0):
            page.target_id, page.window_end_id = newest, None  # a page scrolls to a new target
        self._newest_shown[page.id] = newest
        super()._publish(page, reason=reason)

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **options: Any) -> Any:
        """Serve emoji as downloads, which skip simcord's queue for validation in another process.

        That is safe because the bot drew them itself.
        """
        _, asset, _ = self._authorized_asset(context_id, asset_id)
        if asset.key.startswith("emoji:"):
            options["download"] = True
        return await super()._prepare_asset(context_id, asset_id, **options)
