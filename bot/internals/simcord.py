"""The uses of simcord's private names that a simulated Discord needs.

simcord documents `Env.backend` as internal, which is why its version is pinned exactly.
"""

from collections.abc import Iterable
from typing import Any
from unittest.mock import patch

from simcord import Env
from simcord.backend.serializers import member_payload
from simcord.http.router import RequestContext, route
from simcord.interactions import base_payload

GROUP_CHAT = "friends"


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
    """Return a context manager in which interactions say who installed the app.

    Discord always says so, but simcord leaves that field empty. It has no group chats either, so a
    channel that is named `GROUP_CHAT` stands for one.
    """

    def payload_with_owner(backend: Any, **kwargs: Any) -> Any:
        record, payload = base_payload(backend, **kwargs)
        payload["authorizing_integration_owners"] = {"0": payload.get("guild_id", "0")}
        if payload["channel"].get("name") == GROUP_CHAT:
            _move_to_group_chat(payload, min(backend.get_guild(kwargs["guild_id"]).members))
        return record, payload

    return patch("simcord.interactions.base_payload", payload_with_owner)


def _move_to_group_chat(payload: dict[str, Any], installer_id: int) -> None:
    del payload["guild_id"], payload["guild_locale"]
    payload["data"] = data = dict(payload["data"])
    data["resolved"] = {
        key: each for key, each in data.get("resolved", {}).items() if key != "members"
    }
    channel = {
        "id": payload["channel_id"],
        "type": 3,
        "name": GROUP_CHAT,
        "owner_id": str(installer_id),
    }
    payload |= {
        "user": payload.pop("member")["user"],
        "channel": channel,
        "context": 2,
        "app_permissions": "0",
        "authorizing_integration_owners": {"1": str(installer_id)},
    }
