"""This package has points and streaks, and the leaderboards and stats that show them."""
