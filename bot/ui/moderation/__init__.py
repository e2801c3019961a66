"""Moderators' screens. Each button checks the permission again."""
