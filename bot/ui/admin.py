"""Admins' screens."""

import discord
from discord import ButtonStyle

from bot.engine import LANGUAGES, MODES
from bot.errors import Refusal
from bot.messages import _
from bot.render import admin as render
from bot.render import text
from bot.services import admin
from bot.services.admin import Overview
from bot.ui import setup
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.permissions import check_admin
from bot.ui.kit.screen import WARNING, Screen
from bot.words import reader


async def show(interaction: Interaction, news: str, overview: Overview) -> None:
    await reply.show(interaction, setup.settings_screen(news, overview))


async def ask_season(interaction: Interaction) -> None:
    old = (await interaction.client.db.read(admin.overview, caller_of(interaction))).place.season
    question = _(
        "Start season {new}? Its boards begin empty, streaks and ratings carry on, "
        "and `/leaderboard` with `season:{old}` keeps the old boards.",
        old=old,
        new=old + 1,
    )
    confirm = start_season.button(
        _("Start season {new}", new=old + 1), old + 1, style=ButtonStyle.red
    )
    await reply.send(
        interaction,
        Screen(question, buttons=[confirm, keep_season.button(_("Cancel"))], colour=WARNING),
    )


@action("admin-season")
async def start_season(interaction: Interaction, season: int) -> None:
    check_admin(interaction)
    overview = await interaction.client.db.write(admin.start_season, caller_of(interaction), season)
    await show(interaction, _("Season {season} has begun.", season=season), overview)


@action("admin-season-no")
async def keep_season(interaction: Interaction) -> None:
    await reply.show(interaction, Screen(_("Nothing has changed. The season goes on.")))


async def ask_words(interaction: Interaction) -> None:
    advice = _("Attach a `file` of five-letter words to use your own answers.")
    await reply.send(interaction, Screen(advice, buttons=[reset_words.button(_("Use Cinco's"))]))


async def upload_words(interaction: Interaction, file: discord.Attachment) -> None:
    bot, caller, name = interaction.client, caller_of(interaction), text.name(file.filename)
    reader.check_size(file.size, name)
    async with bot.gate.costly(interaction):
        try:
            content = await file.read()
        except discord.HTTPException as error:
            raise Refusal(
                "I couldn't download {name}. Try attaching it again.", name=name
            ) from error
        language = LANGUAGES[(await bot.db.read(admin.overview, caller)).place.language]
        mode = MODES["wordle"].variant(language)
        found = await bot.worker.run(caller.id, reader.read_words, content, name, mode)
        overview = await bot.db.write(admin.set_words, caller, found.words)
        await show(interaction, render.upload_report(found), overview)


@action("admin-words")
async def reset_words(interaction: Interaction) -> None:
    check_admin(interaction)
    overview = await interaction.client.db.write(admin.set_words, caller_of(interaction), None)
    await show(interaction, _("New games use Cinco's words."), overview)
