"""Faults of Discord's or the network's, met while starting or by `doctor --post`."""

import json
import signal

import pytest
from aiohttp import web

from tests.helpers.stand_in import answer
from tests.standin import server
from tests.standin.payloads import CHANNEL_ID
from tests.standin.process import CINCO, launched, started

QUICK = json.dumps({"bot.host.run": {"_FIRST_RETRY_SECONDS": 0}})


def drop(request):
    request.transport.abort()
    return web.Response()


def outage(request):
    return web.Response(status=503, text="upstream connect error", headers={"Date": ""})


def ban(request):
    return web.Response(status=429, text="error code: 1015", headers={"Retry-After": "3600"})


@pytest.fixture
def faults():
    """Return what answers the next requests instead of Discord, by the end of their path."""
    return {}


@pytest.fixture
async def discord(faults, monkeypatch):
    @web.middleware
    async def interfere(request, handler):
        for end, waiting in faults.items():
            if waiting and request.path.endswith(end):
                return waiting.pop()(request)
        return await handler(request)

    def app(self, usual=server.Discord.app):
        made = usual(self)
        made.middlewares.insert(0, interfere)
        return made

    monkeypatch.setattr(server.Discord, "app", app)
    async with server.stand_in() as discord:
        yield discord


@pytest.mark.parametrize("fault", [drop, outage])
async def test_a_fault_at_any_step_is_waited_out(discord, faults, tmp_path, fault):
    for end in ("/users/@me", "/applications/@me", "/commands", "/gateway", "/gateway/bot"):
        faults[end] = [fault, fault]  # aiohttp itself may repeat a dropped request
    async with started(discord, tmp_path, STAND_IN_WAITS=QUICK) as bot:
        assert not any(faults.values())
    assert discord.gateway.identifies == 1
    assert "Traceback" not in bot.output, bot.output


@pytest.mark.parametrize("end", ["/users/@me", "/gateway", "/gateway/bot"])
async def test_a_ban_is_waited_out_for_as_long_as_it_says(discord, faults, tmp_path, end):
    faults[end] = [ban]
    async with launched(discord.port, tmp_path, CINCO, STAND_IN_WAITS=QUICK) as bot:
        await bot.logged("Trying again in 3600 s")
        assert await bot.stop(signal.SIGTERM) == 0
    assert not discord.gateway.identifies


async def test_a_bad_token_is_reported_after_an_outage(faults, cinco):
    faults["/users/@me"] = [outage]
    code, output = await cinco(DISCORD_TOKEN="wrong", STAND_IN_WAITS=QUICK)
    assert (code, "refused DISCORD_TOKEN" in output) == (2, True)


async def test_doctor_gives_up_on_a_tile_that_is_rate_limited(discord, faults, cinco):
    faults["/emojis"] = [lambda _: answer({"message": "Slow down", "retry_after": 3000}, 429)]
    waits = json.dumps({"bot.host.report": {"TIMEOUT_SECONDS": 3}})
    code, report = await cinco("doctor", "--post", str(CHANNEL_ID), STAND_IN_WAITS=waits)
    assert code == 1
    assert "FAULT Uploading a tile: no answer" in report
    assert "ok    Editing a board of tiles" in report
    assert not discord.channels.messages
