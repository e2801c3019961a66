"""Drawing tiles and charts. It needs Pillow, so only the worker process imports it."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont, ImageOps

from bot.core.render.themes import BLANK, Style
from bot.words.builtin import DATA

_TILE_SIZE = 128
_OVERSAMPLING = 3  # Pillow draws shapes with hard edges; shrinking smooths them
_TILE_MARGIN = 8  # which leaves room between the keys of a keyboard
_CHART_WIDTH, _ROW_HEIGHT, _MARGIN = 720, 56, 28
BACKGROUND, PANEL, TEXT, SUBTLE, MUTED = "#1e2027", "#2b2e37", "#f2f3f7", "#b4b8c6", "#5b5e6b"


def tile(letter: str, style: Style) -> bytes:
    """Draw one letter's emoji as a PNG."""
    size = (_TILE_SIZE - 2 * _TILE_MARGIN) * _OVERSAMPLING
    image = Image.new("RGBA", (size, size), style.fill + "00")
    draw = ImageDraw.Draw(image)
    box, radius = (0, 0, size - 1, size - 1), size // (2 if style.shape == "round" else 5)
    if letter == BLANK:
        draw.rounded_rectangle(box, radius, outline="#6d707c", width=size // 18)
    else:
        fill = None if style.shape == "hollow" else style.fill
        edge = "#d9d0ff" if style.shape == "ringed" else style.fill
        draw.rounded_rectangle(box, radius, fill=fill, outline=edge, width=size // 16)
        face = font(size * 2 // 3)
        baseline = (size - face.getbbox("H", anchor="ls")[1]) / 2
        draw.text((size / 2, baseline), letter.upper(), style.text_colour, face, anchor="ms")
    if style.shape == "struck":
        near, far = size // 7, size - size // 7
        draw.line((near, far, far, near), "#ee5d6c", size // 14)
    return png(ImageOps.expand(image.reduce(_OVERSAMPLING), _TILE_MARGIN, style.fill + "00"))


def columns(title: str, counts: dict[str, int], style: Style) -> bytes:
    """Draw a column for each day as a PNG, with a label below every fourteenth."""
    top, bottom, left = _MARGIN + _ROW_HEIGHT + 20, 330, _MARGIN + 80
    image = Image.new("RGB", (_CHART_WIDTH, bottom + _ROW_HEIGHT + 10), BACKGROUND)
    draw, highest = ImageDraw.Draw(image), max(1, *counts.values())
    draw.text((_MARGIN, _MARGIN), title, TEXT, font(30))
    for count, height in ((highest, top), (0, bottom)):
        draw.line((left, height, _CHART_WIDTH - _MARGIN, height), MUTED, 2)
        draw.text((left - 12, height), str(count), TEXT, font(26), anchor="rm")
    width = (_CHART_WIDTH - _MARGIN - left) / len(counts)
    for index, (label, count) in enumerate(counts.items()):
        x, y = left + index * width, bottom - (bottom - top) * count / highest
        if count:
            draw.rectangle((x, y, x + width - 3, bottom), style.fill)
        if index % 14 == 0:
            draw.text((x, bottom + 14), label, TEXT, font(26))
    return png(image)


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(DATA / "fonts" / "Inter-Bold.otf", size)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def square(draw: ImageDraw.ImageDraw, box: tuple[float, float, float, float], style: Style) -> None:
    """Draw a mark in its theme's colour and shape."""
    side = min(box[2] - box[0], box[3] - box[1])
    draw.rounded_rectangle(box, side // (2 if style.shape == "round" else 5), style.fill)
