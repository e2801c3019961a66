"""A day's recap, and its full list of results."""

from bot.messages import _
from bot.render import recaps as render
from bot.render import text
from bot.services import recaps
from bot.services.common.paging import slice_page
from bot.services.recaps import Recap
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action, page_buttons
from bot.ui.kit.screen import Screen
from bot.ui.play import home

_RESULTS_PER_PAGE = 20


def post_screen(recap: Recap) -> Screen:
    buttons = home.daily_buttons()
    if any(puzzle.results for puzzle in recap.puzzles):
        buttons.append(all_results.button(_("All results"), recap.day, 0))
    return Screen(render.heading(recap), *map(render.puzzle, recap.puzzles), buttons=buttons)


@action("results")
async def all_results(interaction: Interaction, day: int, page_number: int) -> None:
    recap = await interaction.client.db.read(recaps.recap, caller_of(interaction).place_id, day)
    page = slice_page(render.every_result(recap), page_number, _RESULTS_PER_PAGE)
    screen = Screen(
        render.heading(recap),
        text.lines(*page.items) or _("Nobody played."),
        buttons=page_buttons(page, lambda label, number: all_results.button(label, day, number)),
    )
    await reply.show_privately(interaction, screen)
