from bot.cogs.moderation.render import records as render
from bot.cogs.moderation.render.spreadsheet import Spreadsheet
from bot.cogs.moderation.service import evidence, records
from bot.cogs.moderation.service.records import GameSummary
from bot.core.kit import Interaction, read, read_in_steps, reply
from bot.core.kit.actions import action, button, menu_button, page_buttons
from bot.core.kit.permissions import check_admin, check_moderator, check_staff
from bot.core.kit.screen import Attachment, Screen, TextWithButton
from bot.core.render import text
from bot.core.service.games import vocabulary
from bot.core.service.paging import slice_page
from bot.messages import _, ngettext

_RESULTS_A_PAGE = 6


@action("mod-games", check_moderator)
async def show(
    interaction: Interaction, player_id: int, page_number: int, in_question: bool = False
) -> None:
    record = await read(
        interaction, records.player_record, player_id, page_number, suspicious_only=in_question
    )
    farmed = await read_in_steps(interaction, evidence.farmed_ratings, player_id)
    narrowed = in_question and record.runs
    other_view = _("All their games") if in_question else _("Games in question")
    screen = Screen(
        render.heading(record, farmed, in_question=in_question),
        *(_game(summary, record.page.number, in_question) for summary in record.page.items),
        None if record.page.items else _("No games here."),
        buttons=[
            *page_buttons(record.page, "mod-games", player_id, args_after=[in_question]),
            button(other_view, "mod-games", player_id, 0, not in_question) if record.runs else None,
            button(
                _("Readmit") if record.excluded else _("Exclude"),
                "mod-exclude?",
                player_id,
                page_number,
                in_question,
            ),
            None if narrowed else button(_("Forgive a day"), "mod-days", player_id, 0),
            button(_("Self-reported"), "nyt-results", player_id, 0)
            if record.has_reported_results and not narrowed
            else None,
            button(_("Leaderboard"), "mod-flagged", None, None, None, 0),
        ],
    )
    await reply.show(interaction, screen)


@action("mod-export", check_moderator)
async def send_export(interaction: Interaction, page: int) -> None:
    sheet = Spreadsheet()
    async with interaction.client.limiter.file_slot(interaction):
        count, more = await read_in_steps(interaction, records.export, page - 1, sheet.add)
        summary = ngettext(
            "{count} game, newest first. Words still in play are left out.",
            "{count} games, newest first. Words still in play are left out.",
            count,
        )
        older = more and _("Older ones are in `/mod export` with `page:{page}`.", page=page + 1)
        file = Attachment("cinco-games.csv", sheet.content())
        buttons = [
            button(_("Older games"), "mod-export", page + 1) if more else None,
            button(_("Leaderboard"), "mod-leaderboard"),
        ]
        await reply.send(interaction, Screen(text.lines(summary, older), file, buttons=buttons))


@action("list-results", check_admin)
async def show_list_results(
    interaction: Interaction, list_id: int, page_number: int, of_words: bool = False
) -> None:
    chosen = await read(interaction, vocabulary.find_list, list_id)
    by_player, by_word = await read_in_steps(interaction, records.list_results, list_id)
    page = slice_page(by_word if of_words else by_player, page_number, _RESULTS_A_PAGE)
    order = _("By word, the hardest first") if of_words else _("By player")
    screen = Screen(
        text.lines(text.heading(text.escape(chosen.name)), text.small(order)),
        text.lines(*map(render.list_result, page.items))
        or _("Nobody has finished a game on that list yet."),
        buttons=[
            *page_buttons(page, "list-results", list_id, args_after=[of_words]),
            button(
                _("By player") if of_words else _("By word"),
                "list-results",
                list_id,
                0,
                not of_words,
            ),
            button(_("Every game, as a file"), "mod-list", list_id),
            button(_("Back"), "list", list_id),
        ],
    )
    await reply.show(interaction, screen)


@action("mod-list", check_staff)
async def export_list(interaction: Interaction, list_id: int) -> None:
    bot, sheet = interaction.client, Spreadsheet()
    async with bot.limiter.file_slot(interaction):
        count = await read_in_steps(interaction, records.export_list, list_id, sheet.add)
        summary = ngettext(
            "{count} game on that list: who played which word, and in how many guesses.",
            "{count} games on that list: who played which word, and in how many guesses.",
            count,
        )
        file = Attachment("cinco-list.csv", sheet.content())
        await reply.send(interaction, Screen(summary, file, buttons=[menu_button()]))


def _game(summary: GameSummary, page: int, in_question: bool) -> TextWithButton | str:
    if not summary.game.outcome:
        return render.game(summary)
    label = _("Restore") if summary.game.voided else _("Void")
    return TextWithButton(
        render.game(summary),
        button(label, "mod-void?", summary.game.id, page, in_question),
        full_width=True,
    )
