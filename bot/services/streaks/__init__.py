"""This package works out players' streaks and freezes from their dailies."""
