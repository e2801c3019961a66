"""Results grouped by player, which are cheap to pass between processes and to store."""

from typing import NamedTuple

import orjson

from bot.cogs.history.readers.games import WORDLE
from bot.cogs.history.readers.results import (
    GroupStreak,
    Position,
    ResultCollector,
    TableColumns,
    UnreadReason,
    name_key,
)


class ImportEntry(NamedTuple):
    """All of one player's results in an import."""

    player_id: int | None  # None if the file gives only a name
    name: str
    candidates: frozenset[int]  # the IDs of the people in the file who have that name
    size: int  # the number of results
    earliest: int  # a puzzle number, as is `latest`
    latest: int
    results: str  # a JSON array of [puzzle number, score, hard mode, game]
    by_name: bool  # the file gave no ID, so any `player_id` comes from matching the name


class LeftOut(NamedTuple):
    """How much was left out for one reason, and where the first of it is."""

    reason: UnreadReason
    times: int
    positions: list[Position]
    game: str = WORDLE


class ImportBatch(NamedTuple):
    """Every player's entry, with an account of what could not be read."""

    entries: list[ImportEntry]
    left_out: list[LeftOut]
    only_empty_messages: bool
    group_streak: GroupStreak
    table: TableColumns | None = None  # if the file is a table of scores


def make_batch(collector: ResultCollector) -> ImportBatch:
    """Finish collecting results, and return them with one entry for each player."""
    collector.finish()
    entries = []
    for player, scores in collector.results.items():
        if isinstance(player, int):
            player_id, name, ids = player, collector.names.get(player, ""), frozenset[int]()
        else:
            player_id, name, ids = None, player, frozenset(collector.ids_by_name[name_key(player)])
        results = orjson.dumps([(n, *score, game) for (game, n), score in scores.items()]).decode()
        numbers = [puzzle.number for puzzle in scores]
        size, earliest, latest = len(scores), min(numbers), max(numbers)
        by_name = player_id is None
        entries.append(ImportEntry(player_id, name, ids, size, earliest, latest, results, by_name))
    left_out = [
        LeftOut(reason, times, collector.unread_at[reason, game], game)
        for (reason, game), times in collector.unread.items()
    ]
    return ImportBatch(
        entries, left_out, collector.only_empty_messages, collector.group_streak, collector.table
    )
