"""This module declares /mydata and its subcommands."""

from discord import app_commands
from discord.ext import commands

from bot.messages import N_
from bot.ui import privacy
from bot.ui.kit import Interaction


class Privacy(commands.GroupCog, name="mydata", description=N_("What Cinco keeps about you")):
    @app_commands.command(description=N_("Download everything Cinco keeps about you, as JSON"))
    async def export(self, interaction: Interaction) -> None:
        await privacy.send_export(interaction)

    @app_commands.command(description=N_("Delete your games, stats and settings from every server"))
    async def delete(self, interaction: Interaction) -> None:
        await privacy.ask_delete(interaction)
