from typing import NamedTuple

import discord

from bot.cogs.history.readers.results import TableColumns
from bot.core.kit import Interaction


class Watchers(dict[int, Interaction]):
    """The admin who has each import's progress open."""


class ResultsChannels(dict[int, int]):
    """Each server's results channel, kept in memory since every message is checked against it."""


class AttachedTable(NamedTuple):
    file: discord.Attachment
    columns: TableColumns
    import_id: int | None = None  # of its draft


class Tables(dict[int, AttachedTable]):
    """The table that each server's admin last attached, for as long as its columns may change."""
