"""Cinco, a Discord bot for word games. Every module in it is internal."""

__version__ = "1.3.0"
