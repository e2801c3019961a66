from bot.cogs.standings.service.stats import Stats
from bot.cogs.streaks import render
from bot.cogs.streaks.service import reading
from bot.core.kit import Interaction, read
from bot.core.kit.screen import Part
from bot.core.render import text
from bot.messages import _


async def on_menu(interaction: Interaction, mode: str) -> Part:
    streak = await read(interaction, reading.in_place, interaction.user.id, mode)
    if streak.length:
        state: object = render.streak(streak.length)
    else:
        ended = await read(interaction, reading.lately_ended, mode)
        # With a freeze in hand, no missed day can have ended it.
        state = ended and (render.lost if streak.freezes else render.ended)(ended)
    return Part(text.join_dots(state, streak.freezes and render.freezes(streak.freezes)))


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    whose = record.player.id, record.mode.key
    current = await read(interaction, reading.in_place, *whose)
    best = max(current.length, await read(interaction, reading.best, *whose))
    if current.length and not (record.played and record.dailies):  # It was carried over.
        return Part(render.record(current.length, best))
    best_line = _("🔥 Best streak **{best}**", best=best)
    return Part(
        text.join_dots(best and best_line, current.freezes and render.freezes(current.freezes))
    )
