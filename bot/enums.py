"""The codes that are stored and that every layer uses. Their values never change."""

from enum import StrEnum


class GameKind(StrEnum):
    """Of a game played alone. A game in a contest has its contest's kind."""

    PRACTICE = "practice"
    DAILY = "daily"
    ARCHIVE = "archive"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave up"
    TIMED_OUT = "timed out"
    STOPPED = "stopped"  # by somebody else


class ContestState(StrEnum):
    """Of a contest."""

    INVITED = "invited"
    OPEN = "open"
    CLOSED = "closed"
    DECLINED = "declined"
    EXPIRED = "expired"


class AuditAction(StrEnum):
    """What the moderators' log records."""

    VOID = "void"
    RESTORE = "restore"
    EXCLUDE = "exclude"
    READMIT = "readmit"
    ZONE = "zone"
    RECAPS_ON = "recaps on"
    RECAPS_OFF = "recaps off"
    CHEATS_ON = "cheats on"
    CHEATS_OFF = "cheats off"
    SEASON = "season"
    CLOSED = "closed"
    LANGUAGE = "language"
    LIST_SAVED = "list kept"
    LIST_REMOVED = "list removed"
    IMPORTED = "imported"
    IMPORT_UNDONE = "import undone"
    CARRIED = "carried"
    HOME = "home"
    QUIET_ON = "quiet on"
    QUIET_OFF = "quiet off"
    CHAMPION_ON = "champion on"
    CHAMPION_OFF = "champion off"
    OWN_WORDS = "own words"
    OUR_WORDS = "our words"


class OutboxKind(StrEnum):
    """The kinds of errand that are owed to Discord."""

    CONTEST = "contest"
    RECAP = "recap"
    CARD = "card"
    SEASON = "season"
    WELCOME = "welcome"
    ROLE = "role"
    REMINDER = "reminder"
    REMINDER_TEST = "reminder test"
