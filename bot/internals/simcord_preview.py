"""simcord's browser preview, made to work like a chat window.

simcord documents the preview's workings as internal. The script and the styles beside this file
rely on the private names of its page.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast
from unittest.mock import patch

import discord
from aiohttp import web
from discord import AppCommandOptionType as OptionType
from simcord import ChannelHandle, Env, OptionError, Preview, ResponseMessage, UserHandle
from simcord.backend.cdn import CDN_BASE
from simcord.interactions import command_leaves
from simcord.preview._actions import _Action
from simcord.preview._dependencies import _DependencyRead
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.internals.simcord import GROUP_CHAT, set_clock

File = tuple[str, bytes]  # its name and its contents

_DMS = "DMs"  # the label of the viewer's direct messages, beside those of the channels
_GROUP = "Group"  # the label of the group chat
_HOUR = 3600
_MAX_SKIP = 24 * _HOUR


class CommandCatalog(NamedTuple):
    """The commands, and what one viewer can give as their options."""

    commands: Mapping[str, Sequence[Mapping[str, Any]]]  # options by name, such as "cinco start"
    allowed: Collection[str]  # the commands that the viewer has permission to run
    entities: Mapping[OptionType, Mapping[str, object]]  # members, roles and channels, by name
    in_dms: bool = False


class PreviewHooks(NamedTuple):
    """What the chat preview needs from the rest of the bot."""

    parse: Callable[[str, CommandCatalog], tuple[str, dict[str, object]]]  # to a name and options
    parse_error: type[Exception]  # what `parse` raises; its text is shown to the viewer
    draw_emoji: Callable[[str], bytes]  # from an application emoji's name to a PNG
    sample_files: Mapping[str, File]  # for a visitor who has none, by the command that takes it
    before_skip: Callable[[float], Awaitable[None]]  # is told the time that is skipped to


def chat_preview(
    env: Env, hooks: PreviewHooks, channel: ChannelHandle, **options: Any
) -> "ChatPreview":
    """Return a preview that opens on the channel, and works like a chat window.

    The options are those of `Env.preview`. It has none for the classes that it uses, so they are
    patched while it runs.
    """
    with patch.multiple("simcord.preview", Preview=ChatPreview, PreviewServer=_ChatPreviewServer):
        preview = cast(ChatPreview, env.preview(channel, layout="channel", **options))
    preview.set_up(hooks)
    return preview


class _ChatPreviewServer(PreviewServer):
    """A server that appends our script and styles to simcord's, as the page can't add any."""

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path in {"/app.js", "/preview.css"}:
            ours = Path(__file__).with_suffix(Path(request.path).suffix)
            response.text = f"{response.text}\n{ours.read_text('utf-8')}"
        return response


class _LazyEmojiImages(dict[str, File]):
    """Each emoji's image by its URL, drawn when it is first asked for.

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


class ChatPreview(Preview):
    """Overrides of the private methods of simcord's preview, which has no public hooks.

    simcord shows one channel, and only as it was after the viewer's last action. This preview shows
    any channel of the server or the viewer's DMs, and keeps up with what the bot does by itself.
    """

    def set_up(self, hooks: PreviewHooks) -> None:
        """Finish what `__init__` began, since simcord calls that with only its own arguments."""
        self._hooks = hooks
        self._first_channel = self.channel
        self._explicit_assets = _LazyEmojiImages(self.env, hooks.draw_emoji)
        self._newest_shown: dict[tuple[str, int, int], int] = {}  # by page, viewer and channel
        self._requests_shown: dict[str, int] = {}  # how many the bot had made, for each page
        self._skipped_seconds = 0
        self._operation_lock = asyncio.Lock()  # simcord raises if two operations overlap
        # Discord's client would catch a mistyped command, so the bot isn't the one to explain it.
        self._error_author = self.env.create_user("Demo", bot=True)

    async def tick(self) -> None:
        """Move the simulated clock on, let the bot do what is due, and update the open pages.

        A simulated sleep ends only while simcord settles the bot, however far the clock has moved.
        """
        self._update_clock()
        if self._operation_lock.locked():
            return
        async with self._operation_lock:
            with suppress(TimeoutError):  # the bot carries on, and a later tick shows the rest
                await self.env.settle()
            for page in tuple(self._pages.values()):
                outdated = self._requests_shown[page.id] != len(self.env.http_requests)
                if outdated and page.id in self._pages:  # publishing drops the expired pages
                    self._publish(page, reason="refresh")

    def _update_clock(self) -> None:
        set_clock(self.env, max(time.time() + self._skipped_seconds, self.env.now().timestamp()))

    def _channels(self, viewer: Any) -> dict[str, ChannelHandle]:
        """Return the channels that the viewer can switch to, by the labels of their tabs."""
        member = super()._viewer(viewer.id)
        channels = {
            _GROUP if name == GROUP_CHAT else f"#{name}": channel
            for name, channel in member.guild.channels.items()
        }
        return channels | {_DMS: member.user.dm_channel}

    def _current_label(self, page: _Page) -> str:
        channels = self._channels(page.viewer)
        return next(label for label, channel in channels.items() if channel.id == page.channel_id)

    def _newest_message_id(self, page: _Page, channel_id: int) -> int:
        messages = self.env.backend.messages.get(channel_id, {}).values()
        return max((m.id for m in messages if m.visible_to(page.viewer.id)), default=0)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """Open a page on the first channel, even during another page's action in a second one."""
        with patch.object(self, "channel", self._first_channel):
            return super()._open_page(viewer_id, target_id)

    def _viewer(self, viewer_id: Any) -> Any:
        """Return who acts in the current channel. In DMs, simcord wants a user and not a member."""
        member = super()._viewer(viewer_id)
        return member if self.channel.guild else member.user

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Run a page's action in the channel that the page shows, once nothing else is running."""
        async with self._operation_lock:
            page = self._get_page(context_id)
            self.channel = self._channels(page.viewer)[self._current_label(page)]
            if isinstance(body, Mapping):
                # simcord would refuse a press that came before the page had fetched a tick's news.
                body = {**body, "published_revision": page.revision}
            return await super()._action(context_id, body)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """Return the function that runs an action. Our script adds fields to simcord's kinds."""
        line = str(body.get("content")).strip()
        if kind == "viewer":
            return self._prepare_switch(page, body)
        if kind == "send_message" and body.get("message_command") in self._message_commands(page):
            target = self._target_message(page, self._target_id(body.get("target_id"), page.viewer))
            return partial(self._run_message_command, page, body["message_command"], target)
        if kind in {"send_message", "edit_message"} and line.startswith("/"):
            return partial(self._run_command, page, line, body)  # simcord would post it as text
        return super()._prepare_action(page, kind, body)

    def _prepare_switch(self, page: _Page, body: Mapping[str, Any]) -> Any:
        """Extend simcord's switch of viewer, which redraws the page, to channels and time."""
        channels = self._channels(self._viewer(body.get("viewer_id")))
        label, seconds = str(body.get("channel", self._current_label(page))), body.get("skip", 0)
        if label not in channels or seconds not in range(_MAX_SKIP + 1):
            raise ValueError(body)  # simcord rejects the action
        self.channel = channels[label]
        switch_viewer = super()._prepare_action(page, "viewer", body)

        async def switch(action: _Action, cursor: int) -> Any:
            # An hour at a time, or the bot would act as it does after being offline.
            for done in range(0, int(seconds), _HOUR):
                self._skipped_seconds += min(seconds - done, _HOUR)
                await self._hooks.before_skip(time.time() + self._skipped_seconds)
                self._update_clock()
                await self.env.settle()
            page.channel_id = self.channel.id
            return await switch_viewer(action, cursor)

        return switch

    def _message_commands(self, page: _Page) -> list[str]:
        """Return the names of the commands that Discord would list under a message's Apps."""
        commands = self.env.backend.visible_commands(
            user_id=page.viewer.id,
            channel_id=page.channel_id,
            type=discord.AppCommandType.message.value,
        )
        return [command["name"] for command in commands]

    async def _run_message_command(
        self, page: _Page, name: str, message: Any, action: _Action, cursor: int
    ) -> Any:
        run = page.viewer.context_menu(self.channel, name, ResponseMessage(self.env, message))
        return await self._run_interaction_action(page, action, cursor, run)

    async def _run_command(
        self, page: _Page, line: str, body: Mapping[str, Any], action: _Action, cursor: int
    ) -> Any:
        """Run a typed command, or tell the viewer privately what is wrong with it."""
        try:
            catalog = self._catalog(page)
            name, values = self._hooks.parse(line, catalog)
            file = self._file(name, body)
            for option in catalog.commands[name]:
                if file and option["type"] == OptionType.attachment.value:
                    values[option["name"]] = file
            where = () if catalog.in_dms else (self.channel,)
            run = page.viewer.slash(*where, name, **values)
            return await self._run_interaction_action(page, action, cursor, run)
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

    def _file(self, command: str, body: Mapping[str, Any]) -> File | None:
        """Return the file that came with a typed command, which simcord carries as a form's."""
        if body.get("sample_file"):
            return self._hooks.sample_files.get(command)
        return next(iter(body.get("values", {}).get("file", ())), None)

    def _catalog(self, page: _Page) -> CommandCatalog:
        """Build the viewer's catalog. The public API has only command names and member ids."""
        commands = {
            " ".join(path): leaf.get("options") or []
            for scope in self.env.backend.commands.values()
            for command in scope.values()
            if command.get("type", 1) == discord.AppCommandType.chat_input.value
            for path, leaf in command_leaves(command)
        }
        if isinstance(page.viewer, UserHandle):
            users = {OptionType.user: {page.viewer.name: page.viewer}}
            return CommandCatalog(commands, page.viewer.available_commands(), users, in_dms=True)
        server = page.viewer.guild
        everyone = (self._member_handle(page, member_id) for member_id in server.member_ids())
        members = {member.name: member for member in everyone}
        entities = {
            OptionType.user: members,
            OptionType.role: server.roles,
            OptionType.mentionable: server.roles | members,
            OptionType.channel: server.channels,
        }
        return CommandCatalog(commands, page.viewer.available_commands(self.channel), entities)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Add what our script draws to the state that a page fetches."""
        tabs = [
            {
                "label": label,
                "id": str(channel.id),
                "unread": self._newest_message_id(page, channel.id)
                > self._newest_shown.get((page.id, page.viewer.id, channel.id), 0),
            }
            for label, channel in self._channels(page.viewer).items()
        ]
        file_commands = [
            entry["invocation"]
            for entry in page.command_catalog["entries"]
            if any(option["type"] == "attachment" for option in entry["options"])
        ]
        ours = {
            "tabs": tabs,
            "fileCommands": file_commands,
            "sampleFiles": list(self._hooks.sample_files),
            "messageCommands": self._message_commands(page),
        }
        return super()._page_payload(page) | {"chat": ours}

    def _filter_dependencies(self, page: _Page, payload: dict[str, Any]) -> bool:
        """Keep every command's mention, as Discord does.

        simcord would write "unavailable" for a command that the viewer can't use there.
        """
        is_allowed = _DependencyRead.entity

        def is_shown(read: _DependencyRead, kind: str, identity: Any) -> bool:
            return kind == "command" or is_allowed(read, kind, identity)

        with patch.object(_DependencyRead, "entity", is_shown):
            return super()._filter_dependencies(page, payload)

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
        key = (page.id, page.viewer.id, page.channel_id)
        newest = self._newest_message_id(page, page.channel_id)
        if newest > self._newest_shown.get(key, 0):
            page.target_id, page.window_end_id = newest, None  # a page scrolls to a new target
        self._newest_shown[key] = newest
        self._requests_shown[page.id] = len(self.env.http_requests)
        super()._publish(page, reason=reason)

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **options: Any) -> Any:
        """Serve emoji as downloads, which skip simcord's queue for validation in another process.

        That is safe because the bot drew them itself.
        """
        _, asset, _ = self._authorized_asset(context_id, asset_id)
        if asset.key.startswith("emoji:"):
            options["download"] = True
        return await super()._prepare_asset(context_id, asset_id, **options)
