"""Midnight in more servers than Discord allows requests in a second."""

import aiohttp

from tests.standin import clock, limit, midnight
from tests.standin.server import stand_in

SERVERS = limit.PER_SECOND + 20


async def test_every_recap_is_posted_once_without_a_429(tmp_path):
    async with stand_in(SERVERS) as discord, midnight.waiting(discord, tmp_path) as bot:
        await midnight.end_the_day(discord, tmp_path, bot)
    night = midnight.result(discord)
    assert (night.posted_once, night.repeats, night.refused) == (SERVERS, 0, 0)


async def test_the_stand_in_refuses_requests_past_the_limit(discord, monkeypatch):
    monkeypatch.setattr(limit, "monotonic", lambda: 0)
    async with aiohttp.ClientSession(f"http://127.0.0.1:{discord.port}") as http:
        for _ in range(limit.PER_SECOND + 1):
            async with http.get("/api/v10/users/@me") as response:
                body = await response.json()
    assert (response.status, body["global"], discord.global_limit.refused) == (429, True, 1)


async def test_the_stand_in_limits_edits_in_each_channel(discord, monkeypatch):
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)

    async def edit(channel):
        path = f"/api/v10/channels/{channel}/messages/{discord.channels.send(channel, {})['id']}"
        async with http.patch(path, json={"content": "new"}) as response:
            return response.status, int(response.headers["X-RateLimit-Remaining"])

    async with aiohttp.ClientSession(f"http://127.0.0.1:{discord.port}") as http:
        answers = [await edit("1") for _ in range(6)]
        assert answers == [(200, 4), (200, 3), (200, 2), (200, 1), (200, 0), (429, 0)]
        assert await edit("2") == (200, 4)
        now += limit.EDIT_SECONDS
        assert await edit("1") == (200, 4)
    assert (discord.channels.edits, discord.edit_limit.refused) == (7, 1)
