"""The findings in a channel's history, packed a page at a time and then collected."""

from collections.abc import Collection, Iterable
from datetime import datetime, tzinfo

import orjson

from bot.cogs.history.readers.batch import ImportBatch, make_batch
from bot.cogs.history.readers.messages import AppMessage, Findings, PastedResult
from bot.cogs.history.readers.results import ResultCollector

Person = tuple[int, str, str]  # their ID, display name and username


def pack(people: Iterable[Person], findings: Iterable[Findings]) -> str:
    return orjson.dumps([list(people), list(findings)], default=list).decode()


def collect(
    pages: Iterable[str], newest_puzzle: int, zone: tzinfo | None, off: Collection[str] = ()
) -> ImportBatch:
    """Return the results in some packed pages, just as an export of their messages gives them."""
    collector = ResultCollector(newest_puzzle, zone, off)
    for people, findings in map(orjson.loads, pages):
        for person in people:
            collector.add_person(*person)
        for author, sent, line, pastes, from_app in findings:
            pasted = list(map(PastedResult._make, pastes))
            said = from_app and AppMessage._make(from_app)
            collector.add_findings(
                Findings(author, datetime.fromisoformat(sent), line, pasted, said)
            )
    return make_batch(collector)
