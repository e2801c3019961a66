"""This package has what every feature needs: who is asking, days, keys and pages."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from bot.services.common.caller import Caller, Player
from bot.services.common.paging import Page

__all__ = ["Caller", "Page", "Player", "StepwiseRead"]

T = TypeVar("T")

# A read that is too long for one transaction. At each `yield`, other reads may have a turn.
StepwiseRead: TypeAlias = Generator[None, None, T]
