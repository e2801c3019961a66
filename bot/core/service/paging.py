"""Cutting long lists into pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int  # from 0
    more: bool


def fetch_page(fetch: Callable[[int, int], Sequence[T]], number: int, size: int) -> Page[T]:
    """Return a page from `fetch(limit, offset)`, or the first page if that one is empty."""
    items = fetch(size + 1, number * size)
    if not items and number > 0:
        return fetch_page(fetch, 0, size)
    return Page(items[:size], number, len(items) > size)


def slice_page(items: Sequence[T], number: int, size: int) -> Page[T]:
    return fetch_page(lambda limit, offset: items[offset : offset + limit], number, size)
