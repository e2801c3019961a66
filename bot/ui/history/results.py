"""This module records a result from a message, and shows a player's results to a moderator."""

import discord

from bot.engine import MODES, NYT
from bot.errors import Refusal
from bot.history.messages import OFFICIAL_APP_ID
from bot.history.results import Score
from bot.messages import _, ngettext
from bot.render import history as render
from bot.render import text
from bot.services.common import Player
from bot.services.history import results
from bot.services.history.results import Recorded
from bot.services.standings.leaderboards import Query
from bot.ui.history import importing, messages
from bot.ui.kit import Interaction, caller_of, read, reply, write
from bot.ui.kit.actions import action, button, custom_id, page_buttons
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import WARNING, Button, Screen, TextWithButton, confirmation
from bot.ui.moderation import questions


async def record(interaction: Interaction, message: discord.Message) -> None:
    """Record the results that a message's author pasted or shared, or preview the app's recap."""
    caller, (_chat, author) = caller_of(interaction), messages.as_chat(message)
    batch = await messages.batch_of(interaction.client, caller.place_id, message)
    if author.id == OFFICIAL_APP_ID and batch.entries:
        check_moderator(interaction)
        await importing.propose(interaction, batch)
        return
    if not batch.entries:
        raise Refusal(
            "I can't find a result there. I read a pasted one, such as `Wordle 1,742 3/6`, or the "
            "Wordle app's daily recap."
        )
    player = Player(author.id, author.display_name)
    recorded = await write(interaction, results.record, player, batch.entries[0])
    await reply.send(interaction, _recorded_screen(recorded, caller.id, player.id))


def _recorded_screen(recorded: Recorded, viewer_id: int, player_id: int) -> Screen:
    """Say what was added, and ask about the first result that the message would replace."""
    onward = _next_steps(viewer_id, player_id)
    if not recorded.conflicts:
        return Screen(render.added(recorded.added), buttons=onward)
    # Those that the viewer can replace come first.
    (stored, score, may_replace), *rest = sorted(
        recorded.conflicts, key=lambda c: not c.may_replace
    )
    added = render.added(recorded.added) if recorded.added else None
    had = text.lines(_("I already have a result for that puzzle:"), render.result(stored))
    if not may_replace:
        why = (
            _(
                "A moderator voided it. Only a moderator can replace it, by using **Record "
                "Wordle result** on that message."
            )
            if stored.voided
            else _(
                "It was imported. Only a moderator can replace it, by using **Record Wordle "
                "result** on that message."
            )
        )
        return Screen(added, had, why, buttons=onward, colour=WARNING)
    others = ngettext(
        "{count} more result is different too. Record the message again to see it.",
        "{count} more results are different too. Record the message again to see them.",
        len(rest),
    )
    return confirmation(
        added,
        had,
        _("Replace it with **{score}**?", score=render.score(score)),
        _("The new result will count.") if stored.voided else None,
        text.small(others) if rest else None,
        yes=button(_("Yes, replace it"), "nyt-correct", stored.id, *score),
        no=button(_("Cancel"), "nyt-keep", stored.id),
    )


@action("nyt-correct")
async def correct(interaction: Interaction, result_id: int, guesses: int, hard: bool) -> None:
    result = await write(interaction, results.correct, result_id, Score(guesses, hard))
    onward = _next_steps(interaction.user.id, result.player_id)
    await reply.show(interaction, Screen(_("Replaced."), render.result(result), buttons=onward))


@action("nyt-keep")
async def keep(interaction: Interaction, result_id: int) -> None:
    result = await read(interaction, results.find, result_id)
    onward = _next_steps(interaction.user.id, result.player_id)
    kept = _("That result stays as it was.")
    await reply.show(interaction, Screen(kept, render.result(result), buttons=onward))


def _next_steps(viewer_id: int, player_id: int) -> list[Button]:
    return [
        button(_("{game} stats", game=MODES[NYT].name), "stats", viewer_id, player_id, NYT),
        button(_("Leaderboard"), "ranks", viewer_id, *Query(NYT), 0),
    ]


@action("nyt-results", check_moderator)
async def show(interaction: Interaction, player_id: int, page_number: int) -> None:
    page = await read(interaction, results.of_player, player_id, page_number)
    screen = Screen(
        text.heading(_("Reported Wordle results of <@{id}>", id=player_id)),
        None if page.items else _("They have no reported results."),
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
