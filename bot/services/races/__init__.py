"""This package runs races: several timed rounds in which everyone has the same word."""
