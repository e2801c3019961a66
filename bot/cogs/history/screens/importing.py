import discord
from discord import ButtonStyle

from bot.cogs.admin.screens.settings import Setting, settings_button
from bot.cogs.admin.service.settings import Overview
from bot.cogs.history import tasks
from bot.cogs.history.readers.batch import ImportBatch, ImportEntry
from bot.cogs.history.readers.results import ChosenColumns, TableColumns
from bot.cogs.history.render import imports as render
from bot.cogs.history.screens import members
from bot.cogs.history.screens.memory import ResultsChannels, Tables, Watchers
from bot.cogs.history.service import carrying, channel_reading, importing, recording
from bot.cogs.history.service.importing import ImportPreview
from bot.cogs.standings.service.leaderboards import Query
from bot.core.codes import Period
from bot.core.kit import Bot, Interaction, caller_of, forms, read, reply, uploads, write
from bot.core.kit.actions import action, button, custom_id, menu_button, page_buttons
from bot.core.kit.permissions import check_admin, check_staff
from bot.core.kit.screen import WARNING, Attachment, Button, Screen, TextWithButton, confirmation
from bot.core.render import text
from bot.core.screens import chat_access
from bot.core.service import Player
from bot.errors import Refusal
from bot.messages import N_, _, ngettext

MAX_BYTES, _MAX_COLUMNS = 25 * 2**20, 24

_EXAMPLE = b"player,date,score\r\nAnn,2026-01-08,4\r\nBob,2026-01-08,X\r\n"


async def upload(
    interaction: Interaction, file: discord.Attachment, chosen: ChosenColumns | None = None
) -> None:
    """Show a file's preview, or say why it is refused and offer help."""
    try:
        await _read_and_propose(interaction, file, chosen)
    except Refusal as refusal:
        again = _columns_button() if chosen else None
        buttons = [again, _help_button(), menu_button()]
        await reply.send(interaction, Screen(str(refusal), buttons=buttons, colour=WARNING))


async def _read_and_propose(
    interaction: Interaction, file: discord.Attachment, chosen: ChosenColumns | None
) -> None:
    bot, caller, name = interaction.client, caller_of(interaction), text.name(file.filename)
    if file.size > MAX_BYTES:
        raise Refusal(
            "{name} is over the limit of 25 MB. Export it in parts, with `--partition 9mb`, or ask "
            "whoever runs the bot to use `cinco import`.",
            name=name,
        )
    if not chosen:
        bot.memory(Tables).pop(caller.place_id, None)
    async with bot.limiter.file_slot(interaction):
        terms = await bot.db.read(recording.terms, caller.place_id, caller.now)
        content = await uploads.download(file, name)
        batch = await uploads.parse(content, name, tasks.read_history, terms, chosen)
        if batch.table:
            bot.memory(Tables)[caller.place_id] = file, batch.table
        if batch.table and not batch.table.is_sure:
            question = _(
                "I can't tell which columns of {name} have the players, the days and the Wordle "
                "scores.",
                name=name,
            )
            await reply.send(
                interaction, Screen(question, buttons=[_columns_button(), _help_button()])
            )
        else:
            await propose(interaction, batch, file.filename)


@action("import-columns?", check_admin)
async def ask_columns(interaction: Interaction, import_id: int | None) -> None:
    _file, (examples, used, _is_sure) = _table(interaction)
    columns = {str(index): example[:100] for index, example in enumerate(examples[:_MAX_COLUMNS])}
    player, puzzle, score = map(str, used or ("", "", ""))
    players = columns | {"None": _("None: the scores' heading is the player")}
    form = forms.form(
        custom_id("import-columns", import_id),
        _("Columns"),
        forms.choice("player", _("Player"), players, chosen=player),
        forms.choice("puzzle", _("Date or puzzle number"), columns, chosen=puzzle),
        forms.choice("score", _("Score"), columns, chosen=score),
    )
    await forms.show(interaction, form)


@action("import-columns", check_admin)
async def choose_columns(interaction: Interaction, import_id: int | None) -> None:
    (file, _columns), answers = _table(interaction), forms.answers(interaction)
    player = int(answers["player"]) if answers["player"].isdecimal() else None
    chosen = ChosenColumns(player, int(answers["puzzle"]), int(answers["score"]))
    if len(set(chosen)) < len(chosen):
        raise Refusal("Choose a different column for each.")
    if import_id:
        await write(interaction, importing.cancel, import_id)
    await upload(interaction, file, chosen)


def _table(interaction: Interaction) -> tuple[discord.Attachment, TableColumns]:
    if table := interaction.client.memory(Tables).get(caller_of(interaction).place_id):
        return table
    raise Refusal("I no longer have that file. Attach it to `/admin import` again.")


def _columns_button(import_id: int | None = None) -> Button:
    return button(_("Choose columns"), "import-columns?", import_id)


async def propose(interaction: Interaction, batch: ImportBatch, file: str | None = None) -> None:
    """Store what was read as a draft, and show its preview."""
    bot, place_id = interaction.client, caller_of(interaction).place_id
    if not batch.entries:
        remarks = map(text.small, render.left_out(batch.left_out))
        message = text.lines(render.nothing_found(batch), *remarks)
        buttons = [_columns_button() if batch.table else None, _help_button()]
        await reply.send(interaction, Screen(message, buttons=buttons, colour=WARNING))
        return
    entries = await members.match(bot, place_id, batch.entries)
    import_id = await write(interaction, importing.begin, file, batch.left_out, batch.group_streak)
    await stage(bot, import_id, entries)
    preview = await read(interaction, importing.preview, import_id)
    screen = preview_screen(preview).with_buttons(
        _columns_button(import_id) if batch.table else None
    )
    await reply.send(interaction, screen)


async def stage(bot: Bot, import_id: int, entries: list[ImportEntry]) -> None:
    for start in range(0, len(entries), importing.ENTRIES_A_STEP):
        some = entries[start : start + importing.ENTRIES_A_STEP]
        await bot.db.write(importing.stage, import_id, some)


@action("import-preview", check_staff)
async def show_preview(interaction: Interaction, import_id: int, page: int) -> None:
    preview = await read(interaction, importing.preview, import_id, page)
    await reply.show(interaction, preview_screen(preview))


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
            _imports_button() if admin else None,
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
        Screen(news, buttons=[button(_("Leaderboard"), "leaderboard"), _imports_button()]),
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
    onward = _imports_button() if interaction.permissions.manage_guild else menu_button()
    await reply.show(interaction, Screen(news, buttons=[onward]))


@action("imports", check_admin)
async def show_done(interaction: Interaction, page_number: int) -> None:
    page = await read(interaction, importing.done, page_number)
    newest = await read(interaction, importing.receipt, page.items[0].id) if page.items else None
    unfinished = await read(interaction, channel_reading.unfinished)
    reads_chat = interaction.client.reads_chat
    is_recording = interaction.guild_id in interaction.client.memory(ResultsChannels)
    screen = Screen(
        text.lines(
            text.heading(_("Imports"))
            if page.items
            else _(
                "I can bring in past results of Wordle and other daily games straight from a "
                "channel, and record new ones."
            ),
            chat_access.switch_note(interaction),
        ),
        [
            button(_("Read a channel"), "import-channel?", style=ButtonStyle.blurple),
            button(_("Record new results"), "recording"),
        ]
        if reads_chat or is_recording
        else None,
        _("You can also attach a `file` to `/admin import`: a chat export, or a table of scores."),
        unfinished
        and TextWithButton(
            _("An import of <#{channel}> isn't finished.", channel=unfinished.channel_id),
            button(_("Open"), "import-progress", unfinished.id),
        ),
        *(
            TextWithButton(
                render.past_import(each),
                button(_("Undo"), "import-undo?", each.id),
                full_width=True,
            )
            for each in page.items
        ),
        buttons=[
            *page_buttons(page, "imports"),
            button(_("Carry streaks over"), "import-carry", newest.id)
            if newest and newest.may_carry
            else None,
            _help_button(),
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    page = await read(interaction, importing.done, 0)
    latest = text.relative_time(page.items[0].at) if page.items else None
    channel_id = interaction.client.memory(ResultsChannels).get(overview.place.id)
    return [
        Setting(_("Imports"), custom_id("imports", 0), latest),
        Setting(_("Recording"), custom_id("recording"), f"<#{channel_id}>" if channel_id else None),
    ]


@action("import-help", check_admin)
async def show_help(interaction: Interaction) -> None:
    screen = Screen(
        text.heading(_("Files that I can import")),
        _(
            "**A Discord chat.** Export it with DiscordChatExporter, as JSON or CSV. Use the token "
            "of a bot that has the message content intent on. Never use your own token: Discord "
            "can ban you for that."
        ),
        _("**A WhatsApp chat.** Export it without media, and attach the text file."),
        _("**A table of scores**, as CSV or Excel, like this one."),
        Attachment("scores.csv", _EXAMPLE),
        _("Attach the `file` to `/admin import`."),
        text.small(
            _(
                "If it is too big for Discord to attach, or over 25 MB, export it in parts with "
                "`--partition 9mb`."
            )
        ),
        buttons=[_imports_button()],
    )
    await reply.show(interaction, screen)


def _imports_button() -> Button:
    return button(_("Imports"), "imports", 0)


def _help_button() -> Button:
    return button(_("Which files work?"), "import-help")


async def _finish(interaction: Interaction, import_id: int) -> None:
    while await write(interaction, importing.run_step, import_id):
        pass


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
