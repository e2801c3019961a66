"""This module has the codes that every layer uses. A value that is stored never changes."""

from enum import Enum, IntEnum, StrEnum, auto


class GameKind(StrEnum):
    """These are the kinds of game played alone. A contest's game has the contest's kind."""

    PRACTICE = "practice"
    DAILY = "daily"
    ARCHIVE = "archive"


class Outcome(StrEnum):
    """An outcome says how a game ended."""

    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave up"
    TIMED_OUT = "timed out"
    STOPPED = "stopped"  # by somebody else
    INTERRUPTED = "interrupted"  # its time ran out while the bot was offline


class ContestKind(StrEnum):
    """These are the kinds of game played with other people."""

    CHALLENGE = "challenge"
    DUEL = "duel"
    COOP = "coop"
    NONSTOP = "nonstop"  # one word in a nonstop channel
    RACE = "race"  # it has no games of its own; its rounds have them
    ROUND = "race round"


class ContestState(StrEnum):
    """A contest's state says whether it is waiting, being played or over."""

    INVITED = "invited"
    OPEN = "open"
    CLOSED = "closed"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"


class AuditAction(StrEnum):
    """An audit action is something that a moderator or an admin did."""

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
    LIST_REPLACED = "list replaced"
    LIST_REMOVED = "list removed"
    IMPORTED = "imported"
    IMPORT_UNDONE = "import undone"
    CARRIED = "carried"
    CORRECTED = "corrected"
    HOME = "home"
    QUIET_ON = "quiet on"
    QUIET_OFF = "quiet off"
    CHAMPION_ON = "champion on"
    CHAMPION_OFF = "champion off"
    OWN_WORDS = "own words"
    OUR_WORDS = "our words"
    WORDS_UNDONE = "words undone"
    FORGIVE = "forgive"
    UNFORGIVE = "unforgive"
    OUTAGE = "outage"  # the bot forgave a day by itself
    DAILIES = "dailies"
    MORNING_ON = "morning on"
    MORNING_OFF = "morning off"
    TOURNAMENT_CREATED = "tournament created"
    TOURNAMENT_RENAMED = "tournament renamed"
    TOURNAMENT_CANCELLED = "tournament cancelled"
    TOURNAMENT_TEAMS = "tournament teams"
    REPEAT_ON = "repeat on"
    REPEAT_OFF = "repeat off"
    WORDS_PLANNED = "words planned"
    PLAN_SEEN = "plan seen"
    PLAN_TITLED = "plan titled"
    PLAN_CLEARED = "plan cleared"
    NONSTOP_ON = "nonstop on"
    NONSTOP_CHANGED = "nonstop changed"
    NONSTOP_OFF = "nonstop off"
    RECORDING_ON = "recording on"
    RECORDING_OFF = "recording off"


class TournamentState(StrEnum):
    """A tournament's state says whether it can still be played. It runs even before its start."""

    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Forgiveness(StrEnum):
    """This enum says why a day is forgiven."""

    OUTAGE = "outage"
    MODERATOR = "moderator"
    KNOWN_WORD = "known word"  # the player has seen the word that is planned for it


class OutboxKind(StrEnum):
    """An outbox entry's kind says which handler sends it."""

    CONTEST = "contest"
    CONTEST_RESULT = "contest result"  # a message that tells those who were waiting
    RACE = "race"  # the post of a race, or of one of its rounds
    NONSTOP = "nonstop"
    OLD_BOARD = "old board"  # one that a newer message has replaced, and is deleted
    REACT_WAIT = "react wait"
    REACT_REFUSED = "react refused"
    REACT_RECORDED = "react recorded"
    RECAP = "recap"
    CARD = "card"
    OLD_CARD = "old card"  # one that was left behind, and is replaced by a notice
    SEASON = "season"
    TOURNAMENT = "tournament"
    WELCOME = "welcome"
    ROLE = "role"
    REMINDER = "reminder"
    REMINDER_TEST = "reminder test"
    MORNING = "morning"


class JobKind(StrEnum):
    """A job's kind says which handler runs it. The comments name its subject, if it has one."""

    CLOSE_CONTEST = "close contest"  # the contest
    NEXT_ROUND = "next round"  # the race
    RECOUNT_RACE = "recount race"  # the race
    NEXT_WORD = "next word"  # the nonstop channel
    END_DAILY = "end daily"  # the game
    START_DAY = "start day"
    SEND_REMINDER = "send reminder"  # the reminder
    REPLAY_RATINGS = "replay ratings"
    END_TOURNAMENT = "end tournament"  # the tournament
    RECOUNT_TOURNAMENT = "recount tournament"  # the tournament
    REDRAW_TOURNAMENT = "redraw tournament"  # the tournament
    MORNING_PING = "morning ping"
    RECOUNT_STREAKS = "recount streaks"  # a daily of the player's
    RECOUNT_EVERYONE = "recount everyone"  # the first day that changed
    FORGIVE_OUTAGE = "forgive outage"  # the outage
    AWARD_PAST_BADGES = "award past badges"
    RECOUNT_BADGES = "recount badges"  # the player
    APPLY_EXCLUSION = "apply exclusion"  # the player
    APPLY_IMPORT = "apply import"  # the import
    READ_HISTORY = "read history"  # the import
    CATCH_UP_RESULTS = "catch up results"
    CARRY_STREAKS = "carry streaks"  # the import
    ANALYSE_GAMES = "analyse games"  # one game, or 0 for all that are waiting
    DROP_WORD_LISTS = "drop word lists"
    DROP_WORD_DRAFT = "drop word draft"  # the draft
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
    SMALL_LIST = "small list"  # the server's own answers are too few
    KNOWN_WORD = "known word"  # its player has seen that this word was planned
    PAST_DAILY = "past daily"
    CONTEST = "contest"
    INTERRUPTED = "interrupted"


class ImportState(StrEnum):
    """An import is a draft until an admin confirms or cancels it."""

    READING = "reading"  # a channel's history, before it is a draft
    FAILED = "failed"  # to read that history
    DRAFT = "draft"
    DONE = "done"
    UNDONE = "undone"


class GameChange(Enum):
    """A game change is what the listeners are told has happened to a game."""

    STARTED = auto()  # announced only for today's dailies
    MOVED = auto()  # announced only for games in a contest
    FINISHED = auto()
    VOID_CHANGED = auto()  # a moderator has voided or restored it
    EXCLUSION_CHANGED = auto()  # its player has been excluded or readmitted
    ERASED = auto()  # its player's data is about to be deleted


class Period(StrEnum):
    """A period is a span of days that results are summed over."""

    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


class Priority(IntEnum):
    """The outbox sends entries with a lower number first."""

    LIVE = 0  # people are waiting for it
    CARD = 1
    NEWS = 2
    CORRECTION = 3  # to an old message


class Ladder(StrEnum):
    """A ladder is what a leaderboard ranks players by."""

    DAILY = "daily"
    STREAK = "streak"
    PRACTICE = "practice"
    DUEL = "duel"
    NONSTOP = "nonstop"


class Ruling(StrEnum):
    """A ruling says whether a duel changed its players' ratings, or why it didn't."""

    RATED = "rated"
    MODERATED = "moderated"
    UNPLAYED = "unplayed"
    WALKOVER = "walkover"  # only the loser's rating moves
    TOO_OFTEN = "too often"
    TOO_FAR_AHEAD = "too far ahead"
    INTERRUPTED = "interrupted"
