"""The payloads that Discord sends.

They have all the fields that it really sends, since parsing those is much of a bot's work.
"""

import itertools
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from bot.core.render.themes import all_tiles
from tests.standin import clock

Json = dict[str, Any]

APP_ID = 1_200_000_000_000_000_001
SERVER_ID = 1_200_000_000_000_000_002
CHANNEL_ID = SERVER_ID + 1
FIRST_PLAYER = 1_100_000_000_000_000_000
EPHEMERAL = 64
MESSAGE_CONTENT = 1 << 19  # the application's flag for the switch in the portal
COMMAND, CLICK, SUBMIT = 2, 3, 5
PLAYERS_PER_SERVER = 2**40  # a player's id says which server they are in

_EPOCH_MS = 1_420_070_400_000
_STAMP = "2026-01-01T00:00:00.000000+00:00"
_PERMISSIONS = "2248473465835073"  # an ordinary member's
_MANAGE_SERVER, _MANAGE_MESSAGES = 0x20, 0x2000
MODERATOR = str(int(_PERMISSIONS) | _MANAGE_SERVER | _MANAGE_MESSAGES)
_IDS_PER_MS = 2**22  # a snowflake counts milliseconds above its low 22 bits
_counter = itertools.count()


class User(int):
    """An option's value that is a player's id, not a plain integer."""


class File(NamedTuple):
    """An option's value for a file that has been uploaded."""

    id: int
    filename: str
    size: int
    url: str


_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, File: 11}


def server_id(number: int) -> int:
    """Return the id of the server with that number, counting from 0."""
    return SERVER_ID + number * _IDS_PER_MS


def server_of(player_id: int) -> int:
    """Return the id of the player's server."""
    return server_id(max(0, player_id - FIRST_PLAYER) // PLAYERS_PER_SERVER)


def channel_of(server: int) -> int:
    """Return the id of the server's only channel."""
    return server + 1


def snowflake() -> int:
    """Return a new id that carries the current time, as Discord's do."""
    milliseconds = int(clock.now() * 1000) - _EPOCH_MS
    return milliseconds * _IDS_PER_MS + next(_counter) % _IDS_PER_MS


def user(user_id: int) -> Json:
    return {
        "id": str(user_id), "username": f"player{user_id % 100_000}", "discriminator": "0",
        "global_name": f"Player {user_id % 100_000}", "avatar": "a" * 32, "public_flags": 0,
        "avatar_decoration_data": None, "collectibles": None, "primary_guild": None,
    }  # fmt: skip


def member(user_id: int) -> Json:
    return {
        "user": user(user_id), "roles": [], "joined_at": _STAMP, "nick": None, "avatar": None,
        "banner": None, "deaf": False, "mute": False, "pending": False, "flags": 0,
        "premium_since": None, "communication_disabled_until": None, "permissions": _PERMISSIONS,
    }  # fmt: skip


BOT_USER = user(APP_ID) | {"username": "Cinco", "global_name": None, "bot": True}


@cache
def _channel(server: int) -> Json:
    return {
        "id": str(channel_of(server)), "guild_id": str(server), "type": 0, "name": "games",
        "position": 0, "flags": 0, "nsfw": False, "parent_id": None, "topic": None,
        "rate_limit_per_user": 0, "last_message_id": None, "permission_overwrites": [],
        "permissions": _PERMISSIONS,
    }  # fmt: skip


def guild(server: int) -> Json:
    everyone = {
        "id": str(server), "name": "@everyone", "permissions": _PERMISSIONS, "position": 0,
        "color": 0, "colors": {"primary_color": 0}, "hoist": False, "managed": False,
        "mentionable": False, "flags": 0,
    }  # fmt: skip
    return {
        "id": str(server), "name": "Word games", "owner_id": str(FIRST_PLAYER), "features": [],
        "member_count": 10_000, "large": True, "unavailable": False, "joined_at": _STAMP,
        "roles": [everyone], "channels": [_channel(server)], "members": [member(APP_ID)],
        "threads": [], "emojis": [], "stickers": [], "preferred_locale": "en-US",
    }  # fmt: skip


SERVER = guild(SERVER_ID)


def application() -> Json:
    return {
        "id": str(APP_ID), "name": "Cinco", "description": "", "icon": None, "flags": 0,
        "bot_public": True, "bot_require_code_grant": False, "owner": user(FIRST_PLAYER),
        "verify_key": "0" * 64, "interactions_endpoint_url": None,
        "integration_types_config": {"0": {}},
    }  # fmt: skip


def emojis() -> Json:
    numbered = enumerate(all_tiles(), start=APP_ID + 1000)
    return {"items": [{"id": str(n), "name": name, "user": BOT_USER} for n, name in numbered]}


def ready(session_id: str, gateway_url: str, servers: int = 1) -> Json:
    return {
        "v": 10, "user": BOT_USER, "session_id": session_id, "resume_gateway_url": gateway_url,
        "guilds": [{"id": str(server_id(n)), "unavailable": True} for n in range(servers)],
        "shard": [0, 1], "application": {"id": str(APP_ID), "flags": 0},
    }  # fmt: skip


def command(path: str, values: Json) -> Json:
    """Return the interaction data for a command, such as `wordle start`, and its options."""
    name, *subcommand = path.split()
    options = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": _option_value(value)}
        for key, value in values.items()
    ]
    if subcommand:
        options = [{"name": subcommand[0], "type": 1, "options": options}]
    data: Json = {"id": str(APP_ID + 100), "name": name, "type": 1, "options": options}
    named = [value for value in values.values() if isinstance(value, User)]
    if named:
        users, members = ({str(n): make(int(n)) for n in named} for make in (user, member))
        data["resolved"] = {"users": users, "members": members}
    if isinstance(file := values.get("file"), File):
        data["resolved"] = {"attachments": {str(file.id): file._asdict() | {"proxy_url": file.url}}}
    return data


def _option_value(value: Any) -> Any:
    if isinstance(value, File):
        return str(value.id)
    return str(value) if isinstance(value, User) else value


def filled_in(form: Json, answers: Json) -> Json:
    """Return the interaction data for a submitted form. A menu's answer is a list."""
    fields = [
        {"type": part["type"], "custom_id": name}
        | {"values" if isinstance(answers[name], list) else "value": answers[name]}
        for part in parts_of(form)
        if part is not form and (name := part.get("custom_id")) in answers
    ]
    labels = [{"type": 18, "component": field} for field in fields]
    return {"custom_id": form["custom_id"], "components": labels}


def parts_of(message: Json) -> Iterator[Json]:
    """Yield a message or a form, and then every component in it, in reading order."""
    yield message
    single = (message[key] for key in ("component", "accessory") if key in message)
    for part in (*message.get("components", ()), *single):
        yield from parts_of(part)


def text_of(message: Json) -> str:
    return "\n".join(part["content"] for part in parts_of(message) if part.get("content"))


def interaction(kind: int, player_id: int, data: Json) -> Json:
    number, server = snowflake(), server_of(player_id)
    return {
        "id": str(number), "application_id": str(APP_ID), "type": kind, "data": data, "version": 1,
        "token": f"interaction{number}".ljust(200, "x"), "member": member(player_id),
        "guild_id": str(server), "channel_id": str(channel_of(server)), "channel": _channel(server),
        "guild": {"id": str(server), "locale": "en-US", "features": []}, "context": 0,
        "locale": "en-US", "guild_locale": "en-US", "app_permissions": _PERMISSIONS,
        "entitlements": [], "entitlement_sku_ids": [], "attachment_size_limit": 10_485_760,
        "authorizing_integration_owners": {"0": str(server)},
    }  # fmt: skip


def channel_message(sent: Json, channel_id: str) -> Json:
    return {
        "id": str(snowflake()), "channel_id": channel_id, "type": 0, "author": BOT_USER,
        "content": sent.get("content") or "", "components": sent.get("components") or [],
        "flags": sent.get("flags", 0), "timestamp": _STAMP, "edited_timestamp": None,
        "embeds": [], "attachments": [], "mentions": [], "mention_roles": [], "tts": False,
        "mention_everyone": False, "pinned": False,
    }  # fmt: skip


def chat_message(player_id: int, text: str) -> Json:
    server = server_of(player_id)
    in_server = {key: value for key, value in member(player_id).items() if key != "user"}
    sent = channel_message({"content": text}, str(channel_of(server)))
    return sent | {"author": user(player_id), "member": in_server, "guild_id": str(server)}


def message(sent: Json, cause: Json) -> Json:
    """Return the message that Discord makes of what the bot `sent` in answer to an interaction."""
    origin = {"id": cause["id"], "type": cause["type"], "user": cause["member"]["user"]}
    owners = cause["authorizing_integration_owners"]
    return channel_message(sent, cause["channel_id"]) | {
        "type": 20, "application_id": str(APP_ID), "webhook_id": str(APP_ID),
        "interaction": origin | {"name": cause["data"].get("name", "")},
        "interaction_metadata": origin | {"authorizing_integration_owners": owners},
    }  # fmt: skip


def callback_result(cause: Json, kind: int, created: Json | None) -> Json:
    """Return Discord's reply to an interaction's first response."""
    result: Json = {"interaction": {"id": cause["id"], "type": cause["type"]}}
    if created:
        result["resource"] = {"type": kind, "message": created}
        result["interaction"] |= {
            "response_message_id": created["id"],
            "response_message_loading": False,
            "response_message_ephemeral": bool(created["flags"] & EPHEMERAL),
        }
    return result
