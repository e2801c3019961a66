"""This package renders the screens and files that moderators see."""
