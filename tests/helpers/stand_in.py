"""A stand-in for Discord that can be made to misbehave as the real one does."""

import time
from email.utils import formatdate

from aiohttp import web

from tests.standin import payloads, server


def answer(content, status=200, **headers):
    response = web.json_response(content, status=status, headers={"Via": "1.1 google", **headers})
    response.headers["Content-Type"] = "application/json"  # discord.py accepts no charset
    return response


class FaultyDiscord(server.Discord):
    def __init__(self):
        super().__init__()
        self.clock_fault = None  # "reset", or what to give for a date
        self.behind_by = 0  # seconds, compared with this machine
        self.commands, self.syncs, self.sent, self.uploads = [], 0, [], []
        self.resets, self.missing_tiles, self.global_limits = 0, 0, []
        self.bans = []  # the headers of each 429 that Cloudflare is yet to answer a post with

    def app(self):
        app = super().app()
        app.middlewares.insert(0, self._interfere)
        return app

    @web.middleware
    async def _interfere(self, request, handler):
        response = await self._own(request)
        response = await handler(request) if response is None else response
        if not response.prepared:
            response.headers["Date"] = formatdate(time.time() - self.behind_by, usegmt=True)
        return response

    async def _own(self, request):
        match request.method, request.path.rpartition("/")[2]:
            case "POST", "callback" if self.resets:
                self.resets -= 1
                request.transport.abort()
                return web.Response()
            case "GET", "gateway" if not request.headers["User-Agent"].startswith("DiscordBot ("):
                raise web.HTTPForbidden(headers={"Date": ""})
            case "GET", "gateway" if self.clock_fault not in (None, "reset"):
                raise web.HTTPBadGateway(headers={"Date": self.clock_fault})
            case "GET", "gateway" if self.clock_fault:
                request.transport.abort()
                return web.Response()
            case "GET", "commands":
                return answer(self.commands)
            case "PUT", "commands":
                return self._sync(await request.json())
            case "GET", "emojis":
                return answer({"items": payloads.emojis()["items"][self.missing_tiles :]})
            case "POST", "emojis":
                return self._upload((await request.json())["name"])
            case "POST", "messages":
                return self._send(await request.json())
        return None

    def _sync(self, commands):
        if any(old["type"] == 4 for old in self.commands) > any(c["type"] == 4 for c in commands):
            return answer({"code": 50240, "message": "You cannot remove the Entry Point"}, 400)
        self.syncs += 1
        self.commands = [
            command | {"id": str(number), "version": str(self.syncs)}
            for number, command in enumerate(commands, start=1)
        ]
        return answer(self.commands)

    def _upload(self, name):
        self.uploads.append(name)
        limits = {"Limit": 200, "Remaining": 200 - len(self.uploads), "Reset-After": 61.5}
        headers = {f"X-RateLimit-{key}": str(value) for key, value in limits.items()}
        return answer({"id": str(payloads.snowflake()), "name": name}, **headers)

    def _send(self, body):
        if self.bans:
            return web.Response(status=429, text="error code: 1015", headers=self.bans.pop())
        if self.global_limits:
            wait = self.global_limits.pop()
            return answer({"message": "Slow down", "retry_after": wait, "global": True}, 429)
        self.sent.append(body)
        cause = payloads.interaction(payloads.COMMAND, payloads.FIRST_PLAYER, {})
        return answer(payloads.message(body, cause))


async def no_pause(*_, **__):
    pass
