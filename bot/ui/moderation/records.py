"""A player's games, each with what can be done about it; and the server's, as a spreadsheet."""

from bot.messages import _, ngettext
from bot.render import text
from bot.render.moderation import records as render
from bot.render.moderation.spreadsheet import Spreadsheet
from bot.services.moderation import records
from bot.services.moderation.records import GameSummary
from bot.ui.history import results as reported
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action, page_buttons
from bot.ui.kit.permissions import check_moderator, check_staff
from bot.ui.kit.screen import Attachment, Beside, Screen
from bot.ui.moderation import evidence, sanctions


@action("mod-games")
async def show(
    interaction: Interaction, player_id: int, page_number: int, in_question: bool = False
) -> None:
    check_moderator(interaction)
    db, caller = interaction.client.db, caller_of(interaction)
    record = await db.read(records.record, caller, player_id, page_number, in_question=in_question)
    other_view = _("All their games") if in_question else _("Games in question")
    screen = Screen(
        render.heading(record),
        *(_game(summary, record.page.number, in_question) for summary in record.page.items),
        None if record.page.items else _("No games here."),
        buttons=[
            *page_buttons(
                record.page, lambda label, n: show.button(label, player_id, n, in_question)
            ),
            show.button(other_view, player_id, 0, not in_question) if record.runs else None,
            sanctions.ask_exclude.button(
                _("Readmit") if record.excluded else _("Exclude"),
                player_id,
                page_number,
                in_question,
            ),
            reported.show.button(_("NYT results"), player_id, 0) if record.has_reported else None,
            evidence.show.button(_("Leaderboard"), None, None, None, 0),
        ],
    )
    await reply.show(interaction, screen)


async def send_export(interaction: Interaction, page: int) -> None:
    bot, caller, sheet = interaction.client, caller_of(interaction), Spreadsheet()
    async with bot.gate.costly(interaction):
        count, more = await bot.db.read_in_steps(records.export, caller, page - 1, sheet.add)
        summary = text.lines(
            ngettext(
                "{count} game, newest first. Words still in play are left out.",
                "{count} games, newest first. Words still in play are left out.",
                count,
            ),
            more and _("Older ones are in `/mod export` with `page:{page}`.", page=page + 1),
        )
        await reply.send(
            interaction, Screen(summary, Attachment("cinco-games.csv", sheet.content()))
        )


@action("mod-list")
async def export_list(interaction: Interaction, list_id: int) -> None:
    check_staff(interaction)
    bot, sheet = interaction.client, Spreadsheet()
    async with bot.gate.costly(interaction):
        count = await bot.db.read_in_steps(
            records.export_list, caller_of(interaction), list_id, sheet.add
        )
        summary = ngettext(
            "{count} game on that list: who played which word, and in how many guesses.",
            "{count} games on that list: who played which word, and in how many guesses.",
            count,
        )
        await reply.send(
            interaction, Screen(summary, Attachment("cinco-list.csv", sheet.content()))
        )


def _game(summary: GameSummary, page: int, in_question: bool) -> Beside | str:
    if not summary.game.outcome:
        return render.game(summary)
    label = _("Restore") if summary.game.voided else _("Void")
    return Beside(
        render.game(summary), sanctions.ask_void.button(label, summary.game.id, page, in_question)
    )
