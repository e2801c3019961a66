"""What every feature needs: who is asking, days, keys and pages."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from bot.core.service.caller import Caller as Caller
from bot.core.service.caller import Player as Player
from bot.core.service.paging import Page as Page

T = TypeVar("T")

# A read that is too long for one transaction. At each `yield`, other reads may have a turn.
StepwiseRead: TypeAlias = Generator[None, None, T]
