"""This module records a result from a message, and shows a player's results to a moderator."""

import discord

from bot.engine import MODES, NYT
from bot.errors import Refusal
from bot.history.batch import make_batch
from bot.history.results import OFFICIAL_APP_ID, ChatMessage, ResultCollector
from bot.messages import _
from bot.render import history as render
from bot.render import text
from bot.services.common import Player
from bot.services.history import results
from bot.ui.history import importing
from bot.ui.kit import Interaction, caller_of, read, reply, write
from bot.ui.kit.actions import action, button, custom_id, page_buttons
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import Screen, TextWithButton, confirmation
from bot.ui.moderation import questions


async def record(interaction: Interaction, message: discord.Message) -> None:
    caller, author = caller_of(interaction), message.author
    collector = ResultCollector(newest_puzzle=await read(interaction, results.todays_number) + 1)
    for person in message.mentions:
        collector.add_person(person.id, person.display_name)
    # A recap says only "yesterday", and that is the group's, not Greenwich's.
    sent = await read(interaction, results.local_time, message.created_at)
    collector.read_message(ChatMessage(author.id, message.content, sent, author.bot))
    batch = make_batch(collector)
    if not batch.entries:
        raise Refusal(
            "I can't find a result there. I read a pasted one, such as `Wordle 1,742 3/6`, or the "
            "Wordle app's daily recap."
        )
    if author.id == OFFICIAL_APP_ID:
        check_moderator(interaction)
        await importing.propose(interaction, batch)
        return
    added = await write(
        interaction, results.record, Player(author.id, author.display_name), batch.entries[0]
    )
    stats = button(_("{game} stats", game=MODES[NYT].name), "stats", caller.id, author.id, NYT)
    await reply.send(interaction, Screen(render.added(added), buttons=[stats]))


@action("nyt-results", check_moderator)
async def show(interaction: Interaction, player_id: int, page_number: int) -> None:
    page = await read(interaction, results.of_player, player_id, page_number)
    screen = Screen(
        text.heading(_("Reported Wordle results of <@{id}>", id=player_id)),
        *(
            TextWithButton(
                render.result(each),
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
        render.result(result),
        _("This changes only their reported Wordle figures: points, average and streak."),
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
    result = await write(interaction, results.void, result_id, reason, undo=undo)
    buttons = [
        button(_("Undo"), "nyt-void", result.id, undo),
        button(_("Their results"), "nyt-results", result.player_id, 0),
        *questions.next_buttons(),
    ]
    await reply.show(interaction, Screen(render.result(result), buttons=buttons))
