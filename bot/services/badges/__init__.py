"""This package has the badges, and awards them for finished games."""
