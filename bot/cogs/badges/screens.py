from bot.cogs.badges import render
from bot.cogs.badges.service import holdings
from bot.cogs.standings.service.stats import Stats
from bot.core.kit import Interaction, read_in_steps, reply
from bot.core.kit.actions import action, button, menu_button, page_buttons
from bot.core.kit.screen import Part, Screen
from bot.messages import _


@action("badges")
async def show(
    interaction: Interaction, player_id: int, page: int, mode: str | None = None
) -> None:
    found = await read_in_steps(interaction, holdings.collection, player_id, page)
    back = button(_("Stats"), "stats", interaction.user.id, player_id, mode)
    pages = page_buttons(found.page, "badges", player_id, args_after=[mode])
    screen = Screen(*render.collection(found), buttons=[*pages, back, menu_button()])
    await reply.show_privately(interaction, screen)


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    return Part(buttons=[button(_("Badges"), "badges", record.player.id, 0, record.mode.key)])
