from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.menus.screens import home, instructions, settings
from bot.core.kit import Bot, Interaction
from bot.core.render.themes import THEMES
from bot.core.screens import options
from bot.messages import N_

_THEMES = [Choice(name=f"{key}: {theme.summary}", value=key) for key, theme in THEMES.items()]


class Menus(commands.Cog):
    @app_commands.command(description=N_("Start here: today's puzzles, practice and your games"))
    async def play(self, interaction: Interaction) -> None:
        await home.show_by_command(interaction)

    @app_commands.command(description=N_("Learn the games and the commands"))
    async def help(self, interaction: Interaction) -> None:
        await instructions.show_help(interaction)

    @app_commands.command(
        description=N_("Choose your languages and how your boards look, in every server")
    )
    @app_commands.describe(
        theme=N_("How letters are drawn"),
        deduce=N_("In Cinco, mark letters for me when they're certain"),
    )
    @app_commands.choices(theme=_THEMES)
    @options.with_language
    async def settings(
        self,
        interaction: Interaction,
        theme: str | None = None,
        deduce: bool | None = None,
        language: str | None = None,
    ) -> None:
        await settings.change(interaction, theme=theme, deduce=deduce, language=language)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Menus())
