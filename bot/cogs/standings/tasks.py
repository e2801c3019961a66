from bot.cogs.standings.render.stats import Poster
from bot.core.render.themes import Style


def stats(poster: Poster, win: Style) -> bytes:
    from bot.cogs.standings.render import picture

    return picture.draw(poster, win)
