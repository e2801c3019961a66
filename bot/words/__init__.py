"""The built-in word lists, and the reader of the word files that people upload."""
