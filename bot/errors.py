"""This module defines the failures that are expected. Any other exception is a bug."""

from bot.messages import _


class Refusal(Exception):
    """A refusal tells a player why their request can't be granted. `str` translates it."""

    def __init__(self, text: str, /, **fields: object) -> None:
        super().__init__(text)
        self.fields = fields

    def __str__(self) -> str:
        return _(self.args[0], **self.fields)


class HostError(Exception):
    """This error reports a fault in the settings, files or command line to whoever runs Cinco."""


class BadToken(HostError):
    """This error means that the bot's token is missing, malformed or refused by Discord."""


class StorageUnavailable(HostError):
    """This error means that the database is locked, full or damaged."""


class StorageDamaged(StorageUnavailable):
    """This error means that the database is damaged, and only restoring a backup will fix it."""
