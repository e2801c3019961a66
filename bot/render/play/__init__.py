"""This package renders the screens on which games are chosen, explained and played."""
