"""The failures that are expected. Any other exception is a bug."""

from bot.messages import _


class Refusal(Exception):
    """A player's request that can't be granted. It is translated when it is shown, by `str`."""

    def __init__(self, text: str, /, **fields: object) -> None:
        super().__init__(text)
        self.fields = fields

    def __str__(self) -> str:
        return _(self.args[0], **self.fields)


class HostError(Exception):
    """A fault in the settings, files or command line, for whoever runs Cinco to mend."""


class StorageUnavailable(HostError):
    """The database is locked, full or damaged."""


class StorageDamaged(StorageUnavailable):
    """Only restoring a backup will mend it."""
