"""This package loads the built-in word lists and reads the word files that people upload."""
