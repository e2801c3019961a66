"""Running the bot, and looking after it."""
