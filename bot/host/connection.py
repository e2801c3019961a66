"""Checks of the token, and explanations for the host of why Discord can't be reached."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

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
        raise HostError(f"Discord closed the connection with code {error.code}.") from error
    except discord.HTTPException as error:
        if error.status >= 500:
            raise HostError(
                f"Discord is having trouble (HTTP {error.status}). Try later."
            ) from error
        raise HostError(
            f"Discord refused a request: {' '.join(str(error).split())[:500]}"
        ) from error
    except discord.RateLimited as error:
        raise HostError(f"Discord asks us to wait {error.retry_after:.0f} s. Try then.") from error
    except aiohttp.ClientConnectorCertificateError as error:
        raise HostError(
            "Can't verify Discord's certificate. Either Python has no root certificates (install "
            "ca-certificates, or on macOS run Install Certificates.command), or this machine's "
            "clock is wrong."
        ) from error
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        cause = str(error) or type(error).__name__
        raise HostError(f"Can't reach Discord. Check the network. ({cause})") from error
