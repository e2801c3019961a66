"""The events that features can listen to, each inside the transaction that causes it."""

from collections.abc import Callable

from bot.core.codes import GameChange
from bot.core.seams import Seam
from bot.core.storage import Db, contests, games
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.core.storage.outages import Outage
from bot.core.storage.places import Place

GAME_CHANGED: Seam[Callable[[Db, GameRow, GameChange, int], None]] = Seam()
CONTEST_CLOSED: Seam[Callable[[Db, Contest, int], None]] = Seam()

# The bot is in a server. It is given the channel to say hello in, unless it has already.
SERVER_JOINED: Seam[Callable[[Db, int, int | None], None]] = Seam()

# An admin has changed a place's settings, from the first `Place` to the second.
SETTINGS_CHANGED: Seam[Callable[[Db, Place, Place, int], None]] = Seam()

# The days that a place's players may miss have changed, from the given day onwards.
OPTIONAL_DAYS_CHANGED: Seam[Callable[[Db, int, int, int], None]] = Seam()

# Something other than a game has changed what a place's posts should say about today.
TODAY_CHANGED: Seam[Callable[[Db, int, int], None]] = Seam()
OUTAGE_ENDED: Seam[Callable[[Db, Outage], None]] = Seam()

# The given player has hidden their boards from others, or shown them again.
HIDING_CHANGED: Seam[Callable[[Db, int, int], None]] = Seam()

# The bot is starting, and has answered nobody yet.
STARTING: Seam[Callable[[Db, int], None]] = Seam()

# It is starting on a restored backup, which lacks whatever happened after the given time.
RESTORED: Seam[Callable[[Db, int], None]] = Seam()


# It is starting on another host's export, so hashes that were made with that host's key are stale.
KEY_CHANGED: Seam[Callable[[Db], None]] = Seam()

# It is starting under another bot's account, and has forgotten the old one's posts.
ACCOUNT_CHANGED: Seam[Callable[[Db, int], None]] = Seam()


def game_changed(db: Db, game: GameRow, change: GameChange, now: int) -> GameRow:
    """Call each listener with the game as the one before left it, and return the result."""
    for listener in GAME_CHANGED:
        changes = db.total_changes
        listener(db, game, change, now)
        if db.total_changes != changes:  # most listeners have nothing to do for most games
            game = games.get(db, game.id) or game
    return game


def contest_closed(db: Db, contest: Contest, now: int) -> None:
    """Call each listener with the contest as the one before left it."""
    for listener in CONTEST_CLOSED:
        listener(db, contest, now)
        contest = contests.get(db, contest.id) or contest


def optional_days_changed(db: Db, place_id: int, first_day: int, now: int) -> None:
    for listener in OPTIONAL_DAYS_CHANGED:
        listener(db, place_id, first_day, now)
    today_changed(db, place_id, now)


def today_changed(db: Db, place_id: int, now: int) -> None:
    for listener in TODAY_CHANGED:
        listener(db, place_id, now)
