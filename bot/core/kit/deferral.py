"""Deferring an interaction that would otherwise run out of time."""

import asyncio
from collections.abc import Awaitable, Callable

import aiohttp
import discord

DEFER_AFTER = 2.0  # Discord allows three seconds.
_TIMER, _DEFERRAL = "timer", "deferral"
_ANSWERED_ALREADY = 40060


def start_timer(interaction: discord.Interaction) -> None:
    loop = asyncio.get_running_loop()
    interaction.extras[_TIMER] = loop.call_later(DEFER_AFTER, _defer, interaction)


async def stop_timer(interaction: discord.Interaction) -> bool:
    """Stop the timer, and return whether it had deferred the interaction already."""
    if timer := interaction.extras.pop(_TIMER, None):
        timer.cancel()
    if deferral := interaction.extras.pop(_DEFERRAL, None):
        await deferral
    return deferral is not None


async def defer_now(interaction: discord.Interaction) -> None:
    """Defer an interaction, unless it has been answered or deferred already."""
    if not (_DEFERRAL in interaction.extras or interaction.response.is_done()):
        await stop_timer(interaction)
        _defer(interaction)


async def retry_once(request: Callable[[], Awaitable[object]]) -> None:
    """Make a request again if its connection was reset, as an idle one often has been."""
    try:
        await request()
    except (aiohttp.ClientConnectionError, ConnectionError):
        try:
            await request()
        except discord.HTTPException as error:
            if error.code != _ANSWERED_ALREADY:  # which means that the first try did arrive
                raise


def _defer(interaction: discord.Interaction) -> None:
    # Always private: a deferral fixes who sees the reply, and the reply may be an error.
    deferring = retry_once(lambda: interaction.response.defer(ephemeral=True))
    interaction.extras[_DEFERRAL] = asyncio.create_task(deferring)
