from bot.cogs.play.screens.buttons import daily_buttons
from bot.cogs.tournaments import render
from bot.cogs.tournaments.service import organising, tables
from bot.core.kit import Bot, Interaction, read, read_in_steps, reply
from bot.core.kit.actions import action, button, page_buttons
from bot.core.kit.screen import GOOD, Screen, TextWithButton
from bot.core.render import text
from bot.core.screens.posts import publish
from bot.core.service import posts
from bot.core.service.outbox import OutboxEntry
from bot.messages import _


async def deliver_final(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if post is None:
        return
    if table := await bot.db.read_in_steps(organising.final_table, post, bot.clock.now()):
        full = button(_("Full table"), "tournament-days", table.tournament.id, 0)
        buttons = [full, *daily_buttons(table.tournament.dailies)]
        screen = Screen(*render.final(table), buttons=buttons, colour=GOOD)
        await publish(bot, entry, post, screen, number=table.tournament.id)


@action("tournaments")
async def show_list(interaction: Interaction, page_number: int) -> None:
    today, page = await read(interaction, tables.listed, page_number)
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
async def show_overview(interaction: Interaction, tournament_id: int, page_number: int) -> None:
    if page_number:  # Previous or Next, on an old message
        await show_table(interaction, tournament_id, page_number)
        return
    table, near = await read_in_steps(interaction, tables.overview, tournament_id)
    is_being_played = table.today in table.tournament.days
    has_more = table.page.items or table.teams
    buttons = [
        *daily_buttons(table.tournament.dailies if is_being_played else []),
        button(_("Full table"), "tournament-days", tournament_id, 0) if has_more else None,
        button(_("Tournaments"), "tournaments", 0),
    ]
    await reply.show_privately(interaction, Screen(*render.overview(table, near), buttons=buttons))


@action("tournament-days")
async def show_table(interaction: Interaction, tournament_id: int, page_number: int) -> None:
    table = await read_in_steps(interaction, tables.table, tournament_id, page_number)
    buttons = [
        *page_buttons(table.page, "tournament-days", tournament_id),
        button(_("Back"), "tournament", tournament_id, 0),
    ]
    await reply.show_privately(interaction, Screen(*render.table(table), buttons=buttons))
