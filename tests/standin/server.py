"""An imitation of Discord's REST API, with players who type commands and press buttons."""

import io
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from email.utils import formatdate
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

import orjson
from aiohttp import web
from PIL import Image

from tests.standin import clock, payloads, recording
from tests.standin.channels import Channels
from tests.standin.commands import Commands
from tests.standin.exchange import Exchange
from tests.standin.gateway import Gateway
from tests.standin.limit import EditLimit, GlobalLimit
from tests.standin.payloads import Json

TOKEN = "stand-in.not-a-real-token.0123456789"

_API = "/api/v10"
_UNLIMITED = (f"{_API}/interactions/", f"{_API}/webhooks/")
_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Discord:
    """The stand-in for Discord, which answers the bot and acts for the players."""

    def __init__(self) -> None:
        self.port = 0
        self.gateway = Gateway()
        self.application = payloads.application()
        self.server = payloads.guild(payloads.SERVER_ID)  # as a request for it gives it
        self.uploaded_emojis: set[str] = set()
        self.forbidden: set[tuple[str, str]] = set()  # methods, each with a part of the path
        self.channels = Channels()
        self.registered = Commands()
        self.global_limit = GlobalLimit()
        self.edit_limit = EditLimit()
        self.moderators: set[int] = set()
        self.requests: Counter[str] = Counter()  # by method
        self.failures: deque[int] = deque()  # HTTP statuses for the next callbacks
        self._files: dict[int, bytes] = {}  # what players have uploaded, by id
        self._exchanges: WeakValueDictionary[str, Exchange] = WeakValueDictionary()

    async def send(self, player_id: int, command: str, /, **options: Any) -> Exchange:
        """Type a command, without waiting for its answer."""
        data = payloads.command(command, options)
        return await self._begin(payloads.interaction(payloads.COMMAND, player_id, data))

    async def ask(self, player_id: int, command: str, /, **options: Any) -> Exchange:
        """Type a command, and wait for its answer."""
        return await (await self.send(player_id, command, **options)).answer()

    async def click(self, player_id: int, on: Exchange, label: str) -> Exchange:
        """Press the button with that label on an earlier answer, and wait for the new answer."""
        return await self.press(player_id, on, on.button(label))

    async def press(self, player_id: int, on: Exchange, custom_id: str) -> Exchange:
        """Press a button by its custom id, as if it were on an earlier answer."""
        return await (await self.send_press(player_id, on.messages[-1], custom_id)).answer()

    async def send_press(self, player_id: int, message: Json, custom_id: str) -> Exchange:
        """Press a button on any message, without waiting for the answer."""
        data = {"component_type": 2, "custom_id": custom_id}
        click = payloads.interaction(payloads.CLICK, player_id, data)
        return await self._begin(click | {"message": message})

    async def submit(self, player_id: int, form: Exchange, /, **answers: Any) -> Exchange:
        """Fill in the form that a click opened, and wait for the answer."""
        return await (await self.send_form(player_id, form, answers)).answer()

    async def send_form(self, player_id: int, form: Exchange, answers: Json) -> Exchange:
        """Fill in a form, without waiting for the answer."""
        data = payloads.filled_in(form.callbacks[0]["data"], answers)
        sent = payloads.interaction(payloads.SUBMIT, player_id, data)
        opened_from = form.interaction.get("message")
        return await self._begin(sent | {"message": opened_from} if opened_from else sent)

    def upload(self, name: str, content: bytes) -> payloads.File:
        """Keep a file for the bot to download, and return it as an option's value."""
        file_id = payloads.snowflake()
        self._files[file_id] = content
        url = f"http://127.0.0.1:{self.port}/files/{file_id}"
        return payloads.File(file_id, name, len(content), url)

    async def say(self, player_id: int, text: str) -> None:
        """Type an ordinary message in the player's channel."""
        await self.gateway.dispatch("MESSAGE_CREATE", payloads.chat_message(player_id, text))

    async def redeliver(self, exchange: Exchange) -> None:
        """Send the same interaction to the bot again."""
        await self.gateway.dispatch("INTERACTION_CREATE", exchange.interaction)

    def app(self) -> web.Application:
        app = web.Application(middlewares=[self._count, self._limit], client_max_size=2**25)
        webhook = f"{_API}/webhooks/{{app}}/{{token}}"
        messages = f"{_API}/channels/{{channel}}/messages"
        app.add_routes(
            [
                web.get("/", self.gateway.serve),
                web.get("/files/{id}", self._get_file),
                web.get("/avatars/{user}/{file}", _get_avatar),
                web.post(f"{_API}/interactions/{{id}}/{{token}}/callback", self._callback),
                web.post(webhook, self._follow_up),
                web.patch(f"{webhook}/messages/@original", self._follow_up),
                web.get(f"{_API}/users/@me", _authenticated(lambda: payloads.BOT_USER)),
                web.get(
                    f"{_API}/oauth2/applications/@me", _authenticated(lambda: self.application)
                ),
                web.get(f"{_API}/gateway", self._get_gateway),
                web.get(f"{_API}/gateway/bot", _authenticated(self._gateway_address)),
                web.get(f"{_API}/applications/{{app}}/emojis", _authenticated(payloads.emojis)),
                web.put(f"{_API}/applications/{{app}}/commands", self._put_commands),
                web.get(
                    f"{_API}/applications/{{app}}/commands", _authenticated(self.registered.listed)
                ),
                web.post(f"{_API}/applications/{{app}}/emojis", self._upload_emoji),
                web.delete(f"{_API}/applications/{{app}}/emojis/{{id}}", self._delete_emoji),
                web.get(f"{_API}/channels/{{channel}}", self._get_channel),
                web.get(f"{_API}/guilds/{{id}}", _authenticated(lambda: self.server)),
                web.get(f"{_API}/guilds/{{id}}/members/{{member}}", self._get_member),
                web.post(messages, self._send_message),
                web.get(messages, self._list_messages),
                web.patch(f"{messages}/{{id}}", self._edit_message),
                web.delete(f"{messages}/{{id}}", self._delete_message),
                web.put(f"{messages}/{{id}}/reactions/{{emoji}}/@me", self._react),
            ]
        )
        return app

    async def _begin(self, interaction: Json) -> Exchange:
        if int(interaction["member"]["user"]["id"]) in self.moderators:
            interaction["member"]["permissions"] = payloads.MODERATOR
        exchange = self._exchanges[interaction["token"]] = Exchange(interaction)
        await self.gateway.dispatch("INTERACTION_CREATE", interaction)
        return exchange

    @web.middleware
    async def _count(self, request: web.Request, handler: _Handler) -> web.StreamResponse:
        self.requests[request.method] += 1
        try:
            if recording.FILE and request.path.startswith(_API):
                body = await _body(request) if request.body_exists else None
                await recording.add(request, request.path.removeprefix(_API), body)
            if any(request.method == how and part in request.path for how, part in self.forbidden):
                return _json({"code": 50013, "message": "Missing Permissions"}, 403)
            return await handler(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)

    @web.middleware
    async def _limit(self, request: web.Request, handler: _Handler) -> web.StreamResponse:
        limited = request.path.startswith(_API) and not request.path.startswith(_UNLIMITED)
        if not (limited and (wait := self.global_limit.take())):
            return await handler(request)
        refusal = _rate_limited(wait, is_global=True)
        refusal.headers.update(
            {"Retry-After": "1", "X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
        )
        return refusal

    async def _put_commands(self, request: web.Request) -> web.StreamResponse:
        sent = await _body(request)
        return await _authenticated(lambda: self.registered.replace(sent))(request)

    async def _upload_emoji(self, request: web.Request) -> web.Response:
        emoji = {"id": str(payloads.snowflake()), "name": (await _body(request))["name"]}
        self.uploaded_emojis.add(emoji["id"])
        return _json(emoji)

    async def _delete_emoji(self, request: web.Request) -> web.Response:
        self.uploaded_emojis.remove(request.match_info["id"])
        return web.Response(status=204)

    async def _get_file(self, request: web.Request) -> web.Response:
        return web.Response(body=self._files[int(request.match_info["id"])])

    async def _get_channel(self, request: web.Request) -> web.Response:
        if request.match_info["channel"] == str(payloads.CHANNEL_ID):
            return _json(self.server["channels"][0])
        return _json({"code": 10003, "message": "Unknown Channel"}, 404)

    async def _get_member(self, request: web.Request) -> web.Response:
        return _json(payloads.member(int(request.match_info["member"])))

    async def _send_message(self, request: web.Request) -> web.Response:
        return _json(self.channels.send(request.match_info["channel"], await _body(request)))

    async def _list_messages(self, request: web.Request) -> web.Response:
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 50))
        return _json(self.channels.history(request.match_info["channel"], after, limit))

    async def _delete_message(self, request: web.Request) -> web.Response:
        self.channels.delete(request.match_info["id"])
        return web.Response(status=204)

    async def _react(self, _: web.Request) -> web.Response:
        return web.Response(status=204)

    async def _edit_message(self, request: web.Request) -> web.Response:
        where = request.match_info
        wait, headers = self.edit_limit.take(where["channel"])
        if wait:
            response = _rate_limited(wait, is_global=False)
        elif edited := self.channels.edit(where["channel"], where["id"], await _body(request)):
            response = _json(edited)
        else:
            response = _json({"code": 10008, "message": "Unknown Message"}, 404)
        response.headers.update(headers)
        return response

    async def _callback(self, request: web.Request) -> web.Response:
        callback = await _body(request)
        if self.failures:
            return _json({"message": "Try again", "retry_after": 0.1}, self.failures.popleft())
        exchange = self._exchanges.get(request.match_info["token"])
        if exchange is None:
            return _json({"code": 10062, "message": "Unknown interaction"}, 404)
        exchange.callbacks.append(callback)
        if len(exchange.callbacks) > 1:
            return _json({"code": 40060, "message": "Already acknowledged"}, 400)
        result = exchange.acknowledge(callback)
        return _json(result) if "with_response" in request.query else web.Response(status=204)

    async def _follow_up(self, request: web.Request) -> web.Response:
        exchange = self._exchanges.get(request.match_info["token"])
        if exchange is None or not exchange.callbacks:
            return _json({"code": 10015, "message": "Unknown webhook"}, 404)
        receive = exchange.edit if request.method == "PATCH" else exchange.post
        return _json(receive(await _body(request)))

    async def _get_gateway(self, _: web.Request) -> web.Response:
        response = _json({"url": self._gateway_address()["url"]})
        response.headers["Date"] = formatdate(
            clock.now(), usegmt=True
        )  # which sets the bot's clock
        return response

    def _gateway_address(self) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://127.0.0.1:{self.port}/", "shards": 1, "session_start_limit": limit}


@asynccontextmanager
async def stand_in(servers: int = 1) -> AsyncIterator[Discord]:
    """Serve a stand-in with that many servers on a free port of 127.0.0.1."""
    discord = Discord()
    discord.gateway.servers = servers
    runner = web.AppRunner(discord.app(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        discord.port = runner.addresses[0][1]
        yield discord
    finally:
        await runner.cleanup()


def _authenticated(content: Callable[[], Any]) -> _Handler:
    """Return a handler that checks the bot's token and answers with `content()` as JSON."""

    async def handle(request: web.Request) -> web.Response:
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        return _json(content())

    return handle


async def _body(request: web.Request) -> Any:
    body = await request.read()
    if request.content_type != "application/json":
        # Parse only the JSON part, since parsing the files would delay the guesses being timed.
        part = body.partition(b'name="payload_json"')[2]
        body = part.partition(b"\r\n\r\n")[2].partition(b"\r\n")[0]
    return orjson.loads(body)


def _rate_limited(wait: float, *, is_global: bool) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
    return _json(body, 429)


def _json(content: Any, status: int = 200) -> web.Response:
    # Without Via, discord.py takes a 429 for a ban by Cloudflare and gives up.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=orjson.dumps(content), status=status, headers=headers)


async def _get_avatar(_: web.Request) -> web.Response:
    return web.Response(body=_avatar())


@cache
def _avatar() -> bytes:
    """Return an image that is as hard to compress as a photograph."""
    file, size = io.BytesIO(), (128, 128)
    Image.merge("RGB", [Image.effect_noise(size, 20) for _ in "RGB"]).save(file, "PNG")
    return file.getvalue()
