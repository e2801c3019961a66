"""The height of every main screen on a phone, and one sheet of them all to look at."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.table import Row
from tests import phone
from tests.phone.camera import Shot

LOCALES = ("en-US", "de")
SHEET = Path("screens.png")
_COLUMNS, _COLUMN_WIDTH, _CAPTION = 7, 300, 40


async def rows(
    tours: Sequence[str] = tuple(phone.TOURS), locales: Sequence[str] = LOCALES
) -> AsyncIterator[Row]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:  # simcord can't run on uvloop
        tasks = [pool.submit(_shots, locale, tours) for locale in locales]
        by_locale = await asyncio.gather(*map(asyncio.wrap_future, tasks))
    for same in zip(*by_locale, strict=True):
        heights, budget = [shot.image.height for shot in same], same[0].budget
        measured = ", ".join(f"{h} px in {each}" for h, each in zip(heights, locales, strict=True))
        yield Row(same[0].name, measured, f"≤ {budget} px", max(heights) <= budget)
    _sheet([shot for shots in by_locale for shot in shots]).save(SHEET)
    yield Row("The sheet of all screens", str(SHEET))


def _shots(locale: str, tours: Sequence[str]) -> list[Shot]:
    return asyncio.run(phone.shots(locale, tours))


def _sheet(shots: list[Shot]) -> Image.Image:
    lines = [shots[start : start + _COLUMNS] for start in range(0, len(shots), _COLUMNS)]
    heights = [_CAPTION + max(shot.image.height for shot in line) for line in lines]
    sheet = Image.new("RGB", (_COLUMNS * _COLUMN_WIDTH, sum(heights)), "#1a1b1e")
    draw, top = ImageDraw.Draw(sheet), 0
    for line, height in zip(lines, heights, strict=True):
        for column, (name, budget, image) in enumerate(line):
            left, colour = column * _COLUMN_WIDTH, "white" if image.height <= budget else "red"
            draw.text((left + 4, top + 18), f"{name}: {image.height}", colour, font_size=15)
            sheet.paste(image, (left, top + _CAPTION))
        top += height
    return sheet
