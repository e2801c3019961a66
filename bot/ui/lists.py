"""This module lets admins upload, list, download and remove their server's own words."""

import discord

from bot.engine import GAMES, LANGUAGES, LENGTHS, MODES
from bot.messages import _, ngettext
from bot.render import lists as render
from bot.render import text
from bot.services import admin, lists
from bot.services.lists import NamedList, Upload
from bot.ui.kit import Interaction, caller_of, read, reply, uploads, write
from bot.ui.kit.actions import action, button
from bot.ui.kit.permissions import check_admin
from bot.ui.kit.screen import Attachment, Button, Screen, TextWithButton, confirmation
from bot.words import reader


async def upload(
    interaction: Interaction, file: discord.Attachment, name: str | None, code: str | None
) -> None:
    bot, file_name = interaction.client, text.name(file.filename)
    reader.check_size(file.size, file_name)
    async with bot.limiter.file_slot(interaction):
        language = LANGUAGES[code or (await read(interaction, admin.overview)).place.language]
        mode, lengths = MODES["wordle"].variant(language), LENGTHS if name else ()
        found = await uploads.parse(interaction, file, file_name, reader.read_words, mode, lengths)
    report = render.upload_report(found, language, named=bool(name))
    if code:  # A server's own answers apply only to games in their language.
        report.insert(0, _("**Words** in {language}", language=language.name))
    words = Upload(found.words, found.meanings, language.code)
    if name:
        kept = await write(interaction, lists.save, name, words)
        note = _("Anyone can play it with the `list` option of `/wordle start` or `/cinco start`.")
        screen = Screen(
            text.heading(text.escape(kept.name)),
            *report,
            text.small(note),
            buttons=[*_play_buttons(kept), button(_("All lists"), "lists")],
        )
    else:
        drawn = await write(interaction, lists.replace_answers, words)
        note = (
            _("Games under way keep their words, and so does any daily that has been begun today.")
            if drawn
            else _("Today's dailies use them already. Games under way keep their words.")
        )
        screen = Screen(*report, text.small(note), buttons=[button(_("All lists"), "lists")])
    await reply.send(interaction, screen)


@action("lists", check_admin)
async def show(interaction: Interaction) -> None:
    own = (await read(interaction, admin.overview)).own_words
    screen = Screen(
        _(
            "Attach a `file` to `/admin words` to use your own words. With a `name` it becomes a "
            "list to practise; without, its five-letter words replace the server's answers."
        ),
        TextWithButton(
            ngettext(
                "**Answers** your own {count} word", "**Answers** your own {count} words", own
            ),
            button(_("Download"), "list-download", None),
        )
        if own
        else None,
        *(
            TextWithButton(_line(each), button(_("Open"), "list", each.id))
            for each in await read(interaction, lists.named)
        ),
        buttons=[button(_("Use Cinco's"), "admin-words")] if own else [],
    )
    await reply.show(interaction, screen)


@action("list", check_admin)
async def show_one(interaction: Interaction, list_id: int) -> None:
    chosen = await read(interaction, lists.find, list_id)
    buttons = [
        *_play_buttons(chosen),
        button(_("Download"), "list-download", list_id),
        button(_("Results"), "mod-list", list_id),
        button(_("Remove"), "list-remove?", list_id),
        button(_("All lists"), "lists"),
    ]
    await reply.show(interaction, Screen(_line(chosen), buttons=buttons))


@action("list-download", check_admin)
async def download(interaction: Interaction, list_id: int | None) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    async with bot.limiter.file_slot(interaction):
        words, meanings = await read(interaction, lists.contents, list_id)
        content = await bot.worker.run(caller.id, render.as_csv, words, meanings)
        size = ngettext("{count} word", "{count} words", len(words))
        await reply.send(interaction, Screen(size, Attachment("cinco-words.csv", content)))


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
    await write(interaction, lists.remove, list_id)
    await show(interaction)


@action("admin-words", check_admin)
async def reset(interaction: Interaction) -> None:
    await write(interaction, lists.replace_answers, None)
    screen = Screen(_("New games use Cinco's words."), buttons=[button(_("All lists"), "lists")])
    await reply.show(interaction, screen)


def _line(chosen: NamedList) -> str:
    return text.join_dots(
        f"**{text.escape(chosen.name)}**", ngettext("{count} word", "{count} words", chosen.size)
    )


def _play_buttons(chosen: NamedList) -> list[Button]:
    return [
        button(_("Play {game}", game=MODES[base].name), "play-list", base, chosen.id)
        for base in GAMES
    ]
