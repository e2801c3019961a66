"""What the worker runs. The imports are late so that numpy and Pillow load only there."""

from bot.coach.report import Advice, Case, Review
from bot.render.themes import Style


def review(case: Case) -> Review:
    from bot.coach import review

    return review.review(case)


def advise(case: Case) -> Advice:
    from bot.coach import review

    return review.advise(case)


def chart(title: str, bars: dict[str, int], highlight: Style) -> bytes:
    from bot.render import pictures

    return pictures.chart(title, bars, highlight)


def tile(letter: str, style: Style) -> bytes:
    from bot.render import pictures

    return pictures.tile(letter, style)
