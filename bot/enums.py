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
    OLD_CARD = "old card"  # one that was left behind, and is replaced by a notice
    SEASON = "season"
    WELCOME = "welcome"
    ROLE = "role"
    REMINDER = "reminder"
    REMINDER_TEST = "reminder test"


class JobKind(StrEnum):
    """A job's kind says which handler runs it. The comments name its subject, if it has one."""

    CLOSE_CONTEST = "close contest"  # the contest
    END_DAILY = "end daily"  # the game
    START_DAY = "start day"
    SEND_REMINDER = "send reminder"  # the reminder
    REPLAY_RATINGS = "replay ratings"
    RECOUNT_STREAKS = "recount streaks"  # the first daily that changed
    APPLY_EXCLUSION = "apply exclusion"  # the player
    APPLY_IMPORT = "apply import"  # the import
    CARRY_STREAKS = "carry streaks"  # the import
    ANALYSE_GAMES = "analyse games"  # one game, or 0 for all that are waiting
    DROP_WORD_LISTS = "drop word lists"
    ERASE_PLAYER = "erase player"  # the player
    ERASE_SERVER = "erase server"
    HEARTBEAT = "heartbeat"
    SYNC_SERVERS = "sync servers"
    FORGET_ATTEMPTS = "forget attempts"
    UPLOAD_TILES = "upload tiles"
    BACK_UP = "back up"


class RankStatus(StrEnum):
    """A game's rank status says whether it counts for the leaderboards, or why it doesn't."""

    RANKED = "ranked"
    FORFEITED = "forfeited"  # a hint or the cheat code has made it count as a loss
    HELPED = "helped"  # the same in the first release, where it then didn't count at all
    VOIDED = "voided"
    SEEDED = "seeded"
    WORD_LIST = "word list"
    PAST_DAILY = "past daily"
    CONTEST = "contest"


class ImportState(StrEnum):
    DRAFT = "draft"
    DONE = "done"
    UNDONE = "undone"
