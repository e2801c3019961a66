"""Drawing tiles and charts. It needs Pillow, so only the worker process imports it."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.core.render.themes import BLANK, Style
from bot.words.builtin import DATA

_TILE_SIZE = 128
_OVERSAMPLING = 3  # Pillow draws shapes with hard edges; shrinking smooths them
_CHART_WIDTH, _ROW_HEIGHT, _MARGIN = 720, 56, 28
_BACKGROUND, _TEXT_COLOUR, _MUTED_BAR = "#23252c", "#f2f3f7", "#5b5e6b"


def tile(letter: str, style: Style) -> bytes:
    """Draw one letter's emoji as a PNG."""
    size = _TILE_SIZE * _OVERSAMPLING
    image = Image.new("RGBA", (size, size), style.fill + "00")
    draw = ImageDraw.Draw(image)
    box, radius = (0, 0, size - 1, size - 1), size // (2 if style.shape == "round" else 5)
    if letter == BLANK:
        draw.rounded_rectangle(box, radius, outline="#6d707c", width=size // 18)
    else:
        fill = None if style.shape == "hollow" else style.fill
        edge = "#d9d0ff" if style.shape == "ringed" else style.fill
        draw.rounded_rectangle(box, radius, fill=fill, outline=edge, width=size // 16)
        font = _font(size * 2 // 3)
        baseline = (size - font.getbbox("H", anchor="ls")[1]) / 2
        draw.text((size / 2, baseline), letter.upper(), style.text_colour, font, anchor="ms")
    if style.shape == "struck":
        near, far = size // 7, size - size // 7
        draw.line((near, far, far, near), "#ee5d6c", size // 14)
    return _png(image.reduce(_OVERSAMPLING))


def chart(title: str, bars: dict[str, int], highlight: Style) -> bytes:
    """Draw a horizontal bar chart as a PNG, with the longest bars in the `highlight` colour."""
    height = _ROW_HEIGHT * (len(bars) + 1) + _MARGIN * 2  # the title takes a row
    image = Image.new("RGB", (_CHART_WIDTH, height), _BACKGROUND)
    draw, font = ImageDraw.Draw(image), _font(30)
    draw.text((_MARGIN, _MARGIN), title, _TEXT_COLOUR, font)
    longest, left = max(bars.values()), _MARGIN + 80
    for index, (label, count) in enumerate(bars.items(), start=1):
        middle = _MARGIN + _ROW_HEIGHT * index + _ROW_HEIGHT // 2
        right = left + 8 + (_CHART_WIDTH - left - 130) * count // longest
        fill = highlight.fill if count == longest else _MUTED_BAR
        draw.rounded_rectangle((left, middle - 20, right, middle + 20), 4, fill=fill)
        draw.text((left - 18, middle), label, _TEXT_COLOUR, font, anchor="rm")
        draw.text((right + 14, middle), str(count), _TEXT_COLOUR, font, anchor="lm")
    return _png(image)


def columns(title: str, counts: dict[str, int], style: Style) -> bytes:
    """Draw a column for each day as a PNG, with a label below every fourteenth."""
    top, bottom, left = _MARGIN + _ROW_HEIGHT + 20, 330, _MARGIN + 80
    image = Image.new("RGB", (_CHART_WIDTH, bottom + _ROW_HEIGHT + 10), _BACKGROUND)
    draw, highest = ImageDraw.Draw(image), max(1, *counts.values())
    draw.text((_MARGIN, _MARGIN), title, _TEXT_COLOUR, _font(30))
    for count, height in ((highest, top), (0, bottom)):
        draw.line((left, height, _CHART_WIDTH - _MARGIN, height), _MUTED_BAR, 2)
        draw.text((left - 12, height), str(count), _TEXT_COLOUR, _font(26), anchor="rm")
    width = (_CHART_WIDTH - _MARGIN - left) / len(counts)
    for index, (label, count) in enumerate(counts.items()):
        x, y = left + index * width, bottom - (bottom - top) * count / highest
        if count:
            draw.rectangle((x, y, x + width - 3, bottom), style.fill)
        if index % 14 == 0:
            draw.text((x, bottom + 14), label, _TEXT_COLOUR, _font(26))
    return _png(image)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(DATA / "fonts" / "Inter-Bold.otf", size)


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
