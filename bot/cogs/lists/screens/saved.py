from bot.cogs.admin.screens.settings import Setting, settings_button
from bot.cogs.admin.screens.status import Trouble
from bot.cogs.admin.service import settings
from bot.cogs.admin.service.settings import Overview
from bot.cogs.lists import render, service
from bot.cogs.lists.service import NamedList
from bot.core.kit import Interaction, caller_of, read, read_in_steps, reply, write
from bot.core.kit.actions import action, button, custom_id, page_buttons
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Attachment, Button, Screen, TextWithButton, confirmation
from bot.core.render import text
from bot.core.service.games import vocabulary
from bot.core.service.paging import slice_page
from bot.engine import MODES
from bot.errors import Refusal
from bot.messages import _, ngettext

_LISTS_A_PAGE = 3


@action("admin-words", check_admin)
async def reset(interaction: Interaction, confirmed: bool = False) -> None:
    """Go back to our answers, after asking."""
    if confirmed:
        drawn = await write(interaction, service.replace_answers, None)
        await show_changed_answers(interaction, drawn=drawn)
        return
    current, _previous = await read(interaction, service.answers)
    question = text.lines(
        render.answers_in_use(current),
        _("Go back to Cinco's secret words?"),
        _("You can undo this later."),
    )
    yes = button(_("Yes, go back"), "admin-words", True)
    await reply.show(interaction, confirmation(question, yes=yes, no=button(_("Cancel"), "lists")))


@action("words-undo?", check_admin)
async def ask_undo(interaction: Interaction) -> None:
    current, previous = await read(interaction, service.answers)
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
    drawn = await write(interaction, service.undo_replacement, tag)
    await show_changed_answers(interaction, drawn=drawn)


@action("lists", check_admin)
async def show(interaction: Interaction, page_number: int = 0) -> None:
    await show_all(interaction, page_number=page_number)


@action("list", check_admin)
async def show_one(interaction: Interaction, list_id: int) -> None:
    await show_list(interaction, await read(interaction, vocabulary.find_list, list_id))


@action("list-download", check_admin)
async def download(interaction: Interaction, list_id: int | None) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    async with bot.limiter.file_slot(interaction):
        words, meanings = await read(interaction, service.contents, list_id)
        content = await bot.worker.run(caller.id, render.as_csv, words, meanings)
        size = ngettext("{count} word", "{count} words", len(words))
        file = Attachment("cinco-words.csv", content)
        await reply.send(interaction, Screen(size, file, buttons=[_all_lists_button()]))


@action("list-remove?", check_admin)
async def ask_remove(interaction: Interaction, list_id: int) -> None:
    chosen = await read(interaction, vocabulary.find_list, list_id)
    question = _(
        "Remove **{name}**? Download it and its results first, if you want them.",
        name=text.escape(chosen.name),
    )
    yes = button(_("Yes, remove it"), "list-remove", list_id)
    no = button(_("Cancel"), "list", list_id)
    await reply.show(interaction, confirmation(question, *_keepsakes(list_id), yes=yes, no=no))


@action("list-remove", check_admin)
async def remove(interaction: Interaction, list_id: int) -> None:
    removed = await write(interaction, service.remove, list_id)
    await show_all(interaction, _("I removed **{name}**.", name=text.escape(removed.name)))


async def show_all(interaction: Interaction, news: str | None = None, page_number: int = 0) -> None:
    current, previous = await read(interaction, service.answers)
    language = (await read(interaction, settings.overview)).place.language
    page = slice_page(await read(interaction, vocabulary.lists_of), page_number, _LISTS_A_PAGE)
    how = _(
        "To add words, attach a `file` to `/admin words`. A sheet with dates plans the words of "
        "chosen days."
    )
    in_use = render.setting(current, language)
    screen = Screen(
        text.lines(news, how),
        TextWithButton(in_use, button(_("Download"), "list-download", None))
        if current.own_count
        else in_use,
        *(TextWithButton(_line(each), button(_("Open"), "list", each.id)) for each in page.items),
        page_buttons(page, "lists"),
        buttons=[
            button(_("Use Cinco's"), "admin-words") if current.own_count else None,
            button(_("Use the earlier secret words"), "words-undo?")
            if previous and previous.own_count
            else None,
            button(_("Planned words"), "plans", 0),
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


async def show_list(interaction: Interaction, chosen: NamedList, news: str | None = None) -> None:
    games = await read_in_steps(interaction, service.playable_games, chosen.id)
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
        *_keepsakes(chosen.id),
        button(_("Remove"), "list-remove?", chosen.id),
        _all_lists_button(),
    ]
    screen = Screen(text.lines(news, _line(chosen), text.small(note)), buttons=buttons)
    await reply.show(interaction, screen)


async def show_changed_answers(interaction: Interaction, *, drawn: bool) -> None:
    current, previous = await read(interaction, service.answers)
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


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    current, _previous = await read(interaction, service.answers)
    count = len(await read(interaction, vocabulary.lists_of))
    state = text.join_dots(
        current.own_count
        and ngettext("{count} secret word", "{count} secret words", current.own_count),
        count and ngettext("{count} list", "{count} lists", count),
    )
    return [Setting(_("Your own words"), custom_id("lists"), state or None)]


async def troubles(interaction: Interaction) -> list[Trouble]:
    current, _previous = await read(interaction, service.answers)
    warning = render.unused(current, (await read(interaction, settings.overview)).place.language)
    return [Trouble(warning, button=button(_("Open"), "lists"))] if warning else []


def _keepsakes(list_id: int) -> list[Button]:
    return [
        button(_("Download"), "list-download", list_id),
        button(_("Results"), "list-results", list_id, 0),
    ]


def _line(chosen: NamedList) -> str:
    return text.join_dots(
        f"**{text.escape(chosen.name)}**", ngettext("{count} word", "{count} words", chosen.size)
    )


def _all_lists_button() -> Button:
    return button(_("All lists"), "lists")
