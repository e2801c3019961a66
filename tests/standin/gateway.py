"""The gateway for one shard: identify, heartbeat, and resume with replay."""

import zlib
from collections import deque
from contextlib import suppress
from typing import Any

import orjson
from aiohttp import WSMsgType, web

from tests.standin import payloads
from tests.standin.payloads import Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
_MESSAGE_CONTENT, _DISALLOWED_INTENTS = 1 << 15, 4014
_UNKNOWN_ERROR = 4000  # a close code after which a client may resume


class _Connection:
    def __init__(self, *, compressed: bool) -> None:
        self.socket = web.WebSocketResponse(compress=False)
        self._zlib = zlib.compressobj(1) if compressed else None

    async def send(self, frame: Json) -> None:
        data = orjson.dumps(frame)
        with suppress(ConnectionError):  # the bot may have been killed
            if self._zlib:
                data = self._zlib.compress(data) + self._zlib.flush(zlib.Z_SYNC_FLUSH)
                await self.socket.send_bytes(data)
            else:
                await self.socket.send_str(data.decode())


class Gateway:
    def __init__(self) -> None:
        self.servers = 1
        self.identifies = 0
        self.resumes = 0
        self.intents = 0  # that the bot last asked for
        self.refuses_message_content = False
        self._sequence = 0
        self._recent: deque[Json] = deque(maxlen=1000)
        self._repeats = 0
        self._live: _Connection | None = None

    async def dispatch(self, event: str, data: Any) -> None:
        """Send an event. If the bot is disconnected, it gets the event when it resumes."""
        self._sequence += 1
        frame = {"op": _DISPATCH, "t": event, "s": self._sequence, "d": data}
        self._recent.append(frame)
        if self._live:
            await self._live.send(frame)

    async def drop(self, *, repeats: int = 0) -> None:
        """Close the connection. A resume will also replay `repeats` events that did arrive."""
        self._repeats = repeats
        connection, self._live = self._live, None
        if connection:
            await connection.socket.close(code=_UNKNOWN_ERROR)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        """Handle one WebSocket connection from the bot until it closes."""
        # Where discord.py finds zstd it asks for that instead, and it accepts plain text too.
        connection = _Connection(compressed=request.query.get("compress") == "zlib-stream")
        await connection.socket.prepare(request)
        await connection.send({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for received in connection.socket:
            if received.type is not WSMsgType.TEXT:
                break
            frame = orjson.loads(received.data)
            if frame["op"] == _HEARTBEAT:
                await connection.send({"op": _HEARTBEAT_ACK})
            elif frame["op"] == _IDENTIFY:
                self.intents = frame["d"]["intents"]
                if self.refuses_message_content and self.intents & _MESSAGE_CONTENT:
                    await connection.socket.close(code=_DISALLOWED_INTENTS)
                    break
                await self._identify(connection, f"ws://{request.host}/")
            elif frame["op"] == _RESUME:
                await self._resume(connection, frame["d"]["seq"])
        if self._live is connection:
            self._live = None
        return connection.socket

    async def _identify(self, connection: _Connection, url: str) -> None:
        self._live, self._sequence = connection, 0
        self._recent.clear()
        await self.dispatch("READY", payloads.ready(str(payloads.snowflake()), url, self.servers))
        for number in range(self.servers):
            await self.dispatch("GUILD_CREATE", payloads.guild(payloads.server_id(number)))
        self.identifies += 1

    async def _resume(self, connection: _Connection, seen: int) -> None:
        self._live = connection
        for frame in list(self._recent):
            if frame["s"] > seen - self._repeats:
                await connection.send(frame)
        await self.dispatch("RESUMED", {})
        self.resumes += 1
