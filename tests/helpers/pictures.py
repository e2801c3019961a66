"""Reading the colours of a picture."""

import io

from PIL import Image

from bot.core.render.themes import THEMES
from bot.engine import Mark


def colours(png):
    image = Image.open(io.BytesIO(png)).convert("RGB")
    return {f"#{bytes(colour).hex()}" for _count, colour in image.getcolors(2**24)}


def fill_of(theme):
    """Return the colour of a win."""
    return THEMES[theme].styles[Mark.IN_PLACE].fill
