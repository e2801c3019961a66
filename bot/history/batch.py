"""What was found, packed by person, so that it is cheap to pass between processes and to store."""

from collections.abc import Iterator
from typing import NamedTuple

import orjson

from bot.history.results import Findings, Unread


class ImportEntry(NamedTuple):
    player_id: int | None
    name: str
    candidates: frozenset[int]  # people in the file who go by that name
    size: int
    earliest: int
    latest: int
    results: str  # JSON, of each puzzle's number, guesses and hard mode


class Batch(NamedTuple):
    entries: list[ImportEntry]
    unread: dict[Unread, int]


def pack(findings: Findings) -> Batch:
    findings.close()
    return Batch(list(_entries(findings)), dict(findings.unread))


def _entries(findings: Findings) -> Iterator[ImportEntry]:
    for who, scores in findings.results.items():
        known = isinstance(who, int)
        yield ImportEntry(
            player_id=int(who) if known else None,
            name=findings.names.get(int(who), "") if known else str(who),
            candidates=frozenset(() if known else findings.people.get(str(who).casefold(), ())),
            size=len(scores),
            earliest=min(scores),
            latest=max(scores),
            results=orjson.dumps([(number, *score) for number, score in scores.items()]).decode(),
        )
