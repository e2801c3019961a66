"""Collecting results by player and puzzle, with an account of what is left out."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import UTC, datetime, tzinfo
from enum import StrEnum
from typing import NamedTuple

from bot.cogs.history.readers import rules
from bot.cogs.history.readers.games import GAMES, WORDLE, puzzle_on
from bot.cogs.history.readers.messages import (
    AppMessage,
    ChatMessage,
    Findings,
    IdOrName,
    PastedResult,
    findings_in,
)
from bot.cogs.history.readers.rules import AppRecap, Paste
from bot.errors import Refusal

MAX_PEOPLE = 20_000

_POSITIONS_KEPT = 5  # for each reason to leave something out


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
    OFF = "off"  # An admin has turned its game off.


class Position(NamedTuple):
    """Where something is in a file: on which line, or else on which day."""

    file: str
    line: int  # 0 in JSON, which is not read by lines
    day: str = ""


class Score(NamedTuple):
    value: int
    hard: bool = False


class Puzzle(NamedTuple):
    game: str
    number: int


class ChosenColumns(NamedTuple):
    """A table's columns, as an admin has chosen them."""

    player: int | None  # None if the scores are under their player's name
    puzzle: int
    score: int


class TableColumns(NamedTuple):
    examples: list[str]  # each column's heading, with its first cell
    used: ChosenColumns | None  # None if it was not read as a list
    is_sure: bool


class Terms(NamedTuple):
    """What a collector needs to know of a server."""

    newest_puzzle: int
    zone: tzinfo | None
    off: Collection[str]  # games


class GroupStreak(NamedTuple):
    """How many days in a row the official app had counted by a puzzle."""

    puzzle: int = 0
    length: int = 0


def name_key(name: str) -> str:
    """Return a name in a form that ignores its case, its width and how its accents are encoded."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


class ResultCollector:
    """The results in messages and table rows, by player and puzzle number.

    Call `finish` after the last message, because recaps can only be dated together. `zone` is the
    server's time zone, if it has chosen one.
    """

    def __init__(
        self, newest_puzzle: int, zone: tzinfo | None = None, off: Collection[str] = ()
    ) -> None:
        self.newest_puzzle = newest_puzzle  # the highest number that a puzzle can have today
        self._zone, self._off = zone, off
        self.file = ""  # the name of the file that is being read
        self.chosen: ChosenColumns | None = None
        self.can_ask = False  # whether someone can choose the columns of an unknown table
        self.table: TableColumns | None = None
        self.results: dict[IdOrName, dict[Puzzle, Score]] = defaultdict(dict)
        self.names: dict[int, str] = {}
        self.ids_by_name: dict[str, set[int]] = defaultdict(set)  # by `name_key`
        self.unread: Counter[tuple[UnreadReason, str]] = Counter()  # with the game
        self.unread_at: dict[tuple[UnreadReason, str], list[Position]] = defaultdict(list)
        self.group_streak = GroupStreak()  # in the latest recap
        self._saw_message = self._saw_text = False
        self._spellings: dict[str, str] = {}  # the first of each name, by `name_key`
        self.pastes: dict[tuple[IdOrName, Puzzle], Paste] = {}
        self.recaps: list[tuple[AppRecap, Position]] = []

    @property
    def only_empty_messages(self) -> bool:
        return self._saw_message and not self._saw_text

    def add_person(self, player_id: int, *names: str | None) -> None:
        """Record the names that a player goes by. The first one ever given is the one to show."""
        for name in filter(None, names):
            self.names.setdefault(player_id, name)
            self.ids_by_name[name_key(name)].add(player_id)

    def add(self, player: IdOrName, puzzle: Puzzle, score: Score, position: Position) -> None:
        """Record a result, or count it as left out. Refuse an import of too many people."""
        if puzzle.game in self._off or not 0 <= puzzle.number <= self.newest_puzzle:
            reason = UnreadReason.OFF if puzzle.game in self._off else UnreadReason.IMPOSSIBLE
            self.leave_out(reason, position, puzzle.game)
            return
        player = self._as_first_spelled(player)
        if self.results[player].get(puzzle, score).value != score.value:
            self.leave_out(UnreadReason.TWO_SCORES, position, puzzle.game)
        self.results[player][puzzle] = score
        if len(self.results) > MAX_PEOPLE:
            raise Refusal(
                "That has results of more than the limit of {most:,} people.", most=MAX_PEOPLE
            )

    def leave_out(self, reason: UnreadReason, position: Position, game: str = WORDLE) -> None:
        self.unread[reason, game] += 1
        if len(self.unread_at[reason, game]) < _POSITIONS_KEPT:
            self.unread_at[reason, game].append(position)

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
        runs: list[list[tuple[AppRecap, Position]]] = []
        for each in sorted(self.recaps, key=lambda each: (each[0].sent, each[0].streak)):
            if not runs or not rules.continues_streak(runs[-1][-1][0], each[0]):
                runs.append([])
            runs[-1].append(each)
        for run in runs:
            by_streak = {recap.streak: recap for recap, _ in run}
            start = rules.start_of(list(by_streak.values()), self._find_paste)
            for recap, position in run:
                puzzle = Puzzle(WORDLE, start + recap.streak)
                if recap.streak and puzzle.number <= self.newest_puzzle:
                    self.group_streak = max(
                        self.group_streak, GroupStreak(puzzle.number, recap.streak)
                    )
                for player, guesses in recap.scores:
                    # A recap doesn't show hard mode, so keep that from a paste of the same score.
                    hard = self.results.get(player, {}).get(puzzle) == Score(guesses, hard=True)
                    self.add(player, puzzle, Score(guesses, hard), position)
        self.recaps.clear()

    def _find_paste(self, player: IdOrName, number: int) -> Paste | None:
        return self.pastes.get((self._id_or_name(player), Puzzle(WORDLE, number)))

    def _add_paste(
        self, author: IdOrName, pasted: PastedResult, sent: datetime | None, position: Position
    ) -> None:
        game, today = GAMES[pasted.game], puzzle_on(sent.date()) if sent else None
        number = today if pasted.number is None else pasted.number
        if number is None:
            self.leave_out(UnreadReason.UNDATED, position, game.key)
            return
        # A puzzle starts at each player's own midnight, so it may be one ahead of the date.
        latest = self.newest_puzzle if today is None else min(today + 1, self.newest_puzzle)
        # Other games, such as Bird Wordle, have numbers of their own.
        is_other_game = today is None or abs(number - today) > 1
        if not pasted.starts_line and (is_other_game or pasted.ends_sentence):
            self.leave_out(UnreadReason.TALK, position, game.key)
        elif not 0 <= number <= latest or pasted.score is None:
            self.leave_out(UnreadReason.IMPOSSIBLE, position, game.key)
        else:
            key = author, Puzzle(game.key, number)
            paste = Paste(pasted.score, pasted.starts_line, sent.timestamp() if sent else 0)
            if paste.weight >= self.pastes.get(key, paste).weight:
                self.pastes[key] = paste
                self.add(*key, Score(paste.score, pasted.hard), position)
            elif self.pastes[key].score != paste.score:
                self.leave_out(UnreadReason.TWO_SCORES, position, game.key)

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
            recap = AppRecap(puzzle_on(sent.date()) - 1, said.streak or 0, sent.timestamp(), scores)
            self.recaps.append((recap, position))

    def _as_first_spelled(self, player: IdOrName) -> IdOrName:
        if isinstance(player, int):
            return player
        return self._spellings.setdefault(name_key(player), player)

    def _id_or_name(self, player: IdOrName) -> IdOrName:
        """Return the ID for a name that only one person in the file has."""
        ids = self.ids_by_name.get(name_key(player), ()) if isinstance(player, str) else ()
        return min(ids) if len(ids) == 1 else player
