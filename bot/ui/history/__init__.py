"""Bringing in the Times's Wordle results, and moderating them."""
