from datetime import timedelta

from discord import ButtonStyle

from bot.cogs.admin.screens.settings import Setting, settings_button
from bot.cogs.admin.service import settings
from bot.cogs.admin.service.settings import Overview
from bot.cogs.lists import service as lists
from bot.cogs.lists import tasks as lists_tasks
from bot.cogs.lists.service import WordDraft
from bot.cogs.plans import render, service
from bot.cogs.plans.service import CheckedRow
from bot.core.kit import Interaction, forms, read, reply, uploads, write
from bot.core.kit.actions import action, button, custom_id, menu, page_buttons
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import WARNING, Attachment, Screen, TextWithButton, confirmation
from bot.core.render import text
from bot.core.service import calendar, variants
from bot.core.service.paging import slice_page
from bot.engine import LANGUAGES, MODES
from bot.messages import N_, _, ngettext
from bot.sheets.dates import parse_day
from bot.words.dated import MAX_ROWS, DatedSheet

_FIRST_ROWS, _ROWS_A_PAGE = 2, 8
_SAMPLE = ("ghost,the spirit of a dead person", "witch,someone who casts spells", "candy,sweets")
_UNRANKED = N_("Whoever has seen a planned word plays that daily unranked, and keeps their streak.")


async def preview_screen(
    interaction: Interaction,
    draft: WordDraft,
    sheet: DatedSheet,
    mode: str | None = None,
    day_first: bool | None = None,
    page_number: int = 0,
) -> Screen:
    """Return a dated sheet's preview, or the question that must come before it."""
    overview = await read(interaction, settings.overview)
    mode = mode or service.usual_mode(overview.place, LANGUAGES[draft.language])
    title = text.heading(_("Preview of {file}", file=text.name(draft.file_name)))
    ways_out = [
        button(_("Ignore the dates"), "words-undated", draft.id),
        button(_("Cancel"), "words-cancel", draft.id),
    ]
    if sheet.too_long:
        advice = _(
            "This file has dates, but I can schedule only a file of {most:,} rows or fewer.",
            most=MAX_ROWS,
        )
        return Screen(title, advice, buttons=ways_out, colour=WARNING)
    if sheet.ambiguous:
        today, answers = calendar.date_of(overview.today), []
        for order, name in ((True, _("Day first")), (False, _("Month first"))):
            day = parse_day(sheet.ambiguous, day_first=order, today=today)
            label = f"{name}: {text.short_date(day)}" if day else name
            answers.append(
                button(label, "plan-preview", draft.id, mode, order, 0, style=ButtonStyle.blurple)
            )
        question = _(
            "Does **{date}** have the day or the month first?", date=text.name(sheet.ambiguous)
        )
        return Screen(title, question, buttons=[*answers, *ways_out])

    rows = await read(interaction, service.check, mode, sheet.rows)
    usable = sum(row.problem is None for row in rows)
    rows.sort(key=lambda row: row.problem is None)
    if page_number:
        return _rows_screen(rows, page_number - 1, draft.id, mode, day_first)
    dailies = {
        custom_id("plan-preview", draft.id, key, day_first, 0): _(
            "For the {game} daily", game=MODES[key].name
        )
        for key in variants.dailies_in(LANGUAGES[draft.language])
    }
    languages = {
        custom_id("plan-language", draft.id, code, day_first): language.name
        for code, language in LANGUAGES.items()
    }
    own_language = custom_id("plan-language", draft.id, draft.language, day_first)
    other_words = _(
        "A sheet is for one daily, so I left out the column with {words}.",
        words=text.escape(sheet.other_words),
    )
    confirm = button(
        _("Schedule"), "plan-schedule", draft.id, mode, day_first, usable, style=ButtonStyle.green
    )
    return Screen(
        text.lines(
            title,
            render.summary(rows, MODES[mode]),
            sheet.other_words and text.warning(other_words),
        ),
        text.lines(*(render.checked_row(row, MODES[mode].language) for row in rows[:_FIRST_ROWS])),
        menus=[
            menu(
                _("Daily"), dailies, chosen=custom_id("plan-preview", draft.id, mode, day_first, 0)
            ),
            menu(_("Language of the words"), languages, chosen=own_language),
        ],
        buttons=[
            confirm if usable else None,
            button(_("All rows"), "plan-preview", draft.id, mode, day_first, 1)
            if rows[_FIRST_ROWS:]
            else None,
            *ways_out,
        ],
    )


def _rows_screen(
    rows: list[CheckedRow], page_number: int, draft_id: int, mode: str, day_first: bool | None
) -> Screen:
    """Return a page of all the rows. To its buttons, the preview itself is page 0."""
    page = slice_page(rows, page_number, _ROWS_A_PAGE)
    state = (draft_id, mode, day_first)
    return Screen(
        text.lines(*(render.checked_row(row, MODES[mode].language) for row in page.items)),
        buttons=[
            button(_("Back"), "plan-preview", *state, 0),
            button(_("Previous"), "plan-preview", *state, page.number) if page.number else None,
            button(_("Next"), "plan-preview", *state, page.number + 2) if page.more else None,
        ],
    )


@action("plan-preview", check_admin)
async def show_preview(
    interaction: Interaction,
    draft_id: int,
    mode: str | None,
    day_first: bool | None,
    page_number: int,
) -> None:
    draft, sheet = await _read_draft(interaction, draft_id, day_first)
    await reply.show(
        interaction, await preview_screen(interaction, draft, sheet, mode, day_first, page_number)
    )


@action("plan-language", check_admin)
async def set_language(
    interaction: Interaction, draft_id: int, code: str, day_first: bool | None
) -> None:
    await write(interaction, lists.set_draft_language, draft_id, code)
    await show_preview(interaction, draft_id, None, day_first, 0)


@action("plan-schedule", check_admin)
async def schedule(
    interaction: Interaction, draft_id: int, mode: str, day_first: bool | None, expected: int
) -> None:
    draft, sheet = await _read_draft(interaction, draft_id, day_first)
    done = await write(interaction, service.schedule, draft_id, mode, sheet.rows, expected)
    if done is None:
        screen = await preview_screen(interaction, draft, sheet, mode, day_first)
        outdated = _("The day or the plans have changed since that preview. Please check it again.")
        await reply.show(interaction, screen.with_block(text.warning(outdated)))
        return
    taken = ngettext(
        "I left out {count} word, because another admin has planned it already.",
        "I left out {count} words, because another admin has planned them already.",
        done.taken,
    )
    if done.plan_id:
        news = _("✅ The words are scheduled. Give them a title, and the daily card will show it.")
        news = text.lines(news, done.taken and text.warning(taken), text.small(_(_UNRANKED)))
        await _show(interaction, done.plan_id, news)
    else:
        onward = [button(_("Planned words"), "plans", 0)]
        await reply.show(interaction, Screen(taken, buttons=onward, colour=WARNING))


@action("plans", check_admin)
async def show_list(interaction: Interaction, page_number: int) -> None:
    await _show_list(interaction, page_number)


@action("plan-sample", check_admin)
async def show_sample(interaction: Interaction) -> None:
    today = await read(interaction, service.todays_date)
    rows = [f"{today + timedelta(ahead)},{row}" for ahead, row in enumerate(_SAMPLE, 1)]
    screen = Screen(
        _("Put your own dates and words in this sheet, and attach it to `/admin words`."),
        Attachment("planned-words.csv", "\r\n".join(["date,word,meaning", *rows]).encode()),
        buttons=[button(_("Planned words"), "plans", 0)],
    )
    await reply.show(interaction, screen)


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    count = await read(interaction, service.count_to_come)
    state = str(count) if count else None
    return [Setting(_("Planned words"), custom_id("plans", 0), state)]


@action("plan", check_admin)
async def show(interaction: Interaction, plan_id: int) -> None:
    await _show(interaction, plan_id)


@action("plan-words?", check_admin)
async def ask_to_look(interaction: Interaction, plan_id: int) -> None:
    if await read(interaction, service.has_seen, plan_id):
        await show_words(interaction, plan_id, 0)
        return
    question = text.lines(_("Show the planned words?"), _(_UNRANKED))
    yes, no = (
        button(_("Yes, show them"), "plan-words", plan_id, 0),
        button(_("Cancel"), "plan", plan_id),
    )
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


@action("plan-words", check_admin)
async def show_words(interaction: Interaction, plan_id: int, page_number: int) -> None:
    plan = await read(interaction, service.find, plan_id)
    page = await write(interaction, service.look_at, plan_id, page_number)
    screen = Screen(
        render.plan(plan),
        text.lines(*(render.planned_word(each, MODES[plan.mode].language) for each in page.items)),
        buttons=[*page_buttons(page, "plan-words", plan_id), button(_("Back"), "plan", plan_id)],
    )
    await reply.show(interaction, screen)


@action("plan-title?", check_admin)
async def ask_title(interaction: Interaction, plan_id: int) -> None:
    field = forms.text_field(
        "title",
        _("Title"),
        longest=service.MAX_TITLE_LENGTH,
        value=(await read(interaction, service.find, plan_id)).title,
        required=False,
        note=_("The daily card shows it on those days, such as Halloween week."),
    )
    await forms.show(interaction, forms.form(custom_id("plan-title", plan_id), _("Title"), field))


@action("plan-title", check_admin)
async def set_title(interaction: Interaction, plan_id: int) -> None:
    await write(
        interaction, service.set_title, plan_id, forms.answers(interaction).get("title") or ""
    )
    await _show(interaction, plan_id, _("Saved."))


@action("plan-clear?", check_admin)
async def ask_clear(interaction: Interaction, plan_id: int) -> None:
    screen = confirmation(
        render.plan(await read(interaction, service.find, plan_id)),
        _("Clear these words? Those days will get ordinary words. Today's word stays as it is."),
        yes=button(_("Yes, clear them"), "plan-clear", plan_id),
        no=button(_("Cancel"), "plan", plan_id),
    )
    await reply.show(interaction, screen)


@action("plan-clear", check_admin)
async def clear(interaction: Interaction, plan_id: int) -> None:
    await write(interaction, service.clear, plan_id)
    await _show_list(interaction, 0, _("Cleared. Those days will get ordinary words."))


async def _show_list(interaction: Interaction, page_number: int, news: str | None = None) -> None:
    page = await read(interaction, service.listed, page_number)
    how = _("To plan the dailies' words, attach a file with a column of dates to `/admin words`.")
    screen = Screen(
        text.lines(
            news,
            text.heading(_("Planned words")),
            None if page.items else _("No words are planned."),
            text.small(how),
        ),
        *(
            TextWithButton(render.plan(each), button(_("Open"), "plan", each.id))
            for each in page.items
        ),
        buttons=[
            *page_buttons(page, "plans"),
            button(_("Sample sheet"), "plan-sample", style=ButtonStyle.blurple),
            button(_("All lists"), "lists"),
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


async def _show(interaction: Interaction, plan_id: int, news: str | None = None) -> None:
    buttons = [
        button(_("Title"), "plan-title?", plan_id),
        button(_("Show the words"), "plan-words?", plan_id),
        button(_("Clear"), "plan-clear?", plan_id),
        button(_("Planned words"), "plans", 0),
    ]
    plan = await read(interaction, service.find, plan_id)
    await reply.show(interaction, Screen(news, render.plan(plan), buttons=buttons))


async def _read_draft(
    interaction: Interaction, draft_id: int, day_first: bool | None
) -> tuple[WordDraft, DatedSheet]:
    """Read a draft's file again. It counted toward the limit on files when it was uploaded."""
    draft = await read(interaction, lists.find_draft, draft_id)
    name, language = text.name(draft.file_name), LANGUAGES[draft.language]
    today = await read(interaction, service.todays_date)
    async with interaction.client.limiter.file_slot(interaction, counted=False):
        content = await read(interaction, lists.draft_content, draft.id)
        sheet = await uploads.parse(
            content, name, lists_tasks.read_dated_words, language, today, day_first
        )
    return draft, sheet or DatedSheet([])
