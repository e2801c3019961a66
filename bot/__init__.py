"""Cinco, a Discord bot for word games. Every module here is internal."""
