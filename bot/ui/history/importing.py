"""This module shows an import: its preview, its unmatched names, its receipt and its undo."""

import discord
from discord import ButtonStyle

from bot.engine import NYT
from bot.errors import Refusal
from bot.history.batch import ImportBatch
from bot.messages import _
from bot.render import history as render
from bot.render import text
from bot.services.common import Player
from bot.services.history import importing, results, streaks
from bot.services.history.importing import ImportPreview
from bot.services.standings.leaderboards import Query
from bot.ui.buttons import menu_button
from bot.ui.history import members
from bot.ui.kit import Interaction, caller_of, forms, read, reply, uploads, write
from bot.ui.kit.actions import action, button, custom_id, page_buttons
from bot.ui.kit.permissions import check_admin, check_staff
from bot.ui.kit.screen import WARNING, Screen, TextWithButton, confirmation
from bot.worker import tasks

MAX_BYTES = 25 * 1024 * 1024

_NAMES_SHOWN = 5


async def upload(interaction: Interaction, file: discord.Attachment) -> None:
    name = text.name(file.filename)
    if file.size > MAX_BYTES:
        raise Refusal(
            "{name} is over the limit of 25 MB. Whoever runs the bot can use `cinco import`.",
            name=name,
        )
    async with interaction.client.limiter.file_slot(interaction):
        newest = await read(interaction, results.todays_number) + 1
        batch = await uploads.parse(interaction, file, name, tasks.read_history, newest)
        await propose(interaction, batch)


async def propose(interaction: Interaction, batch: ImportBatch) -> None:
    """Store what was read as a draft, and show its preview."""
    db, caller = interaction.client.db, caller_of(interaction)
    if not batch.entries:
        nothing = _(
            "I found no Wordle results in that. An export made by a bot without the message "
            "content intent has no text in it."
        )
        message = text.lines(nothing, *render.unread(batch.unread))
        await reply.send(interaction, Screen(message, colour=WARNING))
        return
    guild = interaction.client.get_guild(caller.place_id)
    entries = await members.look_up(guild, batch.entries) if guild else batch.entries
    entries = await db.read(importing.match, caller.place_id, entries)
    import_id = await write(interaction, importing.begin)
    for start in range(0, len(entries), importing.ENTRIES_A_STEP):
        some = entries[start : start + importing.ENTRIES_A_STEP]
        await write(interaction, importing.stage, import_id, some)
    preview = await read(interaction, importing.preview, import_id)
    await reply.send(interaction, _preview_screen(preview, *render.unread(batch.unread)))


@action("import-assign?", check_staff)
async def ask_who(interaction: Interaction, import_id: int, entry_id: int) -> None:
    preview = await read(interaction, importing.preview, import_id)
    name = next((each.name for each in preview.unmatched if each.entry_id == entry_id), "")
    form = forms.form(
        custom_id("import-assign", import_id, entry_id),
        _("Who is this?"),
        f"**{text.name(name)}**",
        forms.member("player", _("Member"), note=_("Leave it empty to skip this name.")),
    )
    await reply.open_form(interaction, form)


@action("import-assign", check_staff)
async def assign(interaction: Interaction, import_id: int, entry_id: int) -> None:
    chosen = forms.answers(interaction).get("player")
    player = Player(int(chosen), forms.name_of(interaction, chosen)) if chosen else None
    await write(interaction, importing.assign_name, import_id, entry_id, player)
    preview = await read(interaction, importing.preview, import_id)
    await reply.show(interaction, _preview_screen(preview))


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
    offer = _("You can carry the streaks that are alive today over to our Wordle daily, once.")
    screen = Screen(
        render.added(receipt.added),
        TextWithButton(offer, button(_("Carry over"), "import-carry", import_id))
        if receipt.may_carry and admin
        else None,
        buttons=[
            button(_("Leaderboard"), "ranks", caller.id, *Query(NYT), 0),
            button(_("Undo"), "import-undo?", import_id) if receipt.added else None,
        ],
    )
    await reply.show(interaction, screen)


@action("import-carry", check_admin)
async def carry(interaction: Interaction, import_id: int) -> None:
    await write(interaction, streaks.carry, import_id)
    await _finish(interaction, import_id)
    news = _("Streaks are carried over. Winning today's Wordle daily extends them.")
    await reply.show(interaction, Screen(news, buttons=[button(_("Imports"), "imports", 0)]))


@action("import-undo?", check_staff)
async def ask_undo(interaction: Interaction, import_id: int) -> None:
    found = await read(interaction, importing.find, import_id)
    question = _(
        "Undo this import? That removes its {results}, and any streaks carried over with it.",
        results=render.count(found.added),
    )
    yes = button(_("Yes, undo it"), "import-undo", import_id)
    # A moderator has recorded one recap, and may not see the admins' imports.
    no = (
        button(_("Cancel"), "imports", 0)
        if interaction.permissions.manage_guild
        else button(_("Cancel"), "import-receipt", import_id)
    )
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


@action("import-undo", check_staff)
async def undo(interaction: Interaction, import_id: int) -> None:
    await write(interaction, importing.undo, import_id)
    await _finish(interaction, import_id)
    admin = interaction.permissions.manage_guild
    onward = button(_("Imports"), "imports", 0) if admin else menu_button()
    await reply.show(interaction, Screen(_("Nothing of that import is kept."), buttons=[onward]))


@action("imports", check_admin)
async def show_done(interaction: Interaction, page_number: int) -> None:
    page = await read(interaction, importing.done, page_number)
    newest = await read(interaction, importing.receipt, page.items[0].id) if page.items else None
    screen = Screen(
        _(
            "Attach a `file` to `/admin import` to bring in past Wordle results: a "
            "DiscordChatExporter export, or a CSV with the headings player, date and score."
        ),
        *(
            TextWithButton(
                text.join_dots(text.relative_time(each.at), render.count(each.added)),
                button(_("Undo"), "import-undo?", each.id),
            )
            for each in page.items
        ),
        buttons=[
            *page_buttons(page, "imports"),
            button(_("Carry streaks over"), "import-carry", newest.id)
            if newest and newest.may_carry
            else None,
        ],
    )
    await reply.show(interaction, screen)


async def _finish(interaction: Interaction, import_id: int) -> None:
    while await write(interaction, importing.run_step, import_id):
        pass


def _preview_screen(preview: ImportPreview, *remarks: str) -> Screen:
    shown, hidden = preview.unmatched[:_NAMES_SHOWN], preview.unmatched[_NAMES_SHOWN:]
    return Screen(
        text.lines(
            text.heading(_("Ready to import")), render.summary(preview), *map(text.small, remarks)
        ),
        _("These names match nobody, or several people. Any that you don't assign are skipped.")
        if shown
        else None,
        *(
            TextWithButton(
                text.join_dots(f"**{text.name(each.name)}**", render.count(each.size)),
                button(_("Assign"), "import-assign?", preview.id, each.entry_id),
            )
            for each in shown
        ),
        text.small(text.and_more(len(hidden))) if hidden else None,
        text.small(
            _("Only results are kept, as a game of their own. They don't enter our rankings.")
        ),
        buttons=[
            button(_("Import"), "import", preview.id, style=ButtonStyle.green)
            if preview.totals.results
            else None,
            button(_("Cancel"), "import-undo", preview.id),
        ],
    )
