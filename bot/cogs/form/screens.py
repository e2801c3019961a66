from bot.cogs.form import render, service
from bot.cogs.standings.service.stats import Stats
from bot.core.kit import Interaction, read
from bot.core.kit.screen import Part


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    if record.player.id == interaction.user.id:
        return Part()
    found = await read(interaction, service.head_to_head, record.player.id, record.mode.key)
    return Part(render.head_to_head(found) if any(found) else None)
