"""This package shows moderators whom to look at, and lets them void games and exclude players."""
