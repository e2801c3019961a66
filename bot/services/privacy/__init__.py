"""This package hands a player their data, and deletes it, across every place."""

from bot.services.privacy.exporting import export

__all__ = ["export"]
