from enum import StrEnum

# Jobs. All but the last have an import as their subject.
APPLY_IMPORT = "apply import"
READ_HISTORY = "read history"
CARRY_STREAKS = "carry streaks"
CATCH_UP_RESULTS = "catch up results"

# Outbox entries
REACT_RECORDED = "react recorded"

# Log entries
IMPORTED = "imported"
IMPORT_UNDONE = "import undone"
CARRIED = "carried"
CORRECTED = "corrected"
RECORDING_ON = "recording on"
RECORDING_OFF = "recording off"
CATCH_UP_FAILED = "catch up failed"


class ImportState(StrEnum):
    READING = "reading"  # a channel's history, before it is a draft
    FAILED = "failed"  # to read that history
    DRAFT = "draft"
    DONE = "done"
    UNDONE = "undone"
