"""This package stores the words that servers upload."""
