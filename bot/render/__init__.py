"""This package turns values into text and pictures. It doesn't import discord.py."""
