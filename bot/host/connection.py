"""Checks of the token, and explanations for the host of why Discord can't be reached."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.core.kit.clock import TimeNotTold
from bot.errors import BadToken, HostError

PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = (
    f"Cinco needs a bot token. Create an application at {PORTAL}, open Bot, press Reset Token, "
    "and put it in .env on a line that starts with DISCORD_TOKEN="
)
_BAD_TOKEN = (
    f"Discord refused DISCORD_TOKEN. Get a new one at {PORTAL} (Bot, Reset Token) and put it "
    "in .env."
)
_OUR_MISTAKES = range(4010, 4015)  # the close codes after which Discord says not to reconnect


class Unreachable(HostError):
    """A fault of Discord's or the network's, which should pass."""

    def __init__(self, text: str, retry_after: float = 0) -> None:
        super().__init__(text)
        self.retry_after = retry_after


def check_token(token: str) -> None:
    if not token:
        raise BadToken(NO_TOKEN)
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise BadToken("DISCORD_TOKEN has a space or an odd character in it. Copy it again.")


async def application(token: str) -> discord.AppInfo:
    """Ask about the bot's application over HTTP, which spends none of the day's gateway logins."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with as_host_errors():
            await client.login(token)
    assert client.application
    return client.application


def may_read_chat(app: discord.AppInfo) -> bool:
    """Return whether Message Content is on. A reviewed app has a flag of its own."""
    return app.flags.gateway_message_content or app.flags.gateway_message_content_limited


@contextmanager
def as_host_errors() -> Iterator[None]:
    """Turn the errors of logging in and connecting into advice for the host."""
    try:
        yield
    except discord.LoginFailure as error:
        raise BadToken(_BAD_TOKEN) from error
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise BadToken(_BAD_TOKEN) from error
        kind = HostError if error.code in _OUR_MISTAKES else Unreachable
        raise kind(f"Discord closed the connection with code {error.code}.") from error
    except discord.HTTPException as error:
        raise _explain(error) from error
    except discord.RateLimited as error:
        wait = error.retry_after
        raise Unreachable(f"Discord asks us to wait {wait:.0f} s.", wait) from error
    except TimeNotTold as error:
        raise Unreachable(str(error)) from error
    except aiohttp.ClientConnectorCertificateError as error:
        raise Unreachable(
            "Can't verify Discord's certificate. Either Python has no root certificates (install "
            "ca-certificates, or on macOS run Install Certificates.command), or this machine's "
            "clock is wrong."
        ) from error
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        if isinstance(error.__cause__, discord.HTTPException):
            raise _explain(error.__cause__) from error
        cause = str(error) or type(error).__name__
        raise Unreachable(f"Can't reach Discord. Check the network. ({cause})") from error


def _explain(error: discord.HTTPException) -> HostError:
    status, wait = error.status, _retry_after(error)
    if status == 401:
        return BadToken(_BAD_TOKEN)
    if status >= 500 or status == 408:
        return Unreachable(f"Discord is having trouble (HTTP {status}).", wait)
    if status == 429 or (status == 403 and not error.code):  # Cloudflare gives no error code.
        return Unreachable(
            f"Discord is turning away this machine's address for now (HTTP {status}). On a shared "
            "host, another bot may be the cause.",
            wait,
        )
    return HostError(f"Discord refused a request: {' '.join(str(error).split())[:500]}")


def _retry_after(error: discord.HTTPException) -> int:
    try:
        return math.ceil(float(error.response.headers.get("Retry-After", "")))
    except (ValueError, OverflowError):
        return 0
