"""This module holds the tasks that the worker process runs.

Each task imports what it needs when it runs, so that numpy, Pillow and the like are loaded only in
the worker.
"""

import io

from bot.coach.report import Advice, Case, Review, Step
from bot.engine.evidence import Chance
from bot.history.batch import Batch, pack
from bot.history.results import Findings
from bot.render.themes import Style

_SLICE_SECONDS = 0.1


def review(case: Case) -> Review:
    from bot.coach import review

    return review.review(case)


def review_some(case: Case, done: tuple[Step, ...]) -> Review | tuple[Step, ...]:
    """Work on a review briefly, and return it if it is finished, or else the steps so far."""
    from bot.coach import review

    return review.review_some(case, done, _SLICE_SECONDS)


def advise(case: Case) -> Advice:
    from bot.coach import review

    return review.advise(case)


def chances(games: list[tuple[Case, frozenset[str]]]) -> list[list[Chance]]:
    """Return each game's win chances, given the words that its player could rule out."""
    from bot.coach.chances import chances

    return [chances(case, ruled_out) for case, ruled_out in games]


def read_history(content: bytes, name: str, newest: int) -> Batch:
    """Parse a file of past Wordle results, up to puzzle number `newest`."""
    from bot.history import files

    findings = Findings(newest)
    files.read(io.BytesIO(content), name, findings)
    return pack(findings)


def chart(title: str, bars: dict[str, int], highlight: Style) -> bytes:
    from bot.render import pictures

    return pictures.chart(title, bars, highlight)


def tile(letter: str, style: Style) -> bytes:
    from bot.render import pictures

    return pictures.tile(letter, style)
