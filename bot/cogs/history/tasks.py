"""Reading past results, in a process of their own."""

import io

from bot.cogs.history.readers import pages
from bot.cogs.history.readers.batch import ImportBatch, make_batch
from bot.cogs.history.readers.results import ChosenColumns, ResultCollector, Terms

collect_history = pages.collect


def read_history(
    content: bytes, name: str, terms: Terms, chosen: ChosenColumns | None = None
) -> ImportBatch:
    from bot.cogs.history.readers import files

    collector = ResultCollector(*terms)
    collector.can_ask, collector.chosen = True, chosen
    files.read(io.BytesIO(content), name, collector)
    return make_batch(collector)
