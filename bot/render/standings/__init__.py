"""This package renders leaderboards and players' stats."""
