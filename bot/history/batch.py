"""This module groups collected results by player, ready to be imported.

In that form they are cheap to pass between processes and to store.
"""

from typing import NamedTuple

import orjson

from bot.history.results import ResultCollector, UnreadReason


class ImportEntry(NamedTuple):
    """An import entry is all of one player's results in an import."""

    player_id: int | None  # None if the file gives only a name
    name: str
    candidates: frozenset[int]  # the IDs of the people in the file who have that name
    size: int  # the number of results
    earliest: int  # a puzzle number, as is `latest`
    latest: int
    results: str  # a JSON array of [puzzle number, guesses, hard mode]


class ImportBatch(NamedTuple):
    """An import batch is every player's entry, with a count of what could not be read."""

    entries: list[ImportEntry]
    unread: dict[UnreadReason, int]


def make_batch(collector: ResultCollector) -> ImportBatch:
    """Finish collecting results, and return them with one entry for each player."""
    collector.finish()
    entries = []
    for player, scores in collector.results.items():
        if isinstance(player, int):
            player_id, name, ids = player, collector.names.get(player, ""), frozenset[int]()
        else:
            player_id, name, ids = None, player, frozenset(collector.ids_by_name[player.casefold()])
        results = orjson.dumps([(number, *score) for number, score in scores.items()]).decode()
        size, earliest, latest = len(scores), min(scores), max(scores)
        entries.append(ImportEntry(player_id, name, ids, size, earliest, latest, results))
    return ImportBatch(entries, dict(collector.unread))
