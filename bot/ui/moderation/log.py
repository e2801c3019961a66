"""The log, from which a sanction can be undone."""

from bot.messages import _
from bot.render import text
from bot.render.moderation import log as render
from bot.services.history.results import is_result
from bot.services.moderation import log
from bot.services.moderation.log import Logged
from bot.ui.history import results as reported
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action, page_buttons
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import Beside, Screen
from bot.ui.moderation import evidence, sanctions


@action("mod-log")
async def show(interaction: Interaction, page_number: int) -> None:
    check_moderator(interaction)
    page = await interaction.client.db.read(log.history, caller_of(interaction), page_number)
    screen = Screen(
        text.heading(_("Log")),
        *map(_entry, page.items),
        None if page.items else _("Nothing has been changed yet."),
        buttons=[
            *page_buttons(page, show.button),
            evidence.show.button(_("Leaderboard"), None, None, None, 0),
        ],
    )
    await reply.show(interaction, screen)


def _entry(logged: Logged) -> Beside | str:
    entry, line = logged.entry, render.entry(logged.entry)
    if not logged.stands:
        return line
    if game_id := (entry.arguments or {}).get("id"):
        if is_result(game_id):
            return Beside(line, reported.ask_void.button(_("Undo"), game_id, 0))
        return Beside(line, sanctions.ask_void.button(_("Undo"), game_id, 0, False))
    return Beside(line, sanctions.ask_exclude.button(_("Undo"), entry.subject_id or 0, 0, False))
