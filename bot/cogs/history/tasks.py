"""Reading past results, in a process of their own."""

import io
from datetime import tzinfo

from bot.cogs.history.readers import pages
from bot.cogs.history.readers.batch import ImportBatch, make_batch
from bot.cogs.history.readers.results import ResultCollector

collect_history = pages.collect


def read_history(content: bytes, name: str, newest: int, zone: tzinfo | None) -> ImportBatch:
    """Parse a file of past Wordle results, up to puzzle number `newest`."""
    from bot.cogs.history.readers import files

    collector = ResultCollector(newest, zone)
    files.read(io.BytesIO(content), name, collector)
    return make_batch(collector)
