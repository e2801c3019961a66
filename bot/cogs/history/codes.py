from enum import StrEnum

# Jobs. The first three have an import as their subject.
APPLY_IMPORT = "apply import"
READ_HISTORY = "read history"
CARRY_STREAKS = "carry streaks"
CATCH_UP_RESULTS = "catch up results"

PLACE_DAY = "place day"  # Its subject is the day's puzzle number.

ALL_ROUND = "all-round"  # the leaderboard of all the games together

# Outbox entries
REACT_RECORDED = "react recorded"
REACT_PASSED_OVER = "react passed over"
UNDO_RECORDED = "undo recorded"
UNDO_PASSED_OVER = "undo passed over"

# Log entries
IMPORTED = "imported"
IMPORT_UNDONE = "import undone"
CARRIED = "carried"
CORRECTED = "corrected"
RECORDING_ON = "recording on"
RECORDING_OFF = "recording off"
CATCH_UP_FAILED = "catch up failed"
GAME_ON = "game on"
GAME_OFF = "game off"


class ImportState(StrEnum):
    READING = "reading"  # a channel's history, before it is a draft
    FAILED = "failed"  # to read that history
    DRAFT = "draft"
    DONE = "done"
    UNDONE = "undone"
