"""This package has the screens of tournaments, for players and for admins."""
