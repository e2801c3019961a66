"""/help, /settings and /mydata."""

import gzip

import orjson
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.render import help as pages
from bot.render import text
from bot.render.themes import DEFAULT_THEME, THEMES, theme_of
from bot.services import play, privacy
from bot.storage import players
from bot.ui import Interaction, caller_of, reply
from bot.ui.actions import action
from bot.ui.screen import WARNING, Attachment, Screen

_THEMES = [Choice(name=f"{key}: {theme.summary}", value=key) for key, theme in THEMES.items()]


class Personal(commands.Cog):
    mydata = app_commands.Group(name="mydata", description="What Cinco keeps about you")

    @app_commands.command(description="Learn the games and the commands")
    async def help(self, interaction: Interaction) -> None:
        await show_rules.run(interaction)

    @app_commands.command(description="Choose how your boards look")
    @app_commands.describe(theme="It follows you to every server")
    @app_commands.choices(theme=_THEMES)
    async def settings(self, interaction: Interaction, theme: str | None = None) -> None:
        await choose_theme.run(interaction, theme)

    @mydata.command(description="Download everything Cinco keeps about you, as JSON")
    async def export(self, interaction: Interaction) -> None:
        data = await interaction.client.db.read(privacy.export, caller_of(interaction))
        file = Attachment("cinco-data.json", orjson.dumps(data, option=orjson.OPT_INDENT_2))
        if len(file.content) > interaction.filesize_limit:
            file = Attachment(f"{file.name}.gz", gzip.compress(file.content))
        await reply.send(interaction, Screen("Here is everything I keep about you.", file))

    @mydata.command(description="Delete your games, stats and settings from every server")
    async def delete(self, interaction: Interaction) -> None:
        warning = text.lines(
            "Delete your games, streaks, ratings and settings in **every** server? "
            "This can't be undone.",
            "-# Duels and co-ops stay for the other players, without your name. Moderators' "
            "records stay too, and today's dailies can't be played again.",
        )
        confirm = delete_data.button("Delete my data", style=ButtonStyle.red)
        buttons = [confirm, keep_data.button("Keep it")]
        await reply.send(interaction, Screen(warning, buttons=buttons, colour=WARNING))


@action("rules")
async def show_rules(interaction: Interaction) -> None:
    theme = theme_of(await interaction.client.db.read(players.theme, interaction.user.id))
    screen = Screen(*pages.rules(theme), buttons=[show_commands.button("Commands")])
    await reply.show(interaction, screen)


@action("commands")
async def show_commands(interaction: Interaction) -> None:
    screen = Screen(*pages.commands(), buttons=[show_rules.button("How to play")])
    await reply.show(interaction, screen)


@action("theme")
async def choose_theme(interaction: Interaction, theme: str | None) -> None:
    stored = await interaction.client.db.write(play.set_theme, caller_of(interaction), theme)
    chosen = stored or DEFAULT_THEME
    buttons = [choose_theme.button(key.capitalize(), key) for key in THEMES if key != chosen]
    status = f"Your theme is **{chosen}**: {THEMES[chosen].summary}."
    await reply.show(interaction, Screen(status, buttons=buttons))


@action("delete")
async def delete_data(interaction: Interaction) -> None:
    await interaction.client.db.write(privacy.delete, caller_of(interaction))
    await reply.show(interaction, Screen("Your data has been deleted."))
    await interaction.client.publisher.sweep()


@action("keep")
async def keep_data(interaction: Interaction) -> None:
    await reply.show(interaction, Screen("Nothing was deleted."))
