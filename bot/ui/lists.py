"""Uploading, listing, downloading and removing a server's own words."""

import discord
from discord import ButtonStyle

from bot.engine import GAMES, LANGUAGES, LENGTHS, MODES
from bot.messages import _, ngettext
from bot.render import lists as render
from bot.render import text
from bot.services import admin, lists
from bot.services.lists import NamedList, Upload
from bot.ui.kit import Interaction, caller_of, reply, uploads
from bot.ui.kit.actions import action
from bot.ui.kit.permissions import check_admin
from bot.ui.kit.screen import WARNING, Attachment, Beside, Button, Screen
from bot.ui.moderation import records
from bot.ui.play import starting
from bot.words import reader


async def upload(
    interaction: Interaction, file: discord.Attachment, name: str | None, code: str | None
) -> None:
    bot, caller, file_name = interaction.client, caller_of(interaction), text.name(file.filename)
    reader.check_size(file.size, file_name)
    async with bot.gate.costly(interaction):
        language = LANGUAGES[code or (await bot.db.read(admin.overview, caller)).place.language]
        content, mode = await uploads.read(file, file_name), MODES["wordle"].variant(language)
        lengths = LENGTHS if name else ()
        found = await bot.worker.run(
            caller.id, reader.read_words, content, file_name, mode, lengths
        )
    report = render.upload_report(found, language, named=bool(name))
    if code:  # they stand in only for games in that language
        report.insert(0, _("**Words** in {language}", language=language.name))
    words = Upload(found.words, found.meanings, language.code)
    if name:
        kept = await bot.db.write(lists.keep, caller, name, words)
        note = _("Anyone can play it with the `list` option of `/wordle start` or `/cinco start`.")
        screen = Screen(
            text.heading(text.plain(kept.name)),
            *report,
            text.small(note),
            buttons=[*_play_buttons(kept), show.button(_("All lists"))],
        )
    else:
        drawn = await bot.db.write(lists.replace_answers, caller, words)
        note = (
            _("Games under way keep their words, and so does any daily that has been begun today.")
            if drawn
            else _("Today's dailies use them already. Games under way keep their words.")
        )
        screen = Screen(*report, text.small(note), buttons=[show.button(_("All lists"))])
    await reply.send(interaction, screen)


@action("lists")
async def show(interaction: Interaction) -> None:
    check_admin(interaction)
    db, caller = interaction.client.db, caller_of(interaction)
    own = (await db.read(admin.overview, caller)).own_words
    screen = Screen(
        _(
            "Attach a `file` to `/admin words` to use your own words. With a `name` it becomes a "
            "list to practise; without, its five-letter words replace the server's answers."
        ),
        Beside(
            ngettext(
                "**Answers** your own {count} word", "**Answers** your own {count} words", own
            ),
            download.button(_("Download"), None),
        )
        if own
        else None,
        *(
            Beside(_line(each), show_one.button(_("Open"), each.id))
            for each in await db.read(lists.named, caller)
        ),
        buttons=[reset.button(_("Use Cinco's"))] if own else [],
    )
    await reply.show(interaction, screen)


@action("list")
async def show_one(interaction: Interaction, list_id: int) -> None:
    check_admin(interaction)
    chosen = await interaction.client.db.read(lists.find, caller_of(interaction), list_id)
    buttons = [
        *_play_buttons(chosen),
        download.button(_("Download"), list_id),
        records.export_list.button(_("Results"), list_id),
        ask_remove.button(_("Remove"), list_id),
        show.button(_("All lists")),
    ]
    await reply.show(interaction, Screen(_line(chosen), buttons=buttons))


@action("list-download")
async def download(interaction: Interaction, list_id: int | None) -> None:
    check_admin(interaction)
    bot, caller = interaction.client, caller_of(interaction)
    async with bot.gate.costly(interaction):
        words, meanings = await bot.db.read(lists.contents, caller, list_id)
        content = await bot.worker.run(caller.id, render.as_csv, words, meanings)
        size = ngettext("{count} word", "{count} words", len(words))
        await reply.send(interaction, Screen(size, Attachment("cinco-words.csv", content)))


@action("list-remove?")
async def ask_remove(interaction: Interaction, list_id: int) -> None:
    check_admin(interaction)
    chosen = await interaction.client.db.read(lists.find, caller_of(interaction), list_id)
    question = _(
        "Remove **{name}**? Download it and its results first, if you want them.",
        name=text.plain(chosen.name),
    )
    buttons = [
        remove.button(_("Yes, remove it"), list_id, style=ButtonStyle.red),
        show_one.button(_("Cancel"), list_id),
    ]
    await reply.show(interaction, Screen(question, buttons=buttons, colour=WARNING))


@action("list-remove")
async def remove(interaction: Interaction, list_id: int) -> None:
    check_admin(interaction)
    await interaction.client.db.write(lists.remove, caller_of(interaction), list_id)
    await show.run(interaction)


@action("admin-words")
async def reset(interaction: Interaction) -> None:
    check_admin(interaction)
    await interaction.client.db.write(lists.replace_answers, caller_of(interaction), None)
    screen = Screen(_("New games use Cinco's words."), buttons=[show.button(_("All lists"))])
    await reply.show(interaction, screen)


def _line(chosen: NamedList) -> str:
    return text.dotted(
        f"**{text.plain(chosen.name)}**", ngettext("{count} word", "{count} words", chosen.size)
    )


def _play_buttons(chosen: NamedList) -> list[Button]:
    return [
        starting.play_list.button(_("Play {game}", game=MODES[base].name), base, chosen.id)
        for base in GAMES
    ]
