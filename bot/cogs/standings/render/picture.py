"""Drawing a player's stats: figures, the spread of guesses and a calendar. It needs Pillow."""

from textwrap import wrap

from PIL import Image, ImageDraw

from bot.cogs.standings.render.stats import Poster
from bot.cogs.standings.service.stats import DayResult
from bot.core.render import pictures
from bot.core.render.pictures import SUBTLE, TEXT, font
from bot.core.render.themes import Style

_WIDTH, _MARGIN = 840, 28
_FIGURES, _BARS, _CALENDAR = 200, 290, 450  # the height of each part
_DAY = 46
_LOSS, _ICE = "#6e2b33", "#bfe6ff"


def draw(poster: Poster, win: Style) -> bytes:
    parts = [
        (_FIGURES, _figures),
        *[(_BARS, _bars)] * bool(poster.bars),
        *[(_CALENDAR, _calendar)] * bool(poster.weeks),
    ]
    image = Image.new("RGB", (_WIDTH, sum(height for height, _ in parts)), pictures.BACKGROUND)
    top = 0
    for height, draw_part in parts:
        draw_part(ImageDraw.Draw(image), top, poster, win)
        top += height
    return pictures.png(image)


def _figures(pen: ImageDraw.ImageDraw, top: int, poster: Poster, win: Style) -> None:
    width = (_WIDTH - _MARGIN) / len(poster.figures)
    for index, (label, figure) in enumerate(poster.figures.items()):
        middle = _MARGIN / 2 + (index + 0.5) * width
        pen.text((middle, top + 68), figure, TEXT, font(68 if len(figure) < 5 else 56), "mm")
        lines = "\n".join(wrap(label, 11, break_long_words=False))
        pen.text((middle, top + 112), lines, SUBTLE, font(30), "ma", align="center")


def _bars(pen: ImageDraw.ImageDraw, top: int, poster: Poster, win: Style) -> None:
    pen.text((_MARGIN, top + 8), poster.bars_title, SUBTLE, font(30))
    width = min(130, (_WIDTH - 2 * _MARGIN) / len(poster.bars))
    floor, highest = top + _BARS - 64, max(poster.bars.values())
    for index, (label, count) in enumerate(poster.bars.items()):
        middle = _WIDTH / 2 + (index + 0.5 - len(poster.bars) / 2) * width
        roof = floor - 4 - 126 * count / highest
        box = (middle - width * 0.42, roof, middle + width * 0.42, floor)
        pen.rounded_rectangle(box, 6, win.fill if count == highest else pictures.MUTED)
        pen.text((middle, roof - 8), str(count or ""), TEXT, font(30), "ms")
        pen.text((middle, floor + 8), label, SUBTLE, font(32), "ma")


def _calendar(pen: ImageDraw.ImageDraw, top: int, poster: Poster, win: Style) -> None:
    for column, week in enumerate(poster.weeks):
        left = _MARGIN + column * _DAY
        if month := poster.months.get(column):
            pen.text((min(left, _WIDTH - 100), top + 4), month, SUBTLE, font(30))
        for row, result in enumerate(week):
            _day(pen, left, top + 48 + row * _DAY, result, win)
    widths = [_DAY + pen.textlength(name, font(28)) for name in poster.legend.values()]
    gap, x = (_WIDTH - 2 * _MARGIN - sum(widths)) / (len(widths) - 1), float(_MARGIN)
    for width, (result, name) in zip(widths, poster.legend.items(), strict=True):
        _day(pen, x, top + _CALENDAR - 62, result, win)
        pen.text((x + _DAY, top + _CALENDAR - 42), name, SUBTLE, font(28), "lm")
        x += width + gap


def _day(
    pen: ImageDraw.ImageDraw, x: float, y: float, result: DayResult | None, win: Style
) -> None:
    """Draw one day. Each result has its own shape, so that none relies on its colour."""
    side = _DAY - 6
    box, fills = (x, y, x + side, y + side), {DayResult.WON: win.fill, DayResult.LOST: _LOSS}
    pen.rounded_rectangle(box, 8, fills.get(result, pictures.PANEL) if result else pictures.PANEL)
    if result is DayResult.LOST:
        pen.text((x + side / 2, y + side / 2), "×", TEXT, font(36), "mm")
    elif result is DayResult.FROZEN:
        pen.regular_polygon((x + side / 2, y + side / 2, side / 2 - 2), 4, 45, _ICE)
    elif result is DayResult.FORGIVEN:
        pen.ellipse((x + 6, y + 6, x + side - 6, y + side - 6), outline=TEXT, width=5)
