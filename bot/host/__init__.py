"""This package has the terminal commands that run the bot and look after it."""
