"""Points and streaks, and the leaderboards and stats that show them."""
