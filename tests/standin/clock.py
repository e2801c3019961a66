"""The stand-in's clock, which the bot goes by and a test or benchmark can move on."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_skipped = 0.0


def now() -> float:
    return time.time() + _skipped


def skip(seconds: float) -> None:
    """Move the clock on. A bot notices at once only if it is started afterwards."""
    global _skipped
    _skipped += seconds


@contextmanager
def put_back_afterwards() -> Iterator[None]:
    try:
        yield
    finally:
        skip(-_skipped)
