"""This module lists a server's tournaments, shows their tables and posts their finals."""

from bot.messages import _
from bot.render import text
from bot.render.standings import tournaments as render
from bot.services import posts, tournaments
from bot.services.outbox import OutboxEntry
from bot.services.standings import tournament_tables
from bot.services.standings.tournament_tables import Tournament
from bot.ui.buttons import daily_buttons
from bot.ui.kit import Bot, Interaction, read, read_in_steps, reply
from bot.ui.kit.actions import action, button, page_buttons
from bot.ui.kit.screen import GOOD, Button, Screen, TextWithButton
from bot.ui.posts import publish


async def deliver_final(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if post is None:
        return
    if table := await bot.db.read_in_steps(tournaments.final_table, post, bot.clock.now()):
        full = button(_("Full table"), "tournament", table.tournament.id, 0)
        buttons = [full, *daily_buttons([table.tournament.mode])]
        await publish(bot, entry, post, Screen(*render.final(table), buttons=buttons, colour=GOOD))


def table_button(tournament: Tournament) -> Button:
    return button(f"🏆 {tournament.title}", "tournament", tournament.id, 0)


@action("tournaments")
async def show_list(interaction: Interaction, page_number: int) -> None:
    today, page = await read(interaction, tournament_tables.listed, page_number)
    screen = Screen(
        text.heading(_("Tournaments")),
        *(
            TextWithButton(render.listed(each, today), button(_("Table"), "tournament", each.id, 0))
            for each in page.items
        ),
        None if page.items else _("This server has no tournaments."),
        buttons=[*page_buttons(page, "tournaments"), button(_("Leaderboard"), "leaderboard")],
    )
    await reply.show_privately(interaction, screen)


@action("tournament")
async def show_table(interaction: Interaction, tournament_id: int, page_number: int) -> None:
    table = await read_in_steps(interaction, tournament_tables.table, tournament_id, page_number)
    is_being_played = table.today in table.tournament.days
    buttons = [
        *daily_buttons([table.tournament.mode] if is_being_played else []),
        *page_buttons(table.page, "tournament", tournament_id),
        button(_("Tournaments"), "tournaments", 0),
    ]
    await reply.show_privately(interaction, Screen(*render.table(table), buttons=buttons))
