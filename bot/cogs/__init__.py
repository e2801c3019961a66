"""This package declares the slash commands. Each reads its options and opens a screen."""
