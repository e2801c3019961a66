"""The simplest discord.py bot, with which Cinco's costs are compared.

It answers /guess with fixed text, on asyncio's own event loop.
"""

import os

import discord
from discord import app_commands

client = discord.Client(intents=discord.Intents(guilds=True))
tree = app_commands.CommandTree(client)


@tree.command()
async def guess(interaction: discord.Interaction, word: str) -> None:
    await interaction.response.send_message("Not quite.", ephemeral=True)


@client.event
async def on_ready() -> None:
    print("Connected", flush=True)


if __name__ == "__main__":
    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        raise SystemExit("This runs only against the stand-in: python -m benchmarks cpu")
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
