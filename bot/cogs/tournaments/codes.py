from enum import StrEnum

# Jobs, whose subject is the tournament
END_TOURNAMENT = "end tournament"
RECOUNT_TOURNAMENT = "recount tournament"
REDRAW_TOURNAMENT = "redraw tournament"

# Outbox entries
FINAL = "tournament"

# Log entries
TOURNAMENT_CREATED = "tournament created"
TOURNAMENT_RENAMED = "tournament renamed"
TOURNAMENT_CANCELLED = "tournament cancelled"
TOURNAMENT_TEAMS = "tournament teams"
REPEAT_ON = "repeat on"
REPEAT_OFF = "repeat off"


class TournamentState(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
