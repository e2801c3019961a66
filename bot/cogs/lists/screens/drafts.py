"""Previewing an admin's word file, and saving it as a list or as the secret words.

The buttons and menus of a preview hold the draft's id and the chosen columns, and the draft holds
the language. Each press reads the stored file again in the worker, so what is saved is what that
preview showed.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import PurePath
from typing import TypeVar

import discord
from discord import ButtonStyle

from bot.cogs.admin.service import settings
from bot.cogs.lists import render, service, tasks
from bot.cogs.lists.screens.saved import show_all, show_changed_answers, show_list
from bot.cogs.lists.service import NamedList, Upload, WordDraft
from bot.core.kit import Interaction, forms, read, reply, uploads, write
from bot.core.kit.actions import action, button, custom_id, menu
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Button, Menu, Screen, confirmation
from bot.core.render import text
from bot.core.seams import Seam
from bot.core.service import calendar
from bot.core.service.games import vocabulary
from bot.engine import LANGUAGES, USUAL_LENGTH
from bot.messages import _, ngettext
from bot.words import reader
from bot.words.dated import DatedSheet
from bot.words.reader import WordSummary
from bot.words.tables import Columns

T = TypeVar("T")

_COLUMNS_OFFERED = 22  # A menu has 25 options, and needs room for the two chosen columns and none.

# A sheet with a column of dates is previewed by the first of these, if there is any.
DATED_PREVIEWS: Seam[Callable[[Interaction, WordDraft, DatedSheet], Awaitable[Screen]]] = Seam()


async def upload(
    interaction: Interaction, file: discord.Attachment, name: str | None, code: str | None
) -> None:
    """Keep an attached file as a draft, and show its preview. A dated sheet has one of its own."""
    shown_name = text.name(file.filename)
    reader.check_size(file.size, shown_name)
    async with interaction.client.limiter.file_slot(interaction):
        overview = await read(interaction, settings.overview)
        language = code or overview.place.language
        content = await uploads.download(file, shown_name)
        summarise = partial(uploads.parse, content, shown_name, tasks.summarise_upload)
        list_name = _tidy_name(name or "") or None
        # A name says that the words are for a list, whatever dates they have.
        today = calendar.date_of(overview.today) if DATED_PREVIEWS and not list_name else None
        found = await summarise(LANGUAGES[language], today, None)
        if isinstance(found, WordSummary):
            columns, named = found.columns, _heading_language(found, found.columns.words)
        else:
            columns, named = None, found.language
        if not code and named and named != language:
            language = named
            found = await summarise(LANGUAGES[language], today, columns)
        draft = await write(
            interaction, service.add_draft, content, file.filename, list_name, language
        )
    if isinstance(found, WordSummary):
        await reply.send(interaction, _preview_screen(draft, found))
    else:
        await reply.send(interaction, await DATED_PREVIEWS[0](interaction, draft, found))


@action("words-undated", check_admin)
async def ignore_dates(interaction: Interaction, draft_id: int) -> None:
    draft = await read(interaction, service.find_draft, draft_id)
    summary = await _parse(interaction, draft, tasks.summarise_words, None)
    await reply.show(interaction, _preview_screen(draft, summary))


@action("words-preview", check_admin)
async def show_preview(
    interaction: Interaction,
    draft_id: int,
    words: int | None,
    meanings: int | None,
    skip: bool,
    code: str | None = None,
) -> None:
    columns = Columns(words, meanings, skip)
    await reply.show(
        interaction, _preview_screen(*await _reread(interaction, draft_id, columns, code))
    )


@action("words-details", check_admin)
async def show_details(
    interaction: Interaction,
    draft_id: int,
    words: int | None,
    meanings: int | None,
    skip: bool,
    code: str | None = None,
) -> None:
    columns = Columns(words, meanings, skip)
    await reply.show(
        interaction, _details_screen(*await _reread(interaction, draft_id, columns, code))
    )


@action("words-cancel", check_admin)
async def cancel(interaction: Interaction, draft_id: int) -> None:
    await write(interaction, service.cancel_draft, draft_id)
    await show_all(interaction, _("The upload is cancelled. Nothing has changed."))


@action("words-name?", check_admin)
async def ask_name(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, service.find_draft, draft_id)
    field = forms.text_field(
        "name",
        _("Name of the list"),
        longest=service.MAX_NAME_LENGTH,
        value=_suggested_name(draft),
        note=_("Players pick the list by this name."),
    )
    form_id = custom_id("words-name", draft_id, words, meanings, skip)
    await forms.show(interaction, forms.form(form_id, _("Make a practice list"), field))


@action("words-name", check_admin)
async def save_with_name(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, service.find_draft, draft_id)
    name = _tidy_name(forms.answers(interaction).get("name") or "") or _suggested_name(draft)
    await _save_or_ask(interaction, draft, Columns(words, meanings, skip), name)


@action("words-save", check_admin)
async def save(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, service.find_draft, draft_id)
    await _save_or_ask(interaction, draft, Columns(words, meanings, skip), _suggested_name(draft))


@action("words-overwrite", check_admin)
async def overwrite(
    interaction: Interaction,
    list_id: int,
    draft_id: int,
    words: int | None,
    meanings: int | None,
    skip: bool,
) -> None:
    draft = await read(interaction, service.find_draft, draft_id)
    old = await read(interaction, vocabulary.find_list, list_id)
    await _save(interaction, draft, Columns(words, meanings, skip), old.name, old)


@action("words-replace?", check_admin)
async def ask_replace(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, service.find_draft, draft_id)
    columns = Columns(words, meanings, skip)
    summary = await _parse(interaction, draft, tasks.summarise_words, columns, USUAL_LENGTH)
    current, _previous = await read(interaction, service.answers)
    screen = confirmation(
        *render.replace_question(summary, LANGUAGES[draft.language], current),
        yes=button(_("Yes, replace them"), "words-replace", draft_id, *columns),
        no=button(_("Back"), "words-preview", draft_id, *columns),
    )
    await reply.show(interaction, screen)


@action("words-replace", check_admin)
async def replace(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, service.find_draft, draft_id)
    columns = Columns(words, meanings, skip)
    found = await _parse(interaction, draft, tasks.read_words, columns, USUAL_LENGTH)
    chosen = Upload(found.words, found.meanings, draft.language)
    drawn = await write(interaction, service.use_draft_as_answers, draft_id, chosen)
    await show_changed_answers(interaction, drawn=drawn)


async def _reread(
    interaction: Interaction, draft_id: int, columns: Columns, code: str | None
) -> tuple[WordDraft, WordSummary]:
    """Summarise a draft by those columns, and change its language if `code` is given."""
    draft = await read(interaction, service.find_draft, draft_id)
    draft = draft._replace(language=code or draft.language)
    summary = await _parse(interaction, draft, tasks.summarise_words, columns)
    if code:  # This comes last, so that the draft is unchanged if the file is refused.
        await write(interaction, service.set_draft_language, draft_id, code)
    return draft, summary


async def _parse(
    interaction: Interaction,
    draft: WordDraft,
    task: Callable[..., T],
    columns: Columns | None,
    length: int | None = None,
) -> T:
    """Read a draft's file again. It counted toward the limit on files when it was uploaded."""
    name, language = text.name(draft.file_name), LANGUAGES[draft.language]
    async with interaction.client.limiter.file_slot(interaction, counted=False):
        content = await read(interaction, service.draft_content, draft.id)
        return await uploads.parse(content, name, task, language, columns, length)


async def _save_or_ask(
    interaction: Interaction, draft: WordDraft, columns: Columns, name: str
) -> None:
    """Save a draft as a named list, or ask first if another list has that name."""
    old = await read(interaction, service.with_name, name)
    if old is None:
        await _save(interaction, draft, columns, name, None)
        return
    question = ngettext(
        "There is already a list called **{name}**, with {count} word. Replace it with the words "
        "in {file}? This can't be undone.",
        "There is already a list called **{name}**, with {count} words. Replace it with the words "
        "in {file}? This can't be undone.",
        old.size,
        name=text.escape(old.name),
        file=text.name(draft.file_name),
    )
    screen = confirmation(
        question,
        button(_("Use another name"), "words-name?", draft.id, *columns),
        yes=button(_("Yes, replace it"), "words-overwrite", old.id, draft.id, *columns),
        no=button(_("Back"), "words-preview", draft.id, *columns),
    )
    await reply.show(interaction, screen)


async def _save(
    interaction: Interaction, draft: WordDraft, columns: Columns, name: str, old: NamedList | None
) -> None:
    found = await _parse(interaction, draft, tasks.read_words, columns)
    chosen = Upload(found.words, found.meanings, draft.language)
    kept = await write(interaction, service.save_draft, draft.id, name, chosen, old)
    await show_list(interaction, kept, _("The list is saved."))


def _preview_screen(draft: WordDraft, summary: WordSummary) -> Screen:
    if not summary.count:
        return _details_screen(draft, summary)
    question, buttons = _next_step(draft, summary)
    label = _("Columns and language") if summary.choices else _("Details and language")
    title = text.heading(_("Preview of {file}", file=text.name(draft.file_name)))
    note = (
        text.warning(_("I had to guess how to read it, so check the examples."))
        if summary.is_guess or summary.code_page or summary.sheet_count > 1
        else _("Nothing has changed yet.")
    )
    return Screen(
        text.lines(title, text.small(note)),
        render.preview(summary, LANGUAGES[draft.language]),
        question,
        buttons=[
            *buttons,
            button(label, "words-details", draft.id, *summary.columns),
            button(_("Cancel"), "words-cancel", draft.id),
        ],
    )


def _details_screen(draft: WordDraft, summary: WordSummary) -> Screen:
    columns = summary.columns
    which = _("This file has several columns. Which one has the words? Check the menus below.")
    onward = button(_("Continue"), "words-preview", draft.id, *columns, style=ButtonStyle.blurple)
    label = _("Keep the first row") if columns.skip_first_row else _("Leave out the first row")
    toggled = columns._replace(skip_first_row=not columns.skip_first_row)
    return Screen(
        which if summary.is_guess and summary.count else None,
        *render.details(summary, LANGUAGES[draft.language]),
        menus=[*_column_menus(draft.id, summary), _language_menu(draft, columns)],
        buttons=[
            onward if summary.count else None,
            button(_("Cancel"), "words-cancel", draft.id),
            button(label, "words-details", draft.id, *toggled)
            if summary.may_have_heading
            else None,
        ],
    )


def _next_step(draft: WordDraft, summary: WordSummary) -> tuple[str, list[Button]]:
    """Return the question that a preview ends with, and the buttons that answer it."""
    state, green = (draft.id, *summary.columns), ButtonStyle.green
    if draft.list_name:
        question = _(
            "Save them as the practice list **{name}**?", name=text.escape(draft.list_name)
        )
        return question, [button(_("Save the list"), "words-save", *state, style=green)]
    can_replace = USUAL_LENGTH in summary.by_length
    question = text.lines(
        _("A **practice list** is for anyone who picks it. Other games don't change."),
        _("The **server's secret words** are for every five-letter game, even the dailies.")
        if can_replace
        else _("They can't be the server's secret words, because none has five letters."),
    )
    buttons = [button(_("Make a practice list"), "words-name?", *state, style=green)]
    if can_replace:
        buttons.append(button(_("Replace the server's secret words"), "words-replace?", *state))
    return question, buttons


def _column_menus(draft_id: int, summary: WordSummary) -> list[Menu]:
    """Return the menus for the column of words and the column of meanings, if there is a choice."""
    if not summary.choices:
        return []
    words, meanings, skip = summary.columns
    names = {
        index: render.column_name(index, sample)
        for position, (index, sample) in enumerate(summary.choices.items())
        if position < _COLUMNS_OFFERED or index in (words, meanings)
    }

    def option(new_words: int | None, new_meanings: int | None) -> str:
        # Only a change of column follows its heading, so that a language picked by hand stays.
        code = _heading_language(summary, new_words) if new_words != words else None
        return custom_id("words-details", draft_id, new_words, new_meanings, skip, code)

    # Taking the column of meanings for the words swaps the two.
    for_words = {
        option(index, words if index == meanings else meanings): _("Words: {column}", column=name)
        for index, name in names.items()
    } | {option(None, None): _("Words: every column")}
    for_meanings = {
        option(words, index): _("Meanings: {column}", column=name)
        for index, name in names.items()
        if index != words
    } | {option(words, None): _("Meanings: none")}
    chosen = option(words, meanings)
    menus = [menu(_("Which column has the words?"), for_words, chosen=chosen)]
    if words is not None:
        menus.append(menu(_("Which column has the meanings?"), for_meanings, chosen=chosen))
    return menus


def _language_menu(draft: WordDraft, columns: Columns) -> Menu:
    def option(code: str) -> str:
        return custom_id("words-details", draft.id, *columns, code)

    choices = {
        option(code): _("Language: {language}", language=language.name)
        for code, language in LANGUAGES.items()
    }
    return menu(_("Language of the words"), choices, chosen=option(draft.language))


def _heading_language(summary: WordSummary, column: int | None) -> str | None:
    """Return the code of the language that a column's heading names, if it names one."""
    sample = None if column is None else summary.choices.get(column)
    return sample.language if sample else None


def _suggested_name(draft: WordDraft) -> str:
    """Return the name that the command gave, or else one that is made from the file's name."""
    # Discord puts underscores in place of the spaces in a file's name.
    from_file = _tidy_name(PurePath(draft.file_name).stem.replace("_", " "))
    return draft.list_name or from_file or _("My words")


def _tidy_name(name: str) -> str:
    return " ".join(name.split())[: service.MAX_NAME_LENGTH].strip()
