"""Which paste counts, and which day a recap is of. Recording and importing both go by these."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from statistics import mode as most_common
from typing import NamedTuple

from bot.cogs.history.readers.games import puzzle_on
from bot.cogs.history.readers.messages import IdOrName

DATING_RECAPS = 7  # A streak's first so many recaps date all of them.
_FIRST_ZONE = timedelta(hours=14)  # A new puzzle starts here first, this far ahead of UTC.


class Paste(NamedTuple):
    """A player's message about one puzzle. Of two, the one with the greater `weight` counts."""

    score: int
    starts_line: bool
    sent: float  # 0 if the message has no date

    @property
    def weight(self) -> tuple[bool, float]:
        return self.starts_line, self.sent


class AppRecap(NamedTuple):
    """The official app's list of a group's Wordle scores for the day before."""

    puzzle: int  # estimated from the date of the message
    streak: int  # 0 if it names none
    sent: float
    scores: Sequence[tuple[IdOrName, int]] = ()


FindPaste = Callable[[IdOrName, int], Paste | None]  # by player and puzzle


def continues_streak(earlier: AppRecap, later: AppRecap) -> bool:
    """Return whether two recaps belong to one streak, allowing a date to be a day out."""
    if not 0 < earlier.streak <= later.streak:
        return False
    gained, days = later.streak - earlier.streak, later.puzzle - earlier.puzzle
    return abs(gained - days) <= 1 if gained else days == 0


def start_of(run: Sequence[AppRecap], find_paste: FindPaste) -> int:
    """Return the number of the puzzle that came just before a streak.

    A recap is posted at no fixed hour, so its date can be a day out. Its streak rises by exactly
    one a day, so take the start that most of the dates agree on, unless the players' own pastes fit
    the day before or after better.
    """
    run = run[:DATING_RECAPS]
    by_date = most_common(recap.puzzle - recap.streak for recap in run)
    best, best_votes = by_date, max(0, _votes(run, by_date, find_paste, strict=False))
    for start in (by_date + 1, by_date - 1):
        if (votes := _votes(run, start, find_paste, strict=True)) > best_votes:
            best, best_votes = start, votes
    return best


def _votes(run: Sequence[AppRecap], start: int, find_paste: FindPaste, *, strict: bool) -> int:
    """Return how many more pastes agree than disagree with recaps counted from `start`.

    People often get the same score two days running. So with `strict`, a paste agrees only if the
    recap could have been the next one after it.
    """
    votes = 0
    for recap in run:
        number = start + recap.streak
        for player, guesses in recap.scores:
            paste = find_paste(player, number)
            if paste is None or paste.sent > run[-1].sent:
                continue
            if paste.score != guesses:
                votes -= 1
            elif not strict or _could_follow(recap, paste, number):
                votes += 1
    return votes


def _could_follow(recap: AppRecap, paste: Paste, number: int) -> bool:
    """Return whether a recap came within a day of a paste, once the next puzzle had started."""
    newest_anywhere = puzzle_on((datetime.fromtimestamp(recap.sent, UTC) + _FIRST_ZONE).date())
    wait = timedelta(seconds=recap.sent - paste.sent)
    return number < newest_anywhere and timedelta() <= wait <= timedelta(days=1)
