"""This package has the moderators' screens. Each button checks the permission again."""
