"""How a feature adds to the bot, without the bot having to know it.

A seam is a place where things can be added, and is defined beside the code that uses them. Each
feature lists its additions in its `feature.py`.
"""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from typing import TypeVar

T = TypeVar("T")
Addition = Callable[[], None]


class Seam(list[T]):
    """The parts that features have added, by their `order` and then in the features' order."""

    def __init__(self) -> None:
        self._orders: list[int] = []

    def plus(self, *parts: T, order: int = 0) -> Addition:
        """Return the addition of some parts, for a `Feature` to list."""

        def add() -> None:
            at = bisect_right(self._orders, order)
            self[at:at], self._orders[at:at] = parts, [order] * len(parts)

        return add


class KeyedSeam(dict[str, T]):
    """The parts that features have added, each under a code that is stored in the database."""

    def __init__(self, default: T | None = None) -> None:
        self._default = default  # also serves the stored codes of a feature that was taken out

    def __missing__(self, code: str) -> T:
        if self._default is None:
            raise KeyError(code)
        return self._default

    def plus(self, parts: Mapping[str, T]) -> Addition:
        """Return the addition of some parts, for a `Feature` to list."""

        def add() -> None:
            if taken := self.keys() & parts.keys():
                raise ValueError(f"Another feature has the code {taken.pop()!r} already")
            self.update(parts)

        return add


class Feature:
    """Everything that one feature adds to the seams."""

    def __init__(self, *additions: Addition) -> None:
        self._additions = additions

    def install(self) -> None:
        for add in self._additions:
            add()
