from bot.cogs.history.service.results import is_result
from bot.cogs.moderation.render import log as render
from bot.cogs.moderation.service import log
from bot.cogs.moderation.service.log import LogLine
from bot.cogs.streaks.service.forgiving import EVERYONE
from bot.core.kit import Interaction, read, reply
from bot.core.kit.actions import action, button, page_buttons
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import Screen, TextWithButton
from bot.core.render import text
from bot.messages import _


@action("mod-log", check_moderator)
async def show(interaction: Interaction, page_number: int) -> None:
    page = await read(interaction, log.history, page_number)
    screen = Screen(
        text.heading(_("Log")),
        *(_entry(logged, page.number) for logged in page.items),
        None if page.items else _("Nothing has been changed yet."),
        buttons=[
            *page_buttons(page, "mod-log"),
            button(_("Leaderboard"), "mod-flagged", None, None, None, 0),
        ],
    )
    await reply.show(interaction, screen)


def _entry(logged: LogLine, page: int) -> TextWithButton | str:
    entry, line = logged.entry, render.entry(logged.entry)
    if not logged.can_undo:
        return line
    game_id, day = map(entry.arguments.get, ("id", "day"))
    if day:
        undo = button(_("Undo"), "mod-forgive?", entry.subject_id or EVERYONE, day, page)
    elif not game_id:
        undo = button(_("Undo"), "mod-exclude?", entry.subject_id or 0, 0, False, page)
    elif is_result(game_id):
        undo = button(_("Undo"), "nyt-void?", game_id, 0, page)
    else:
        undo = button(_("Undo"), "mod-void?", game_id, 0, False, page)
    return TextWithButton(line, undo, full_width=True)
