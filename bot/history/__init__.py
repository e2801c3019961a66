"""Reading the Times's Wordle results out of chat and spreadsheets. No chat text is kept."""
