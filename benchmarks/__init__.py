"""Measurements of the real bot process, taken from outside. See docs/performance.md."""
