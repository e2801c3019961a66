# Ladders
DAILY = "daily"
PRACTICE = "practice"
# Log entries
SEASON = "season"
