"""This module lets admins upload, preview, list, download and remove their server's own words.

The buttons and menus of a preview hold the draft's id and the chosen columns, and the draft holds
the language. Each press reads the stored file again in the worker, so what is saved is what that
preview showed.
"""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import TypeVar

import discord
from discord import ButtonStyle

from bot.engine import LANGUAGES, MODES, USUAL_LENGTH
from bot.errors import Refusal
from bot.messages import _, ngettext
from bot.render import lists as render
from bot.render import text
from bot.services import admin, lists
from bot.services.lists import NamedList, Upload, WordDraft
from bot.ui.buttons import menu_button
from bot.ui.kit import Interaction, caller_of, forms, read, read_in_steps, reply, uploads, write
from bot.ui.kit.actions import action, button, custom_id, menu
from bot.ui.kit.permissions import check_admin
from bot.ui.kit.screen import Attachment, Button, Menu, Screen, TextWithButton, confirmation
from bot.words import reader
from bot.words.reader import WordSummary
from bot.words.tables import Columns
from bot.worker import tasks

T = TypeVar("T")

_COLUMNS_OFFERED = 22  # A menu has 25 options, and needs room for the two chosen columns and none.


async def upload(
    interaction: Interaction, file: discord.Attachment, name: str | None, code: str | None
) -> None:
    """Keep an attached file as a draft, and show its preview."""
    shown_name = text.name(file.filename)
    reader.check_size(file.size, shown_name)
    async with interaction.client.limiter.file_slot(interaction):
        language = code or (await read(interaction, admin.overview)).place.language
        content = await uploads.download(file, shown_name)
        summarise = partial(
            uploads.parse_content, interaction, content, shown_name, tasks.summarise_words
        )
        summary = await summarise(LANGUAGES[language], None, None)
        named = _heading_language(summary, summary.columns.words)
        if not code and named and named != language:
            language = named
            summary = await summarise(LANGUAGES[language], summary.columns, None)
        list_name = _tidy_name(name or "") or None
        draft = await write(
            interaction, lists.add_draft, content, file.filename, list_name, language
        )
    await reply.send(interaction, _preview_screen(draft, summary))


@action("words-preview", check_admin)
async def show_preview(
    interaction: Interaction,
    draft_id: int,
    words: int | None,
    meanings: int | None,
    skip: bool,
    code: str | None = None,
) -> None:
    """Show a draft's preview, and change its language if `code` is given."""
    draft = await read(interaction, lists.find_draft, draft_id)
    draft = draft._replace(language=code or draft.language)
    columns = Columns(words, meanings, skip)
    summary = await _parse(interaction, draft, tasks.summarise_words, columns)
    if code:  # This comes last, so that the draft is unchanged if the file is refused.
        await write(interaction, lists.set_draft_language, draft_id, code)
    await reply.show(interaction, _preview_screen(draft, summary))


@action("words-cancel", check_admin)
async def cancel(interaction: Interaction, draft_id: int) -> None:
    await write(interaction, lists.cancel_draft, draft_id)
    await _show_all(interaction, _("The upload is cancelled. Nothing has changed."))


@action("words-name?", check_admin)
async def ask_name(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, lists.find_draft, draft_id)
    field = forms.text_field(
        "name",
        _("Name of the list"),
        longest=lists.MAX_NAME_LENGTH,
        value=_suggested_name(draft),
        note=_("Players pick the list by this name."),
    )
    form_id = custom_id("words-name", draft_id, words, meanings, skip)
    await reply.open_form(interaction, forms.form(form_id, _("Make a practice list"), field))


@action("words-name", check_admin)
async def save_with_name(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, lists.find_draft, draft_id)
    name = _tidy_name(forms.answers(interaction).get("name") or "") or _suggested_name(draft)
    await _save_or_ask(interaction, draft, Columns(words, meanings, skip), name)


@action("words-save", check_admin)
async def save(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, lists.find_draft, draft_id)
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
    draft = await read(interaction, lists.find_draft, draft_id)
    old = await read(interaction, lists.find, list_id)
    await _save(interaction, draft, Columns(words, meanings, skip), old.name, old)


@action("words-replace?", check_admin)
async def ask_replace(
    interaction: Interaction, draft_id: int, words: int | None, meanings: int | None, skip: bool
) -> None:
    draft = await read(interaction, lists.find_draft, draft_id)
    columns = Columns(words, meanings, skip)
    summary = await _parse(interaction, draft, tasks.summarise_words, columns, USUAL_LENGTH)
    current, _previous = await read(interaction, lists.answers)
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
    draft = await read(interaction, lists.find_draft, draft_id)
    columns = Columns(words, meanings, skip)
    found = await _parse(interaction, draft, tasks.read_words, columns, USUAL_LENGTH)
    chosen = Upload(found.words, found.meanings, draft.language)
    drawn = await write(interaction, lists.use_draft_as_answers, draft_id, chosen)
    await _show_changed_answers(interaction, drawn=drawn)


@action("admin-words", check_admin)
async def reset(interaction: Interaction, confirmed: bool = False) -> None:
    """Go back to our answers. It asks first, even from a button that an earlier release made."""
    if confirmed:
        drawn = await write(interaction, lists.replace_answers, None)
        await _show_changed_answers(interaction, drawn=drawn)
        return
    current, _previous = await read(interaction, lists.answers)
    question = text.lines(
        render.answers_in_use(current),
        _("Go back to Cinco's secret words?"),
        _("You can undo this later."),
    )
    yes = button(_("Yes, go back"), "admin-words", True)
    await reply.show(interaction, confirmation(question, yes=yes, no=button(_("Cancel"), "lists")))


@action("words-undo?", check_admin)
async def ask_undo(interaction: Interaction) -> None:
    current, previous = await read(interaction, lists.answers)
    if previous is None:
        raise Refusal("There is no change of secret words to undo.")
    question = text.lines(
        render.answers_in_use(current),
        render.undo_question(previous.own_count),
        previous.own_count and render.language_warning(current, previous.language),
    )
    yes = button(_("Yes, go back"), "words-undo", previous.tag)
    await reply.show(interaction, confirmation(question, yes=yes, no=button(_("Cancel"), "lists")))


@action("words-undo", check_admin)
async def undo(interaction: Interaction, tag: str) -> None:
    drawn = await write(interaction, lists.undo_replacement, tag)
    await _show_changed_answers(interaction, drawn=drawn)


@action("lists", check_admin)
async def show(interaction: Interaction) -> None:
    await _show_all(interaction)


@action("list", check_admin)
async def show_one(interaction: Interaction, list_id: int) -> None:
    await _show_list(interaction, await read(interaction, lists.find, list_id))


@action("list-download", check_admin)
async def download(interaction: Interaction, list_id: int | None) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    async with bot.limiter.file_slot(interaction):
        words, meanings = await read(interaction, lists.contents, list_id)
        content = await bot.worker.run(caller.id, render.as_csv, words, meanings)
        size = ngettext("{count} word", "{count} words", len(words))
        file = Attachment("cinco-words.csv", content)
        await reply.send(interaction, Screen(size, file, buttons=[_all_lists_button()]))


@action("list-remove?", check_admin)
async def ask_remove(interaction: Interaction, list_id: int) -> None:
    chosen = await read(interaction, lists.find, list_id)
    question = _(
        "Remove **{name}**? Download it and its results first, if you want them.",
        name=text.escape(chosen.name),
    )
    yes = button(_("Yes, remove it"), "list-remove", list_id)
    no = button(_("Cancel"), "list", list_id)
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


@action("list-remove", check_admin)
async def remove(interaction: Interaction, list_id: int) -> None:
    removed = await write(interaction, lists.remove, list_id)
    await _show_all(interaction, _("I removed **{name}**.", name=text.escape(removed.name)))


async def _parse(
    interaction: Interaction,
    draft: WordDraft,
    task: Callable[..., T],
    columns: Columns,
    length: int | None = None,
) -> T:
    """Read a draft's file again. It counted toward the limit on files when it was uploaded."""
    name, language = text.name(draft.file_name), LANGUAGES[draft.language]
    async with interaction.client.limiter.file_slot(interaction, counted=False):
        content = await read(interaction, lists.draft_content, draft.id)
        return await uploads.parse_content(
            interaction, content, name, task, language, columns, length
        )


async def _save_or_ask(
    interaction: Interaction, draft: WordDraft, columns: Columns, name: str
) -> None:
    """Save a draft as a named list, or ask first if another list has that name."""
    old = await read(interaction, lists.with_name, name)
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
    kept = await write(interaction, lists.save_draft, draft.id, name, chosen, old)
    await _show_list(interaction, kept, _("The list is saved."))


async def _show_all(interaction: Interaction, news: str | None = None) -> None:
    current, previous = await read(interaction, lists.answers)
    how = _(
        "To add your own words, attach a `file` to `/admin words`. You will see a preview "
        "before anything changes."
    )
    in_use = render.answers_in_use(current)
    # With ten lists, this has nearly all the 40 components that a message may have.
    screen = Screen(
        text.lines(news, how),
        TextWithButton(in_use, button(_("Download"), "list-download", None))
        if current.own_count
        else in_use,
        *(
            TextWithButton(_line(each), button(_("Open"), "list", each.id))
            for each in await read(interaction, lists.named)
        ),
        buttons=[
            button(_("Use Cinco's"), "admin-words") if current.own_count else None,
            button(_("Use the earlier secret words"), "words-undo?")
            if previous and previous.own_count
            else None,
            menu_button(),
        ],
    )
    await reply.show(interaction, screen)


async def _show_list(interaction: Interaction, chosen: NamedList, news: str | None = None) -> None:
    games = await read_in_steps(interaction, lists.playable_games, chosen.id)
    note = (
        _("Anyone can play it with the `list` option of `/wordle start` or `/cinco start`.")
        if "cinco" in games
        else _(
            "Anyone can play it with the `list` option of `/wordle start`. Each of its words "
            "repeats a letter, so Cinco can't use them."
        )
    )
    buttons = [
        *(
            button(_("Play {game}", game=MODES[base].name), "play-list", base, chosen.id)
            for base in games
        ),
        button(_("Download"), "list-download", chosen.id),
        button(_("Results"), "mod-list", chosen.id),
        button(_("Remove"), "list-remove?", chosen.id),
        _all_lists_button(),
    ]
    screen = Screen(text.lines(news, _line(chosen), text.small(note)), buttons=buttons)
    await reply.show(interaction, screen)


async def _show_changed_answers(interaction: Interaction, *, drawn: bool) -> None:
    current, previous = await read(interaction, lists.answers)
    note = (
        _("Games under way keep their words, and so does any daily that has been begun today.")
        if drawn
        else _("Today's dailies use them already. Games under way keep their words.")
    )
    screen = Screen(
        text.lines(render.answers_changed(current), text.small(note)),
        buttons=[button(_("Undo"), "words-undo?") if previous else None, _all_lists_button()],
    )
    await reply.show(interaction, screen)


def _preview_screen(draft: WordDraft, summary: WordSummary) -> Screen:
    columns = summary.columns
    title = text.heading(_("Preview of {file}", file=text.name(draft.file_name)))
    which = _("This file has several columns. Which one has the words? Check the menus below.")
    question, buttons = _next_step(draft, summary)
    if summary.may_have_heading:
        label = _("Keep the first row") if columns.skip_first_row else _("Leave out the first row")
        toggled = columns._replace(skip_first_row=not columns.skip_first_row)
        buttons.append(button(label, "words-preview", draft.id, *toggled))
    return Screen(
        text.lines(title, text.small(_("Nothing has changed yet."))),
        *render.preview(summary, LANGUAGES[draft.language]),
        which if summary.is_guess and summary.count else None,
        question,
        menus=[*_column_menus(draft.id, summary), _language_menu(draft, columns)],
        buttons=[*buttons, button(_("Cancel"), "words-cancel", draft.id)],
    )


def _next_step(draft: WordDraft, summary: WordSummary) -> tuple[str | None, list[Button]]:
    """Return the question that a preview ends with, and the buttons that answer it."""
    state, green = (draft.id, *summary.columns), ButtonStyle.green
    if not summary.count:
        return None, []
    if draft.list_name:
        question = _(
            "Save them as the practice list **{name}**?", name=text.escape(draft.list_name)
        )
        return question, [button(_("Save the list"), "words-save", *state, style=green)]
    can_replace = USUAL_LENGTH in summary.by_length
    question = text.lines(
        _("**What are these words for?**"),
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
        return custom_id("words-preview", draft_id, new_words, new_meanings, skip, code)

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
        return custom_id("words-preview", draft.id, *columns, code)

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
    return " ".join(name.split())[: lists.MAX_NAME_LENGTH].strip()


def _line(chosen: NamedList) -> str:
    return text.join_dots(
        f"**{text.escape(chosen.name)}**", ngettext("{count} word", "{count} words", chosen.size)
    )


def _all_lists_button() -> Button:
    return button(_("All lists"), "lists")
