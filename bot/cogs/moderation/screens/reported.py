from bot.cogs.history.render import games as history_render
from bot.cogs.history.service import results
from bot.cogs.moderation.screens import questions
from bot.cogs.moderation.service import self_reported
from bot.core.kit import Interaction, read, reply, write
from bot.core.kit.actions import action, button, custom_id, page_buttons
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import Screen, TextWithButton, confirmation
from bot.core.render import text
from bot.messages import _


@action("nyt-results", check_moderator)
async def show(interaction: Interaction, player_id: int, page_number: int) -> None:
    page = await read(interaction, results.of_player, player_id, page_number)
    screen = Screen(
        text.heading(_("Self-reported results of <@{id}>", id=player_id)),
        None if page.items else _("They have no reported results."),
        *(
            TextWithButton(
                history_render.result(each),
                button(
                    _("Restore") if each.voided else _("Void"), "nyt-void?", each.id, page.number
                ),
            )
            for each in page.items
        ),
        buttons=[
            *page_buttons(page, "nyt-results", player_id),
            button(_("Their games"), "mod-games", player_id, 0, False),
        ],
    )
    await reply.show(interaction, screen)


@action("nyt-void?", check_moderator)
async def ask_void(
    interaction: Interaction, result_id: int, page: int, log_page: int | None = None
) -> None:
    result = await read(interaction, results.find, result_id)
    label = _("Yes, restore it") if result.voided else _("Yes, void it")
    again = custom_id("nyt-void?", result.id, page, log_page)
    screen = confirmation(
        history_render.result(result),
        _("This changes only their self-reported figures: points, average and streak."),
        *questions.reason_blocks(questions.typed_reason(interaction), again),
        yes=button(label, "nyt-void", result.id, not result.voided),
        no=questions.cancel_button(
            log_page, button(_("Cancel"), "nyt-results", result.player_id, page)
        ),
    )
    await reply.show(interaction, screen)


@action("nyt-void", check_moderator)
async def set_void(interaction: Interaction, result_id: int, voided: bool) -> None:
    await void(interaction, result_id, questions.quoted_reason(interaction), undo=not voided)


async def void(interaction: Interaction, result_id: int, reason: str | None, *, undo: bool) -> None:
    result = await write(interaction, self_reported.void, result_id, reason, undo=undo)
    buttons = [
        button(_("Undo"), "nyt-void", result.id, undo),
        button(_("Their results"), "nyt-results", result.player_id, 0),
        *questions.next_buttons(),
    ]
    await reply.show(interaction, Screen(history_render.result(result), buttons=buttons))
