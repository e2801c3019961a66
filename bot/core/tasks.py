"""The core's work in the worker. Each task imports Pillow, so that only there is it loaded."""

from bot.core.render.themes import Style


def columns(title: str, counts: dict[str, int], style: Style) -> bytes:
    from bot.core.render import pictures

    return pictures.columns(title, counts, style)


def tile(letter: str, style: Style) -> bytes:
    from bot.core.render import pictures

    return pictures.tile(letter, style)
