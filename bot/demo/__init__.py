"""`cinco demo`, which runs the real bot in a simulated Discord in a browser."""

import asyncio
from importlib.util import find_spec

from bot.errors import HostError


def run(port: int | None, *, browser: bool) -> None:
    """Serve the demo until it is stopped, on `port` or else on any free one."""
    if find_spec("simcord") is None:
        raise HostError(
            "The demo is an optional extra. In a checkout, run `uv run cinco demo` "
            'or `pip install ".[demo]"`.'
        )
    if port is not None and not 1 <= port <= 65535:
        raise HostError("A port is a number from 1 to 65535.")
    from bot.demo.preview import serve

    asyncio.run(serve(port, browser=browser))
