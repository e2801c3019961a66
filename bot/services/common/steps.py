"""Reads too long for one transaction. Each `yield` gives everyone else a turn."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Steps: TypeAlias = Generator[None, None, T]

NEWEST = 2**63 - 1  # where a walk back through ids starts
