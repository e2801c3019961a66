"""This module shows the audit log, from which a void, an exclusion or forgiving can be undone."""

from bot.messages import _
from bot.render import text
from bot.render.moderation import log as render
from bot.services.forgiving import EVERYONE
from bot.services.history.results import is_result
from bot.services.moderation import log
from bot.services.moderation.log import LogLine
from bot.ui.kit import Interaction, read, reply
from bot.ui.kit.actions import action, button, page_buttons
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import Screen, TextWithButton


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
    game_id, day = map((entry.arguments or {}).get, ("id", "day"))
    if day:
        undo = button(_("Undo"), "mod-forgive?", entry.subject_id or EVERYONE, day, page)
    elif not game_id:
        undo = button(_("Undo"), "mod-exclude?", entry.subject_id or 0, 0, False, page)
    elif is_result(game_id):
        undo = button(_("Undo"), "nyt-void?", game_id, 0, page)
    else:
        undo = button(_("Undo"), "mod-void?", game_id, 0, False, page)
    return TextWithButton(line, undo)
