# Kinds of contest
RACE = "race"  # It has no games of its own. Its rounds have them.
ROUND = "race round"
# Jobs, whose subject is the race
NEXT_ROUND = "next round"
RECOUNT_RACE = "recount race"
# Outbox entries
POST = "race"  # of a race, or of one of its rounds
