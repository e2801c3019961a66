"""The core's codes. A value that is stored never changes."""

from enum import Enum, IntEnum, StrEnum, auto

# Jobs
CLOSE_CONTEST = "close contest"  # its subject is the contest
ERASE_SERVER = "erase server"
SYNC_SERVERS = "sync servers"
HEARTBEAT = "heartbeat"
LEAVE_BLOCKED = "leave blocked"
FORGET_ATTEMPTS = "forget attempts"
UPLOAD_TILES = "upload tiles"
BACK_UP = "back up"
RETRY_EDITS = "retry edits"

# Outbox entries
CONTEST = "contest"
NOTICE = "notice"  # tells those who were waiting for a contest

# Log entries
CLOSED = "closed"
HIGHEST_ID = 2**63 - 1  # higher than any id, so a newest-first scan starts here


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave up"
    TIMED_OUT = "timed out"
    STOPPED = "stopped"  # by somebody else
    INTERRUPTED = "interrupted"  # its time ran out while the bot was offline
    UNPLAYED = "unplayed"  # its time ran out before the first guess, and that is no loss


class ContestState(StrEnum):
    INVITED = "invited"
    OPEN = "open"
    CLOSED = "closed"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"


class Forgiveness(StrEnum):
    """Why a day is forgiven."""

    OUTAGE = "outage"
    RESTORE = "lost"  # a restored backup lacks some of its games
    MODERATOR = "moderator"
    TIME_OFF = "time off"  # which the player declared beforehand
    KNOWN_WORD = "known word"  # the player has seen the word that is planned for it


class RankStatus(StrEnum):
    """Whether a game counts for the leaderboards, or why it doesn't."""

    RANKED = "ranked"
    FORFEITED = "forfeited"  # a hint or the cheat code has made it count as a loss
    HELPED = "helped"  # the same in the first release, where it then didn't count at all
    VOIDED = "voided"
    CASUAL = "casual"  # by the player's choice, or the kind of game
    SEEDED = "seeded"
    WORD_LIST = "word list"
    SMALL_LIST = "small list"  # the server's own answers are too few
    KNOWN_WORD = "known word"  # its player may have seen the word, in a plan or before a restore
    PAST_DAILY = "past daily"
    CONTEST = "contest"
    INTERRUPTED = "interrupted"  # or unplayed


class GameChange(Enum):
    STARTED = auto()  # announced only by the kinds of game that need it
    MOVED = auto()  # announced only for games in a contest
    FINISHED = auto()
    VOID_CHANGED = auto()  # a moderator has voided or restored it
    EXCLUSION_CHANGED = auto()  # its player has been excluded or readmitted
    ERASED = auto()  # its player's data is about to be deleted


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


class Priority(IntEnum):
    """The outbox sends entries with a lower number first."""

    LIVE = 0  # people are waiting for it
    PROMPT = 1  # people will look at it soon
    NEWS = 2
    CORRECTION = 3  # to an old message
    REFUSED = 4  # an edit that waits until Discord may allow it, and is then a correction
