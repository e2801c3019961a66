"""Drawing the day's picture: avatars over grids, best first. Only the worker imports it."""

import io
from collections.abc import Mapping
from contextlib import suppress
from math import ceil

from PIL import Image, ImageDraw

from bot.cogs.channel.render.sketches import Band, Sketch
from bot.core.render import pictures
from bot.core.render.themes import LetterState, Style

_WIDTH, _MAX_HEIGHT, _MARGIN, _TITLE = 840, 840, 24, 64
# A player's panel is measured in cells, of which a grid has one for each letter.
_PADDING, _HEAD, _GAP = 0.4, 2.6, 0.35
_LARGEST_CELL, _MAX_ROWS = 52, 8  # A longer game's rows are squeezed into that many.
_GOLD = "#ffd35c"
_DISCS = ("#7c6cf2", "#e0679b", "#3aa6c9", "#e08a3c", "#59a86b", "#a777d9", "#d1605a")


def draw(bands: list[Band], styles: Mapping[LetterState, Style]) -> bytes:
    """Draw the bands one below another, with the largest cells at which they fit."""

    def height_at(cell: int) -> int:
        return _MARGIN + sum(_band_height(band, cell) for band in bands)

    cell = next((size for size in range(_LARGEST_CELL, 2, -1) if height_at(size) <= _MAX_HEIGHT), 2)
    image, top = Image.new("RGB", (_WIDTH, height_at(cell)), pictures.BACKGROUND), 0
    for band in bands:
        title_at = (_WIDTH / 2, top + _TITLE * 0.52)
        ImageDraw.Draw(image).text(title_at, band.title, pictures.TEXT, pictures.font(36), "mm")
        width, height, columns = _layout(band, cell)
        for index, sketch in enumerate(band.sketches):
            line, column = divmod(index, columns)
            in_line = min(columns, len(band.sketches) - line * columns)
            left = (_WIDTH - in_line * width + round(_GAP * cell)) // 2
            panel = _panel(sketch, band, cell, styles)
            image.paste(panel, (left + column * width, top + _TITLE + line * height))
        top += _band_height(band, cell)
    return pictures.png(image)


def _rows(band: Band) -> int:
    return min(_MAX_ROWS, max(1, *(len(sketch.rows) for sketch in band.sketches)))


def _layout(band: Band, cell: int) -> tuple[int, int, int]:
    """Return the width and height that each player takes, and how many stand side by side."""
    width = round(cell * (band.length + 2 * _PADDING + _GAP))
    height = round(cell * (_HEAD + _rows(band) + _PADDING + _GAP))
    lines = ceil(len(band.sketches) / max(1, (_WIDTH - _MARGIN) // width))
    return width, height, ceil(len(band.sketches) / lines)


def _band_height(band: Band, cell: int) -> int:
    _width, height, columns = _layout(band, cell)
    return _TITLE + height * ceil(len(band.sketches) / columns)


def _panel(
    sketch: Sketch, band: Band, cell: int, styles: Mapping[LetterState, Style]
) -> Image.Image:
    width, height = (side - round(_GAP * cell) for side in _layout(band, cell)[:2])
    panel = Image.new("RGB", (width, height), pictures.BACKGROUND)
    pen, margin, disc = ImageDraw.Draw(panel), round(_PADDING * cell), round(1.9 * cell)
    edge, colour = (_GOLD, _GOLD) if sketch.is_best else (None, pictures.TEXT)
    pen.rounded_rectangle(
        (0, 0, width - 1, height - 1), cell // 2, pictures.PANEL, edge, cell // 8 + 1
    )
    mask = Image.new("L", (disc * 4, disc * 4))
    ImageDraw.Draw(mask).ellipse((0, 0, *mask.size), 255)
    panel.paste(_face(sketch, disc), (margin, margin), mask.reduce(4))
    score_at = (width - margin - cell / 5, margin + disc / 2)
    pen.text(score_at, sketch.score, colour, pictures.font(round(1.5 * cell)), "rm")
    pitch = cell * min(1, _rows(band) / max(1, len(sketch.rows)))
    for row, marks in enumerate(sketch.rows):
        for column, mark in enumerate(marks):
            x, y = margin + column * cell, round(_HEAD * cell + row * pitch)
            box = (x, y, x + max(0, round(cell * 0.9) - 1), y + max(0, round(pitch * 0.9) - 1))
            pictures.square(pen, box, styles[mark])
            if sketch.words:
                middle, font = (x + cell * 0.44, y + cell * 0.44), pictures.font(round(cell * 0.62))
                pen.text(middle, sketch.words[row][column], styles[mark].text_colour, font, "mm")
    return panel


def _face(sketch: Sketch, size: int) -> Image.Image:
    face = Image.new("RGBA", (size, size), _DISCS[sketch.player_id % len(_DISCS)])
    with suppress(OSError):  # There is no avatar, or it is no image.
        face.alpha_composite(
            Image.open(io.BytesIO(sketch.avatar or b"")).convert("RGBA").resize(face.size)
        )
    return face
