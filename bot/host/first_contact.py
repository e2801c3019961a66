"""`cinco doctor --post`, which tries each kind of message in a real channel.

Its report names no token, path, server or ID, so that it can be pasted into a bug report.
"""

import asyncio
import secrets

import discord

from bot.core import tasks
from bot.core.kit.actions import button, menu
from bot.core.kit.screen import Attachment, Screen, TextWithButton
from bot.core.render import themes
from bot.engine import Mark
from bot.host import connection
from bot.host.report import TIMEOUT_SECONDS, Report

_NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "read_message_history": "Read Message History, which keeps a post from being sent twice,",
    "attach_files": "Attach Files, for the daily card's picture,",
}
_OPTIONAL = {
    "add_reactions": "Add Reactions, for typed guesses and recorded results,",
    "manage_roles": "Manage Roles, for the champion's role and the morning ping,",
}
_NOTICE = "This is a test by `cinco doctor`, which deletes it in a moment."
_STYLE = themes.theme_of(None).styles[Mark.IN_PLACE]


async def try_channel(token: str, channel_id: int, report: Report) -> None:
    """Send and edit each kind of message in a channel, and then delete them again."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with connection.as_host_errors():
            await asyncio.wait_for(client.login(token), TIMEOUT_SECONDS)
            assert client.application
            if connection.may_read_chat(client.application):
                report.ok("Message Content is on")
            else:
                report.note("Message Content is off, so guesses can't be typed as plain messages")
            channel = await report.attempt("Finding the channel", client.fetch_channel(channel_id))
            if channel is None:
                report.note("Check the channel's ID, and that the bot is in its server.")
            elif not isinstance(channel, discord.TextChannel):
                report.fault("That is not a text channel. Give the ID of one.")
            elif allowed := await report.attempt(
                "Reading permissions", _permissions(client, channel)
            ):
                _check_permissions(allowed, report)
                await _try_messages(client, channel, allowed, report)


async def _permissions(client: discord.Client, channel: discord.TextChannel) -> discord.Permissions:
    """Fetch the server's roles, which a client that isn't connected doesn't have."""
    assert client.user
    server = await client.fetch_guild(channel.guild.id)
    with_roles = await server.fetch_channel(channel.id)
    return with_roles.permissions_for(await server.fetch_member(client.user.id))


def _check_permissions(allowed: discord.Permissions, report: Report) -> None:
    for flag, name in (_NEEDED | _OPTIONAL).items():
        if getattr(allowed, flag):
            report.ok(f"{name} is allowed")
        elif flag in _NEEDED:
            report.fault(f"{name} isn't allowed. Give it to the bot's role, or in that channel.")
        else:
            report.note(f"{name} isn't allowed")


async def _try_messages(
    client: discord.Client,
    channel: discord.TextChannel,
    allowed: discord.Permissions,
    report: Report,
) -> None:
    name, image = f"doctor_{secrets.token_hex(4)}", tasks.tile("c", _STYLE)
    tile = await report.attempt(
        "Uploading a tile", client.create_application_emoji(name=name, image=image)
    )
    if tile is None:  # An upload can succeed and still time out, if it used up the rate limit.
        tiles = await report.attempt("Listing the tiles", client.fetch_application_emojis())
        tile = discord.utils.get(tiles or [], name=name)
    sent = []
    try:
        for kind, screen in _screens(str(tile or _STYLE.square), allowed).items():
            sending = channel.send(view=screen.view({}), files=screen.files())
            if message := await report.attempt(f"Sending {kind}", sending):
                sent.append(message)
                edited = screen.with_block("It has been edited.").view({})
                await report.attempt(
                    f"Editing {kind}", message.edit(view=edited, attachments=screen.files())
                )
        if sent and allowed.attach_files:  # The daily card gets its picture in an edit.
            screen = Screen(_NOTICE, _picture())
            adding = sent[0].edit(view=screen.view({}), attachments=screen.files())
            await report.attempt("Adding a picture in an edit", adding)
        if sent and allowed.read_message_history:
            await report.attempt("Reading the history", anext(channel.history(limit=1), None))
            if allowed.add_reactions:
                await report.attempt("Reacting", sent[0].add_reaction("✅"))
    finally:
        await _clean_up(sent, tile, report)


async def _clean_up(
    sent: list[discord.Message], tile: discord.Emoji | None, report: Report
) -> None:
    faults_before = report.faults
    for message in sent:
        await report.attempt("Deleting a message", message.delete())
    if tile:
        await report.attempt("Deleting the tile", tile.delete())
    if report.faults > faults_before:
        report.note("Delete what is left yourself. A tile is under Emojis in the developer portal.")


def _screens(tile: str, allowed: discord.Permissions) -> dict[str, Screen]:
    screens = {
        "buttons and a menu": Screen(
            TextWithButton(_NOTICE, button("How to play", "rules")),
            menus=[menu("A menu", {"commands": "Commands"})],
            buttons=[button("Main menu", "play")],
        ),
        "a board of tiles": Screen(_NOTICE, "\n".join([" ".join([tile] * 5)] * 6)),
    }
    if not allowed.attach_files:
        return screens
    return screens | {
        "a picture": Screen(_NOTICE, _picture()),
        "a file": Screen(_NOTICE, Attachment("test.csv", b"word\ncrane\n")),
    }


def _picture() -> Attachment:
    return Attachment("picture.png", tasks.tile("c", _STYLE), "The letter C")
