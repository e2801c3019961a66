from bot.cogs.admin.screens.settings import Setting
from bot.cogs.admin.service.settings import Overview
from bot.cogs.channel.service.cards import Card
from bot.cogs.moderation.screens.evidence import Watched
from bot.cogs.play.screens.buttons import play_buttons
from bot.cogs.standings.service.stats import Stats
from bot.cogs.tournaments import render
from bot.cogs.tournaments.service import tables
from bot.core.kit import Bot, Interaction, answers_only, caller_of, read
from bot.core.kit.actions import button, custom_id
from bot.core.kit.screen import Block, Part, TextWithButton
from bot.messages import _


async def on_card(bot: Bot, card: Card) -> Part:
    found = await bot.db.read_in_steps(tables.current, card.place_id, bot.clock.now())
    tournaments = [each.tournament for each in found]
    on_front = {daily.mode for daily in card.dailies}
    buttons = play_buttons(
        key for each in tournaments for key in each.dailies if key not in on_front
    )
    buttons += [button(f"🏆 {t.title}", "tournament", t.id, 0) for t in tournaments]
    return Part("\n\n".join(map(render.on_card, found)), buttons)


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    won = await read(interaction, tables.trophies, record.player.id)
    return Part(render.trophies(won) if won else None)


async def on_leaderboard(interaction: Interaction) -> Part:
    has_any = await read(interaction, tables.any_in)
    return Part(buttons=[button(_("Tournaments"), "tournaments", 0) if has_any else None])


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    today, page = await read(interaction, tables.listed, 0)
    count = sum(each.last_day >= today for each in page.items)
    why = _("In a tournament everyone just plays the daily, and each player's best days count.")
    opens = custom_id("admin-tournaments", 0)
    return [Setting(_("Tournaments"), opens, str(count) if count else None, why)]


async def way_to_play(interaction: Interaction, mode: str) -> Block:
    if answers_only(interaction):
        return ""
    description = _("**Tournaments**\nJust play the daily, and your best days count.")
    return TextWithButton(description, button(_("See"), "tournaments", 0), full_width=True)


async def leaders(interaction: Interaction) -> list[Watched]:
    caller = caller_of(interaction)
    # A final waits for the last games, which may go on past midnight.
    found = await interaction.client.db.read_in_steps(
        tables.current, caller.place_id, caller.now, days_back=1
    )
    return [
        Watched(render.for_moderators(table), {row.player_id: row.name for row in table.page.items})
        for table in found
        if table.page.items
    ]
