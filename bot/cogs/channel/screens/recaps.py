from bot.cogs.channel.render import recaps as render
from bot.cogs.channel.service import recaps
from bot.cogs.channel.service.recaps import Recap
from bot.cogs.play.screens.buttons import daily_buttons
from bot.core.kit import Bot, Interaction, caller_of, reply
from bot.core.kit.actions import action, button, menu_button, page_buttons
from bot.core.kit.screen import Screen
from bot.core.render import text
from bot.core.screens.posts import publish
from bot.core.service import posts
from bot.core.service.outbox import OutboxEntry
from bot.messages import _


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if post and (recap := await bot.db.read_in_steps(recaps.of_post, post)):
        await publish(bot, entry, post, post_screen(recap), number=recap.day)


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
