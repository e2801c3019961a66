"""This package keeps New York Times Wordle results, which rank as a game of their own."""
