# Jobs, with their subjects
APPLY_EXCLUSION = "apply exclusion"  # the player
ANALYSE_GAMES = "analyse games"  # one game, or 0 for all that are waiting
# Log entries
VOID = "void"
RESTORE = "restore"
EXCLUDE = "exclude"
READMIT = "readmit"
