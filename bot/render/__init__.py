"""Values into text and pictures. Nothing here knows discord.py."""
