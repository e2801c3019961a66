"""Finding results in a message: those that players paste, and the official app's recaps."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from statistics import mode
from types import MappingProxyType
from typing import NamedTuple

from bot.errors import Refusal
from bot.messages import N_

OFFICIAL_APP = 1211781489931452447
PUZZLE_ZERO = date(2021, 6, 19)
LOSS = 7
MOST_PEOPLE = 20_000

_PASTE = re.compile(
    r"\bwordle\s+#?(\d{1,2}[,.'’٬\s]\d{3}|\d{1,5})\s+(?:🎉\s+)?([\dx])/6(?!\d)(\\?\*(?!\*))?",
    re.IGNORECASE,
)
_STREAK = re.compile(r"on an? (\d{1,5}) day streak")
_SCORE_LINE = re.compile(r"^(?:👑 )?([1-6X])/6: (.*)", re.MULTILINE)
_PLAYER = re.compile(r"<@!?([1-8]\d{18}|\d{1,18})>|@(.+?)(?= @| <@|$)")

Who = int | str  # an id, or a name that has yet to be matched


class Unread(StrEnum):
    """Why something that looked like a result was left out."""

    IMPOSSIBLE = N_("an impossible score or puzzle number")
    NOBODY = N_("a recap of a day that nobody solved, which doesn't say who lost")
    UNDATED = N_("a recap with no date that I can read")
    ROW = N_("a row whose player, date or score I can't read")


class Message(NamedTuple):
    author_id: int
    text: str
    sent: datetime | None
    by_bot: bool = False
    # Ids, by the names that an export has written for them.
    mentions: Mapping[str, int] = MappingProxyType({})


class Score(NamedTuple):
    guesses: int
    hard: bool = False


class _Recap(NamedTuple):
    puzzle: int  # going by its date alone
    streak: int | None
    scores: list[tuple[Who, int]]


def puzzle_on(day: date) -> int:
    return (day - PUZZLE_ZERO).days


@dataclass
class Findings:
    newest: int  # the highest number that a puzzle can have by now
    results: defaultdict[Who, dict[int, Score]] = field(default_factory=lambda: defaultdict(dict))
    names: dict[int, str] = field(default_factory=dict)
    people: defaultdict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    unread: Counter[Unread] = field(default_factory=Counter)
    _pasted_at: dict[tuple[int, int], float] = field(default_factory=dict)
    _recaps: list[_Recap] = field(default_factory=list)

    def meet(self, player_id: int, *names: str) -> None:
        """The first name is the one to show."""
        for name in filter(None, names):
            self.names.setdefault(player_id, name)
            self.people[name.casefold()].add(player_id)

    def add(self, who: Who, number: int, score: Score) -> None:
        if 0 <= number <= self.newest and 1 <= score.guesses <= LOSS:
            self.results[who][number] = score
        else:
            self.unread[Unread.IMPOSSIBLE] += 1
        if len(self.results) > MOST_PEOPLE:
            raise Refusal(
                "That has results of more than the limit of {most:,} people.", most=MOST_PEOPLE
            )

    def read(self, message: Message) -> None:
        if message.author_id == OFFICIAL_APP:  # other bots imitate its wording
            self._read_recap(message)
        elif not message.by_bot:
            self._read_pastes(message)

    def close(self) -> "Findings":
        """Date the recaps, now that all are in. The app saw the game, so it outranks a paste."""
        for run in self._runs():
            # A recap comes at no fixed hour, but its streak rises by exactly one a day.
            start = mode(recap.puzzle - (recap.streak or 0) for recap in run)
            for recap in run:
                number = start + (recap.streak or 0)
                for who, guesses in recap.scores:
                    # Only a paste tells of hard mode.
                    hard = self.results.get(who, {}).get(number) == Score(guesses, hard=True)
                    self.add(who, number, Score(guesses, hard))
        self._recaps.clear()
        self._pasted_at.clear()
        return self

    def _read_pastes(self, message: Message) -> None:
        if "/6" not in message.text:
            return
        own_lines = (line for line in message.text.splitlines() if not line.startswith("> "))
        for digits, score, star in _PASTE.findall("\n".join(own_lines).replace("||", "")):
            number, sent = int(re.sub(r"\D", "", digits)), message.sent
            # The day turns at each player's own midnight, so one ahead is honest.
            if (sent and number > puzzle_on(sent.date()) + 1) or score not in "123456xX":
                self.unread[Unread.IMPOSSIBLE] += 1
                continue
            key, when = (message.author_id, number), sent.timestamp() if sent else 0
            if when >= self._pasted_at.get(key, when):  # a later paste corrects an earlier one
                self._pasted_at[key] = when
                self.add(message.author_id, number, Score(guesses_in(score), bool(star)))

    def _read_recap(self, message: Message) -> None:
        if message.text.startswith("Nobody got"):
            self.unread[Unread.NOBODY] += 1
        scores = [
            (int(id_) if id_ else _named(name, message.mentions), guesses_in(score))
            for score, players in _SCORE_LINE.findall(message.text)
            for id_, name in _PLAYER.findall(players.rstrip())
        ]
        # A name that is there twice is two people's, and nothing says which score is whose.
        times = Counter(who for who, _ in scores)
        if shared := sum(count for count in times.values() if count > 1):
            self.unread[Unread.ROW] += shared
            scores = [(who, guesses) for who, guesses in scores if times[who] == 1]
        if scores and message.sent is None:
            self.unread[Unread.UNDATED] += 1
        elif scores and message.sent:
            streak = _STREAK.search(message.text)
            puzzle = puzzle_on(message.sent.date()) - 1
            self._recaps.append(_Recap(puzzle, int(streak[1]) if streak else None, scores))

    def _runs(self) -> Iterator[list[_Recap]]:
        """Recaps of one unbroken streak."""
        run: list[_Recap] = []
        for recap in sorted(self._recaps, key=lambda recap: (recap.puzzle, recap.streak or 0)):
            if run and not _follows(run[-1], recap):
                yield run
                run = []
            run.append(recap)
        if run:
            yield run


def guesses_in(score: str) -> int:
    return LOSS if score in "xX" else int(score)


def _named(written: str, mentions: Mapping[str, int]) -> Who:
    name = re.sub(r"\\(.)", r"\1", written)
    return mentions.get(written) or mentions.get(name) or name


def _follows(earlier: _Recap, later: _Recap) -> bool:
    if earlier.streak is None or later.streak is None or later.streak < earlier.streak:
        return False
    gained, days = later.streak - earlier.streak, later.puzzle - earlier.puzzle
    return abs(gained - days) <= 1 if gained else days == 0
