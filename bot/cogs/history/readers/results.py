"""Wordle results by player and puzzle, and the dating of the official app's recaps."""

import unicodedata
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta, tzinfo
from enum import StrEnum
from statistics import mode as most_common
from typing import NamedTuple

from bot.cogs.history.readers.messages import (
    AppMessage,
    ChatMessage,
    Findings,
    IdOrName,
    PastedResult,
    findings_in,
    parse_guesses,
)
from bot.errors import Refusal

PUZZLE_ZERO = date(2021, 6, 19)
MAX_PEOPLE = 20_000

_POSITIONS_KEPT = 5  # for each reason to leave something out
_FIRST_ZONE = timedelta(hours=14)  # A new puzzle starts here first, this far ahead of UTC.


class UnreadReason(StrEnum):
    """Why something that looked like a result was left out. Drafts store it."""

    IMPOSSIBLE = "impossible"
    NOBODY = "nobody"
    UNDATED = "undated"
    ROW = "row"
    TALK = "talk"
    TWO_SCORES = "two scores"
    NAMESAKES = "namesakes"
    SHARE = "share"


class Position(NamedTuple):
    """Where something is in a file: on which line, or else on which day."""

    file: str
    line: int  # 0 in JSON, which is not read by lines
    day: str = ""


class Score(NamedTuple):
    guesses: int
    hard: bool = False


class GroupStreak(NamedTuple):
    """How many days in a row the official app had counted by a puzzle."""

    puzzle: int = 0
    length: int = 0


class _Paste(NamedTuple):
    """What decides between a player's messages about one puzzle. The greater wins."""

    starts_line: bool
    sent: float  # 0 if the message has no date


class _AppRecap(NamedTuple):
    """The official app's list of a group's scores for the day before."""

    puzzle: int  # estimated from the date of the message
    streak: int | None
    scores: list[tuple[IdOrName, int]]
    sent: datetime
    position: Position


def puzzle_on(day: date) -> int:
    """Return the number of the New York Times's puzzle on that day."""
    return (day - PUZZLE_ZERO).days


def name_key(name: str) -> str:
    """Return a name in a form that ignores its case, its width and how its accents are encoded."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


class ResultCollector:
    """The results in messages and table rows, by player and puzzle number.

    Call `finish` after the last message, because recaps can only be dated together. `zone` is the
    server's time zone, if it has chosen one.
    """

    def __init__(self, newest_puzzle: int, zone: tzinfo | None = None) -> None:
        self.newest_puzzle = newest_puzzle  # the highest number that a puzzle can have today
        self._zone = zone
        self.file = ""  # the name of the file that is being read
        self.results: dict[IdOrName, dict[int, Score]] = defaultdict(dict)
        self.names: dict[int, str] = {}
        self.ids_by_name: dict[str, set[int]] = defaultdict(set)  # by `name_key`
        self.unread: Counter[UnreadReason] = Counter()
        self.unread_at: dict[UnreadReason, list[Position]] = defaultdict(list)
        self.group_streak = GroupStreak()  # in the latest recap
        self._saw_message = self._saw_text = False
        self._spellings: dict[str, str] = {}  # the first of each name, by `name_key`
        self._pastes: dict[tuple[IdOrName, int], _Paste] = {}  # by player and puzzle number
        self._recaps: list[_AppRecap] = []

    @property
    def only_empty_messages(self) -> bool:
        return self._saw_message and not self._saw_text

    def add_person(self, player_id: int, *names: str | None) -> None:
        """Record the names that a player goes by. The first one ever given is the one to show."""
        for name in filter(None, names):
            self.names.setdefault(player_id, name)
            self.ids_by_name[name_key(name)].add(player_id)

    def add(self, player: IdOrName, number: int, score: Score, position: Position) -> None:
        """Record a result, or count it as impossible. Refuse an import of too many people."""
        if not 0 <= number <= self.newest_puzzle:
            self.leave_out(UnreadReason.IMPOSSIBLE, position)
            return
        player = self._as_first_spelled(player)
        if self.results[player].get(number, score).guesses != score.guesses:
            self.leave_out(UnreadReason.TWO_SCORES, position)
        self.results[player][number] = score
        if len(self.results) > MAX_PEOPLE:
            raise Refusal(
                "That has results of more than the limit of {most:,} people.", most=MAX_PEOPLE
            )

    def leave_out(self, reason: UnreadReason, position: Position) -> None:
        self.unread[reason] += 1
        if len(self.unread_at[reason]) < _POSITIONS_KEPT:
            self.unread_at[reason].append(position)

    def local_time(self, moment: datetime) -> datetime:
        """Return a time in the server's zone, or in its own if the server has chosen none."""
        if moment.tzinfo is None:
            return moment.replace(tzinfo=self._zone or UTC)
        return moment.astimezone(self._zone) if self._zone else moment

    def read_message(self, message: ChatMessage) -> None:
        self._saw_message = True
        self._saw_text = self._saw_text or bool(message.text)
        if findings := findings_in(message):
            self.add_findings(findings)

    def add_findings(self, findings: Findings) -> None:
        sent = findings.sent and self.local_time(findings.sent)
        position = Position(self.file, findings.line, sent.date().isoformat() if sent else "")
        for pasted in findings.pastes:
            self._add_paste(self._as_first_spelled(findings.author), pasted, sent, position)
        if findings.from_app:
            self._add_recap(findings.from_app, sent, position)

    def finish(self) -> None:
        """Work out each recap's puzzle number, and add its scores to the results.

        A recap's score replaces a pasted one, because the app saw the game.
        """
        runs = self._recaps_by_streak()
        for run, start in zip(runs, list(map(self._start_of, runs)), strict=True):
            for recap in run:
                number = start + (recap.streak or 0)
                if recap.streak and number <= self.newest_puzzle:
                    self.group_streak = max(self.group_streak, GroupStreak(number, recap.streak))
                for player, guesses in recap.scores:
                    # A recap doesn't show hard mode, so keep that from a paste of the same score.
                    hard = self.results.get(player, {}).get(number) == Score(guesses, hard=True)
                    self.add(player, number, Score(guesses, hard), recap.position)
        self._recaps.clear()
        self._pastes.clear()

    def _add_paste(
        self, author: IdOrName, pasted: PastedResult, sent: datetime | None, position: Position
    ) -> None:
        number, guesses = pasted.number, parse_guesses(pasted.score)
        today = puzzle_on(sent.date()) if sent else None
        paste = _Paste(pasted.starts_line, sent.timestamp() if sent else 0)
        # A puzzle starts at each player's own midnight, so it may be one ahead of the date.
        latest = self.newest_puzzle if today is None else min(today + 1, self.newest_puzzle)
        # Other games, such as Bird Wordle, have numbers of their own.
        is_other_game = today is None or abs(number - today) > 1
        if not pasted.starts_line and (is_other_game or pasted.ends_sentence):
            self.leave_out(UnreadReason.TALK, position)
        elif number > latest or pasted.score not in "123456xX":
            self.leave_out(UnreadReason.IMPOSSIBLE, position)
        elif paste >= self._pastes.get((author, number), paste):
            self._pastes[author, number] = paste
            self.add(author, number, Score(guesses, pasted.hard), position)
        elif self.results[author][number].guesses != guesses:
            self.leave_out(UnreadReason.TWO_SCORES, position)

    def _add_recap(self, said: AppMessage, sent: datetime | None, position: Position) -> None:
        """Keep a recap's scores until `finish` can date them."""
        if said.is_empty:
            self.leave_out(UnreadReason.SHARE, position)
        elif said.nobody_solved:
            self.leave_out(UnreadReason.NOBODY, position)
        # A name that appears twice belongs to two people, and we can't tell whose score is whose.
        listed = [(self._as_first_spelled(player), guesses) for player, guesses in said.scores]
        appearances = Counter(player for player, _ in listed)
        scores = [(player, guesses) for player, guesses in listed if appearances[player] == 1]
        for _ in range(len(said.scores) - len(scores)):
            self.leave_out(UnreadReason.NAMESAKES, position)
        if scores and sent is None:
            self.leave_out(UnreadReason.UNDATED, position)
        elif scores and sent:
            puzzle = puzzle_on(sent.date()) - 1
            self._recaps.append(_AppRecap(puzzle, said.streak, scores, sent, position))

    def _recaps_by_streak(self) -> list[list[_AppRecap]]:
        """Return the recaps in order, in one list for each unbroken streak."""
        runs: list[list[_AppRecap]] = []
        for recap in sorted(self._recaps, key=lambda recap: (recap.puzzle, recap.streak or 0)):
            if not runs or not _continues_streak(runs[-1][-1], recap):
                runs.append([])
            runs[-1].append(recap)
        return runs

    def _start_of(self, run: list[_AppRecap]) -> int:
        """Return the number of the puzzle that came just before a streak.

        A recap is posted at no fixed hour, so its date can be a day out. Its streak rises by
        exactly one a day, so take the start that most of the dates agree on, unless the players'
        own pastes fit the day before or after better.
        """
        by_date = most_common(recap.puzzle - (recap.streak or 0) for recap in run)
        best, best_votes = by_date, max(0, self._votes(run, by_date, strict=False))
        for start in (by_date + 1, by_date - 1):
            if (votes := self._votes(run, start, strict=True)) > best_votes:
                best, best_votes = start, votes
        return best

    def _votes(self, run: list[_AppRecap], start: int, *, strict: bool) -> int:
        """Return how many more pastes agree than disagree with recaps counted from `start`.

        People often get the same score two days running. So with `strict`, a paste agrees only if
        the recap could have been the next one after it.
        """
        votes = 0
        for recap in run:
            number = start + (recap.streak or 0)
            for listed, guesses in recap.scores:
                player = self._id_or_name(listed)
                paste = self._pastes.get((player, number))
                if paste and self.results[player][number].guesses != guesses:
                    votes -= 1
                elif paste and (not strict or _could_follow(recap, paste, number)):
                    votes += 1
        return votes

    def _as_first_spelled(self, player: IdOrName) -> IdOrName:
        if isinstance(player, int):
            return player
        return self._spellings.setdefault(name_key(player), player)

    def _id_or_name(self, player: IdOrName) -> IdOrName:
        """Return the ID for a name that only one person in the file has."""
        ids = self.ids_by_name.get(name_key(player), ()) if isinstance(player, str) else ()
        return min(ids) if len(ids) == 1 else player


def _could_follow(recap: _AppRecap, paste: _Paste, number: int) -> bool:
    """Return whether a recap came within a day of a paste, once the next puzzle had started."""
    newest_anywhere = puzzle_on((recap.sent.astimezone(UTC) + _FIRST_ZONE).date())
    wait = timedelta(seconds=recap.sent.timestamp() - paste.sent)
    return number < newest_anywhere and timedelta() <= wait <= timedelta(days=1)


def _continues_streak(earlier: _AppRecap, later: _AppRecap) -> bool:
    """Return whether two recaps belong to one streak, allowing a date to be a day out."""
    if earlier.streak is None or later.streak is None or later.streak < earlier.streak:
        return False
    gained, days = later.streak - earlier.streak, later.puzzle - earlier.puzzle
    return abs(gained - days) <= 1 if gained else days == 0
