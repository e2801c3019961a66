"""The failures that are expected. Any other exception is a bug."""

from bot.messages import _


class Refusal(Exception):
    """A refusal tells a player why their request can't be granted. `str` translates it."""

    def __init__(self, text: str, /, **fields: object) -> None:
        super().__init__(text)
        self.fields = fields

    def __str__(self) -> str:
        return _(self.args[0], **self.fields)


class HostError(Exception):
    """A fault in the settings, files or command line, to report to whoever runs Cinco."""


class BadToken(HostError):
    """The bot's token is missing, malformed or refused by Discord."""


class StorageUnavailable(HostError):
    """The database is locked, full or damaged."""


class StorageDamaged(StorageUnavailable):
    """The database is damaged, and only restoring a backup will fix it."""
