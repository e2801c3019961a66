"""Confirming or cancelling a draft, and then its receipt, from which it can be undone."""

from bot.cogs.history.render import imports as render
from bot.cogs.history.screens.buttons import imports_button
from bot.cogs.history.screens.memory import Watchers
from bot.cogs.history.service import carrying, importing
from bot.cogs.standings.service.leaderboards import Query
from bot.core.codes import Period
from bot.core.kit import Interaction, caller_of, read, reply, write
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.permissions import check_admin, check_staff
from bot.core.kit.screen import Screen, TextWithButton, confirmation
from bot.core.render import text
from bot.messages import N_, _


@action("import", check_staff)
async def confirm(interaction: Interaction, import_id: int) -> None:
    await write(interaction, importing.confirm, import_id)
    await _finish(interaction, import_id)
    await show_receipt(interaction, import_id)


@action("import-receipt", check_staff)
async def show_receipt(interaction: Interaction, import_id: int) -> None:
    caller = caller_of(interaction)
    receipt = await read(interaction, importing.receipt, import_id)
    admin = interaction.permissions.manage_guild
    offer = _(
        "Players can keep their current streaks in Cinco's Wordle daily. You can carry streaks"
        " over only once."
    )
    if receipt.group_streak:
        group = N_("The server keeps its {days}-day streak too.")
        offer = text.lines(offer, _(group, days=receipt.group_streak))
    screen = Screen(
        render.receipt(receipt),
        TextWithButton(offer, button(_("Carry over"), "import-carry", import_id))
        if receipt.may_carry and admin
        else None,
        buttons=[
            button(
                _("Leaderboard"), "ranks", caller.id, *Query(receipt.game, period=Period.ALL), 0
            ),
            button(_("Undo"), "import-undo?", import_id, True) if receipt.added else None,
            button(_("Record new results"), "recording")
            if admin and interaction.client.reads_chat
            else None,
            imports_button() if admin else None,
        ],
    )
    await reply.show(interaction, screen)


@action("import-carry", check_admin)
async def carry(interaction: Interaction, import_id: int) -> None:
    await write(interaction, carrying.carry, import_id)
    await _finish(interaction, import_id)
    news = _("Streaks are carried over. Winning today's Wordle daily extends them.")
    await reply.show(
        interaction,
        Screen(news, buttons=[button(_("Leaderboard"), "leaderboard"), imports_button()]),
    )


@action("import-undo?", check_staff)
async def ask_undo(interaction: Interaction, import_id: int, from_receipt: bool = False) -> None:
    found = await read(interaction, importing.find, import_id)
    counts = await interaction.client.db.read_in_steps(importing.undo_counts, found.id)
    question = render.undo_question(*counts)
    yes = button(_("Yes, undo it"), "import-undo", import_id)
    # A moderator has recorded one recap, and may not see the admins' imports.
    no = (
        button(_("Cancel"), "imports", 0)
        if interaction.permissions.manage_guild and not from_receipt
        else button(_("Cancel"), "import-receipt", import_id)
    )
    await reply.show(interaction, confirmation(render.past_import(found), question, yes=yes, no=no))


@action("import-undo", check_staff)
async def undo(interaction: Interaction, import_id: int) -> None:
    await write(interaction, importing.undo, import_id)
    await _clear_away(interaction, import_id, _("I undid the import."))


@action("import-cancel", check_staff)
async def cancel(interaction: Interaction, import_id: int) -> None:
    """Cancel a draft. If a restart kept its receipt from appearing, ask before undoing it."""
    interaction.client.memory(Watchers).pop(import_id, None)
    if await write(interaction, importing.cancel, import_id):
        await _clear_away(interaction, import_id, _("Nothing of that import is kept."))
    else:
        await _finish(interaction, import_id)
        await ask_undo(interaction, import_id, from_receipt=True)


async def _clear_away(interaction: Interaction, import_id: int, news: str) -> None:
    await _finish(interaction, import_id)
    onward = imports_button() if interaction.permissions.manage_guild else menu_button()
    await reply.show(interaction, Screen(news, buttons=[onward]))


async def _finish(interaction: Interaction, import_id: int) -> None:
    while await write(interaction, importing.run_step, import_id):
        pass
