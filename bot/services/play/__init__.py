"""This package plays a game of any kind, from opening it to its end."""
