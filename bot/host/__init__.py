"""The terminal commands that run the bot and look after it."""
