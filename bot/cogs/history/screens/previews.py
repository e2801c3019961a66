"""An import's draft, in which names are given to players."""

from discord import ButtonStyle

from bot.cogs.history.readers.batch import ImportBatch, ImportEntry
from bot.cogs.history.render import imports as render
from bot.cogs.history.screens import members
from bot.cogs.history.screens.buttons import columns_button, help_button
from bot.cogs.history.screens.memory import Tables
from bot.cogs.history.service import importing
from bot.cogs.history.service.importing import ImportPreview
from bot.core.kit import Bot, Interaction, caller_of, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id, page_buttons
from bot.core.kit.permissions import check_staff
from bot.core.kit.screen import WARNING, Screen, TextWithButton
from bot.core.render import text
from bot.core.service import Player
from bot.errors import Refusal
from bot.messages import _, ngettext


async def propose(interaction: Interaction, batch: ImportBatch, file: str | None = None) -> None:
    """Store what was read as a draft, and show its preview."""
    bot, place_id = interaction.client, caller_of(interaction).place_id
    if not batch.entries:
        remarks = map(text.small, render.left_out(batch.left_out))
        message = text.lines(render.nothing_found(batch), *remarks)
        buttons = [columns_button() if batch.table else None, help_button()]
        await reply.show_privately(interaction, Screen(message, buttons=buttons, colour=WARNING))
        return
    entries = await members.match(bot, place_id, batch.entries)
    import_id = await write(interaction, importing.begin, file, batch.left_out, batch.group_streak)
    await stage(bot, import_id, entries)
    tables = bot.memory(Tables)
    if (table := tables.get(place_id)) and table.columns is batch.table:
        tables[place_id] = table._replace(import_id=import_id)
    await show_preview(interaction, import_id, 0)


async def stage(bot: Bot, import_id: int, entries: list[ImportEntry]) -> None:
    for start in range(0, len(entries), importing.ENTRIES_A_STEP):
        some = entries[start : start + importing.ENTRIES_A_STEP]
        await bot.db.write(importing.stage, import_id, some)


@action("import-preview", check_staff)
async def show_preview(interaction: Interaction, import_id: int, page: int) -> None:
    preview = await read(interaction, importing.preview, import_id, page)
    table = interaction.client.memory(Tables).get(caller_of(interaction).place_id)
    columns = columns_button(import_id) if table and table.import_id == import_id else None
    await reply.show_privately(interaction, preview_screen(preview).with_buttons(columns))


@action("import-details", check_staff)
async def show_details(interaction: Interaction, import_id: int) -> None:
    preview = await read(interaction, importing.preview, import_id)
    screen = Screen(
        *render.left_out(preview.left_out),
        _(
            "Results that I already have stay as they are. Imported results get a leaderboard "
            "of their own, and I keep none of the chat."
        ),
        buttons=[button(_("Back"), "import-preview", import_id, 0)],
    )
    await reply.show(interaction, screen)


@action("import-assign?", check_staff)
async def ask_who(interaction: Interaction, import_id: int, entry_id: int, page: int = 0) -> None:
    entry = await read(interaction, importing.named_entry, import_id, entry_id)
    note = _("Leave it empty to skip this name.")
    form = forms.form(
        custom_id("import-assign", import_id, entry_id, page),
        _("Who is this?"),
        f"**{text.name(entry.name)}**",
        forms.member("player", _("Member"), note=note, chosen=entry.player_id),
    )
    await forms.show(interaction, form)


@action("import-assign", check_staff)
async def assign(interaction: Interaction, import_id: int, entry_id: int, page: int = 0) -> None:
    chosen = forms.answers(interaction).get("player")
    if chosen and forms.is_bot(interaction, chosen):
        raise Refusal("That is a bot. Choose a person, or leave it empty to skip the name.")
    player = Player(int(chosen), forms.name_of(interaction, chosen)) if chosen else None
    await write(interaction, importing.assign_name, import_id, entry_id, player)
    await show_preview(interaction, import_id, page)


def preview_screen(preview: ImportPreview) -> Screen:
    names, ready = preview.names, preview.totals.results > 0
    left_out = render.left_out(preview.left_out)
    some_left_out = _("I left some of it out. **Details** says what and why.")
    unassigned = ngettext(
        "{count} name has no player. I skip it unless you assign one.",
        "{count} names have no player. I skip them unless you assign one to each.",
        preview.unassigned,
    )
    return Screen(
        text.lines(
            text.heading(_("Ready to import") if ready else _("Who are these players?")),
            render.summary(preview),
            *map(text.small, left_out if len(left_out) < 2 else [some_left_out]),
        ),
        unassigned if preview.unassigned else None,
        render.several_names(preview.with_several_names) if preview.with_several_names else None,
        *(
            TextWithButton(
                render.named_entry(each),
                button(
                    _("Change") if each.player_id or each.skipped else _("Assign"),
                    "import-assign?",
                    preview.id,
                    each.id,
                    names.number,
                ),
            )
            for each in names.items
        ),
        page_buttons(names, "import-preview", preview.id),
        buttons=[
            button(_("Import"), "import", preview.id, style=ButtonStyle.green) if ready else None,
            button(_("Details"), "import-details", preview.id),
            button(_("Cancel"), "import-cancel", preview.id),
        ],
    )
