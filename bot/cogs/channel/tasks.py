from bot.cogs.channel.render.sketches import Band
from bot.core.render.themes import theme_of


def boards(bands: list[Band], theme: str | None) -> bytes:
    from bot.cogs.channel.render import picture

    return picture.draw(bands, theme_of(theme).styles)
