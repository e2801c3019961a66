"""`cinco demo`: the real bot against a simulated Discord, in a browser."""

import asyncio
from importlib.util import find_spec

from bot.errors import HostError


def run(port: int | None, *, browser: bool) -> None:
    if find_spec("simcord") is None:
        raise HostError(
            "The demo is an optional extra. In a checkout, run `uv run cinco demo` "
            'or `pip install ".[demo]"`.'
        )
    if port is not None and not 0 < port < 2**16:
        raise HostError("A port is a number from 1 to 65535.")
    from bot.demo.preview import serve

    asyncio.run(serve(port, browser=browser))
