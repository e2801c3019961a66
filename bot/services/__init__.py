"""What players and moderators can do. Each function is one transaction, in plain values."""

from bot.services.common.caller import Caller, Player
from bot.services.common.paging import Page

__all__ = ["Caller", "Page", "Player"]
