"""Reading an attached file, and asking which columns to use."""

import discord

from bot.cogs.history import tasks
from bot.cogs.history.readers.results import ChosenColumns
from bot.cogs.history.screens.buttons import columns_button, help_button
from bot.cogs.history.screens.memory import AttachedTable, Tables
from bot.cogs.history.screens.previews import propose
from bot.cogs.history.service import importing, recording
from bot.core.kit import Interaction, caller_of, forms, reply, uploads, write
from bot.core.kit.actions import action, custom_id, menu_button
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import WARNING, Screen
from bot.core.render import text
from bot.errors import Refusal
from bot.messages import _

MAX_BYTES, _MAX_COLUMNS = 25 * 2**20, 24


async def upload(
    interaction: Interaction, file: discord.Attachment, chosen: ChosenColumns | None = None
) -> None:
    """Show a file's preview, or say why it is refused and offer help."""
    try:
        await _read_and_propose(interaction, file, chosen)
    except Refusal as refusal:
        again = columns_button() if chosen else None
        buttons = [again, help_button(), menu_button()]
        await reply.show_privately(
            interaction, Screen(str(refusal), buttons=buttons, colour=WARNING)
        )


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
            bot.memory(Tables)[caller.place_id] = AttachedTable(file, batch.table)
        if batch.table and not batch.table.is_sure:
            question = _(
                "I can't tell which columns of {name} have the players, the days and the Wordle "
                "scores.",
                name=name,
            )
            await reply.show_privately(
                interaction, Screen(question, buttons=[columns_button(), help_button()])
            )
        else:
            await propose(interaction, batch, file.filename)


@action("import-columns?", check_admin)
async def ask_columns(interaction: Interaction, import_id: int | None) -> None:
    examples, used, _is_sure = _table(interaction, import_id).columns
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
    file, answers = _table(interaction, import_id).file, forms.answers(interaction)
    player = int(answers["player"]) if answers["player"].isdecimal() else None
    chosen = ChosenColumns(player, int(answers["puzzle"]), int(answers["score"]))
    if len(set(chosen)) < len(chosen):
        raise Refusal("Choose a different column for each.")
    if import_id:
        await write(interaction, importing.cancel, import_id)
    await upload(interaction, file, chosen)


def _table(interaction: Interaction, import_id: int | None) -> AttachedTable:
    table = interaction.client.memory(Tables).get(caller_of(interaction).place_id)
    if table and import_id in (None, table.import_id):
        return table
    raise Refusal("I no longer have that file. Attach it to `/admin import` again.")
