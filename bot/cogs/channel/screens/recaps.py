from bot.cogs.channel import codes, tasks
from bot.cogs.channel.render import recaps as render
from bot.cogs.channel.render import sketches
from bot.cogs.channel.service import recaps
from bot.cogs.channel.service.recaps import Recap
from bot.cogs.play.screens.buttons import daily_buttons
from bot.core.kit import Bot, Interaction, caller_of, pictures, reply
from bot.core.kit.actions import action, button, menu_button, page_buttons
from bot.core.kit.screen import Attachment, Button, Screen
from bot.core.render import text
from bot.core.screens.posts import may_attach, publish
from bot.core.service import posts
from bot.core.service.outbox import OutboxEntry
from bot.core.storage.posts import Post
from bot.engine import MODES
from bot.messages import _


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    if post := await bot.db.read(posts.get, entry.subject_id):
        recap = await bot.db.read_in_steps(recaps.of_post, post)
        await publish(bot, entry, post, await screen_of(bot, post, recap), number=recap.day)


async def screen_of(bot: Bot, post: Post, recap: Recap) -> Screen:
    """Return a day's post. A card needs no buttons to play, since today's is below it."""
    buttons = daily_buttons(p.mode for p in recap.puzzles[:2] if post.kind == codes.RECAP)
    shown = await picture(bot, post.place_id, recap) if may_attach(bot, post.channel_id) else None
    return day_screen(recap, shown, *buttons)


def day_screen(recap: Recap, shown: Attachment | None, *buttons: Button) -> Screen:
    was_played = any(puzzle.groups for puzzle in recap.puzzles)
    everyone = button(_("All results"), "results", recap.day, 0) if was_played else None
    puzzles = render.puzzles(recap, has_picture=shown is not None)
    return Screen(render.heading(recap), shown, *puzzles, buttons=[*buttons, everyone])


async def picture(bot: Bot, place_id: int, recap: Recap) -> Attachment | None:
    if not (drawn := [puzzle for puzzle in recap.puzzles if puzzle.grids]):
        return None
    hashes = ((grid.player_id, grid.avatar) for puzzle in drawn for grid in puzzle.grids)
    avatars = await pictures.avatars(bot, hashes)
    bands = [sketches.band(render.band_title(p), MODES[p.mode], p.grids, avatars) for p in drawn]
    return await pictures.drawn(bot, place_id, render.alt_text(recap), tasks.boards, bands, None)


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
