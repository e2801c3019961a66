"""This module declares the message command that records a Wordle result."""

import discord
from discord import app_commands

from bot.cogs import options
from bot.ui.history import results
from bot.ui.kit import Interaction


@app_commands.context_menu(name="Record Wordle result")
@options.in_servers
@options.server_install  # elsewhere, no moderator could void a result
async def record(interaction: Interaction, message: discord.Message) -> None:
    await results.record(interaction, message)
