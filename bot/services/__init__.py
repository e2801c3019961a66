"""What players and moderators can do. Each function is one transaction, in plain values."""

from bot.services.caller import Caller, Player
from bot.services.paging import Page

__all__ = ["Caller", "Page", "Player"]
