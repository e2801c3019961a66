"""This package has points, and the leaderboards and stats that compare players."""
