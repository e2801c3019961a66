AWARD_PAST_BADGES = "award past badges"
RECOUNT_BADGES = "recount badges"  # its subject is the player
