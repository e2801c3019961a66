"""Measurements of the real bot process, taken from outside. See README.md here."""
