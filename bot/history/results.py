"""This module finds Wordle results in chat messages.

A result is either pasted by a player, or listed in the daily recap of the official Wordle app.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date, datetime
from enum import StrEnum
from statistics import mode as most_common
from types import MappingProxyType
from typing import NamedTuple

from bot.errors import Refusal
from bot.messages import N_

OFFICIAL_APP_ID = 1211781489931452447
PUZZLE_ZERO = date(2021, 6, 19)
LOSS = 7  # the number of guesses that is recorded for X/6
MAX_PEOPLE = 20_000

_PASTED_RESULT = re.compile(
    r"\bwordle\s+#?(\d{1,2}[,.'’٬\s]\d{3}|\d{1,5})\s+(?:🎉\s+)?([\dx])/6(?!\d)(\\?\*(?!\*))?",
    re.IGNORECASE,
)
_STREAK = re.compile(r"on an? (\d{1,5}) day streak")
_SCORE_LINE = re.compile(r"^(?:👑 )?([1-6X])/6: (.*)", re.MULTILINE)
_MENTION = re.compile(r"<@!?([1-8]\d{18}|\d{1,18})>|@(.+?)(?= @| <@|$)")

IdOrName = int | str  # a player's ID, or a name that has not been matched to one yet


class UnreadReason(StrEnum):
    """This enum says why something that looked like a result was left out."""

    IMPOSSIBLE = N_("an impossible score or puzzle number")
    NOBODY = N_("a recap of a day that nobody solved, which doesn't say who lost")
    UNDATED = N_("a recap with no date that I can read")
    ROW = N_("a row whose player, date or score I can't read")


class ChatMessage(NamedTuple):
    """A chat message is the part of a Discord message, live or exported, that results come from."""

    author_id: int
    text: str
    sent: datetime | None
    by_bot: bool = False
    # An export writes a mention as a name. This maps each such name back to its ID.
    mentions: Mapping[str, int] = MappingProxyType({})


class Score(NamedTuple):
    """A score is one player's result for one puzzle."""

    guesses: int
    hard: bool = False


class _AppRecap(NamedTuple):
    """An app recap is the official app's list of a group's scores for the day before."""

    puzzle: int  # estimated from the date of the message
    streak: int | None
    scores: list[tuple[IdOrName, int]]


def puzzle_on(day: date) -> int:
    """Return the number of the New York Times's puzzle on that day."""
    return (day - PUZZLE_ZERO).days


class ResultCollector:
    """This class collects results from messages and table rows, by player and puzzle number.

    Call `finish` after the last message, because recaps can only be dated together.
    """

    def __init__(self, newest_puzzle: int) -> None:
        self._newest_puzzle = newest_puzzle  # the highest number that a puzzle can have today
        self.results: dict[IdOrName, dict[int, Score]] = defaultdict(dict)
        self.names: dict[int, str] = {}
        self.ids_by_name: dict[str, set[int]] = defaultdict(set)
        self.unread: Counter[UnreadReason] = Counter()
        self._pasted_at: dict[tuple[int, int], float] = {}  # by player ID and puzzle number
        self._recaps: list[_AppRecap] = []

    def add_person(self, player_id: int, *names: str | None) -> None:
        """Record the names that a player goes by. The first one ever given is the one to show."""
        for name in filter(None, names):
            self.names.setdefault(player_id, name)
            self.ids_by_name[name.casefold()].add(player_id)

    def add(self, player: IdOrName, number: int, score: Score) -> None:
        """Record a result, or count it as impossible. Refuse an import of too many people."""
        if 0 <= number <= self._newest_puzzle and 1 <= score.guesses <= LOSS:
            self.results[player][number] = score
        else:
            self.unread[UnreadReason.IMPOSSIBLE] += 1
        if len(self.results) > MAX_PEOPLE:
            raise Refusal(
                "That has results of more than the limit of {most:,} people.", most=MAX_PEOPLE
            )

    def read_message(self, message: ChatMessage) -> None:
        """Collect the results in a message. Ignore every bot but the official app."""
        if message.author_id == OFFICIAL_APP_ID:  # other bots imitate its wording
            self._read_recap(message)
        elif not message.by_bot:
            self._read_pastes(message)

    def finish(self) -> None:
        """Work out each recap's puzzle number, and add its scores to the results.

        A recap's score replaces a pasted one, because the app saw the game.
        """
        for run in self._recaps_by_streak():
            # A recap is posted at no fixed hour, so its date can be a day out. Its streak rises
            # by exactly one a day, so count from the start that most of the recaps agree on.
            start = most_common(recap.puzzle - (recap.streak or 0) for recap in run)
            for recap in run:
                number = start + (recap.streak or 0)
                for player, guesses in recap.scores:
                    # A recap doesn't show hard mode, so keep that from a paste of the same score.
                    hard = self.results.get(player, {}).get(number) == Score(guesses, hard=True)
                    self.add(player, number, Score(guesses, hard))
        self._recaps.clear()
        self._pasted_at.clear()

    def _read_pastes(self, message: ChatMessage) -> None:
        """Add the results that the author pasted, ignoring any that they quoted."""
        if "/6" not in message.text:
            return
        own_lines = (line for line in message.text.splitlines() if not line.startswith("> "))
        for digits, score, star in _PASTED_RESULT.findall("\n".join(own_lines).replace("||", "")):
            number, sent = int(re.sub(r"\D", "", digits)), message.sent
            # A puzzle starts at each player's own midnight, so it may be one ahead of the date.
            if (sent and number > puzzle_on(sent.date()) + 1) or score not in "123456xX":
                self.unread[UnreadReason.IMPOSSIBLE] += 1
                continue
            key, when = (message.author_id, number), sent.timestamp() if sent else 0
            if when >= self._pasted_at.get(key, when):  # a later paste corrects an earlier one
                self._pasted_at[key] = when
                self.add(message.author_id, number, Score(parse_guesses(score), bool(star)))

    def _read_recap(self, message: ChatMessage) -> None:
        """Keep a recap's scores until `finish` can date them."""
        if message.text.startswith("Nobody got"):
            self.unread[UnreadReason.NOBODY] += 1
        scores = [
            (int(id_) if id_ else _resolve_mention(name, message.mentions), parse_guesses(score))
            for score, players in _SCORE_LINE.findall(message.text)
            for id_, name in _MENTION.findall(players.rstrip())
        ]
        # A name that appears twice belongs to two people, and we can't tell whose score is whose.
        appearances = Counter(player for player, _ in scores)
        if ambiguous := sum(count for count in appearances.values() if count > 1):
            self.unread[UnreadReason.ROW] += ambiguous
            scores = [(player, guesses) for player, guesses in scores if appearances[player] == 1]
        if scores and message.sent is None:
            self.unread[UnreadReason.UNDATED] += 1
        elif scores and message.sent:
            streak = _STREAK.search(message.text)
            puzzle = puzzle_on(message.sent.date()) - 1
            self._recaps.append(_AppRecap(puzzle, int(streak[1]) if streak else None, scores))

    def _recaps_by_streak(self) -> list[list[_AppRecap]]:
        """Return the recaps in order, in one list for each unbroken streak."""
        runs: list[list[_AppRecap]] = []
        for recap in sorted(self._recaps, key=lambda recap: (recap.puzzle, recap.streak or 0)):
            if not runs or not _continues_streak(runs[-1][-1], recap):
                runs.append([])
            runs[-1].append(recap)
        return runs


def parse_guesses(score: str) -> int:
    """Return the number of guesses in a score such as `3`, or `LOSS` for `X`."""
    return LOSS if score in "xX" else int(score)


def _resolve_mention(written: str, mentions: Mapping[str, int]) -> IdOrName:
    """Return the ID for a mentioned name if it is known, or else the name without its escapes."""
    name = re.sub(r"\\(.)", r"\1", written)
    return mentions.get(written) or mentions.get(name) or name


def _continues_streak(earlier: _AppRecap, later: _AppRecap) -> bool:
    """Return whether two recaps belong to one streak, allowing a date to be a day out."""
    if earlier.streak is None or later.streak is None or later.streak < earlier.streak:
        return False
    gained, days = later.streak - earlier.streak, later.puzzle - earlier.puzzle
    return abs(gained - days) <= 1 if gained else days == 0
