"""This module posts a day's recap, and shows its full list of results."""

from bot.messages import _
from bot.render import recaps as render
from bot.render import text
from bot.services import posts, recaps
from bot.services.outbox import OutboxEntry
from bot.services.recaps import Recap
from bot.ui.buttons import daily_buttons, menu_button
from bot.ui.kit import Bot, Interaction, caller_of, reply
from bot.ui.kit.actions import action, button, page_buttons
from bot.ui.kit.screen import Screen
from bot.ui.posts import publish


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    if post := await bot.db.read(posts.get, entry.subject_id):
        recap = await bot.db.read_in_steps(recaps.recap, post.place_id, post.day or 0)
        await publish(bot, entry, post, post_screen(recap))


def post_screen(recap: Recap) -> Screen:
    buttons = daily_buttons(puzzle.mode for puzzle in recap.puzzles[:2])
    if any(puzzle.groups for puzzle in recap.puzzles):
        buttons.append(button(_("All results"), "results", recap.day, 0))
    return Screen(
        render.heading(recap),
        *(render.puzzle(each, render.BYTES // len(recap.puzzles)) for each in recap.puzzles),
        buttons=buttons,
    )


@action("results")
async def all_results(interaction: Interaction, day: int, page_number: int) -> None:
    place_id = caller_of(interaction).place_id
    page = await interaction.client.db.read(recaps.results, place_id, day, page_number)
    screen = Screen(
        render.title(day),
        text.lines(*map(render.result, page.items)) or _("Nobody played."),
        buttons=[
            *page_buttons(page, "results", day),
            button(_("See boards"), "boards", day, None, 0),
            button(_("Leaderboard"), "leaderboard"),
            menu_button(),
        ],
    )
    await reply.show_privately(interaction, screen)
