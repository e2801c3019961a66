"""This package measures the real bot process from outside. See docs/performance.md."""
