"""What the questions before a sanction share: a reason, and the way back.

A reason is too long for a custom id, so the question quotes it, and its Yes button reads it there.
"""

import re

import discord

from bot.core.kit import Interaction, forms, reply
from bot.core.kit.actions import action, button
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import Block, Button
from bot.core.render import text
from bot.messages import _

MAX_REASON_LENGTH = 150

_QUOTE = "> "


def reason_blocks(reason: str | None, question_id: str) -> list[Block | Button | None]:
    """Return a question's last blocks, and its button for giving a reason.

    `question_id` is the custom id that asks the question again.
    """
    label = _("Change the reason") if reason else _("Add a reason")
    # An argument can't hold the separator of a custom id.
    change = button(label, "mod-reason", question_id.replace(":", " "))
    return [text.small(_who_reads_it()), reason and _QUOTE + text.escape(reason), change]


@action("mod-reason", check_moderator)
async def open_reason_form(interaction: Interaction, question_id: str) -> None:
    field = forms.text_field(
        "reason",
        _("Reason"),
        longest=MAX_REASON_LENGTH,
        value=quoted_reason(interaction),
        required=False,
    )
    form = forms.form(question_id.replace(" ", ":"), _("Add a reason"), _who_reads_it(), field)
    await reply.open_form(interaction, form)


def typed_reason(interaction: Interaction) -> str | None:
    """Return the reason in the submitted form, or None if a button was pressed instead."""
    if interaction.type is not discord.InteractionType.modal_submit:
        return None
    return (forms.answers(interaction).get("reason") or "").strip() or None


def quoted_reason(interaction: Interaction) -> str | None:
    """Return the reason that is quoted in the question whose button was pressed."""
    container = interaction.message.components[0] if interaction.message else None
    last = container.children[-1] if isinstance(container, discord.Container) else None
    if isinstance(last, discord.TextDisplay) and last.content.startswith(_QUOTE):
        return re.sub(r"\\(.)", r"\1", last.content.removeprefix(_QUOTE))
    return None


def cancel_button(log_page: int | None, otherwise: Button) -> Button:
    """Return a Cancel that leads back to the log, if the question came from a page of it."""
    return otherwise if log_page is None else button(_("Cancel"), "mod-log", log_page)


def next_buttons() -> list[Button]:
    """Return the buttons that follow every sanction."""
    return [
        button(_("Log"), "mod-log", 0),
        button(_("Leaderboard"), "mod-flagged", None, None, None, 0),
    ]


def _who_reads_it() -> str:
    return _("A reason goes in the log. A player can read one about them with `/mydata export`.")
