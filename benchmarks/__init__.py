"""Measurements of the real process, from outside. See docs/performance.md."""
