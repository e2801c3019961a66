STREAK = "streak"  # a ladder
# Jobs, with their subjects
RECOUNT_STREAKS = "recount streaks"  # a daily of the player's
RECOUNT_EVERYONE = "recount everyone"  # the first day that changed
FORGIVE_OUTAGE = "forgive outage"  # the outage
# Log entries
FORGIVE = "forgive"
UNFORGIVE = "unforgive"
OUTAGE = "outage"  # the bot forgave a day by itself
LOST = "lost"  # the same, since a restored backup lacks some of it
FORGIVE_DAYS = "forgive days"
UNFORGIVE_DAYS = "unforgive days"
