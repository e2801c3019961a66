"""This package is Cinco, a Discord bot for word games. Every module in it is internal."""
