from bot.cogs.standings.service.stats import Stats
from bot.cogs.streaks import render
from bot.cogs.streaks.service import reading
from bot.core.kit import Interaction, read
from bot.core.kit.screen import Part
from bot.core.render import text


async def on_menu(interaction: Interaction, mode: str) -> Part:
    streak = await read(interaction, reading.in_place, interaction.user.id, mode)
    if streak.length:
        state = render.streak(streak.length)
    else:
        ended = await read(interaction, reading.lately_ended, mode)
        state = render.ended(ended) if ended else ""
    return Part(text.join_dots(state, streak.freezes and render.freezes(streak.freezes)))


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    whose = record.player.id, record.mode.key
    current = await read(interaction, reading.in_place, *whose)
    best = await read(interaction, reading.best, *whose)
    if not (current.length or best):
        return Part()
    explained = record.played and render.freezes_explained(current.freezes)
    return Part(text.lines(render.record(current.length, best), explained))
