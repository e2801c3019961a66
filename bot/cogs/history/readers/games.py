"""The daily games whose shared results are read, one row each.

The shapes come from other trackers and not from the games, so a pattern is strict only about the
score. It has the puzzle as a `number` or a `date`, or else the message's day is the puzzle.
"""

import re
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

WORDLE = "nyt"  # the key of The New York Times's Wordle
LOSS = 7  # its score for X/6
PUZZLE_ZERO = date(2021, 6, 19)  # Every game's days are numbered as its puzzles are.

_NUMBER = r"#?(?P<number>\d{1,2}[,.'’٬\s]\d{3}|\d{1,5})"
_TIME = r"(?P<time>(?:\d\d?:)?\d{1,3}:[0-5]\d)\b"
_SQUARES = "[⬛⬜🟨🟩🟦🟧🟪🟥]\ufe0f?"
_MONTH_AND_DAY = (
    r"(?P<date>[a-z]{3,9}\.? \d\d?(?:, \d{4})?|\d\d? [a-z]{3,9},? \d{4}|\d\d?/\d\d?/\d{4})"
)


class Unit(Enum):
    GUESSES = auto()
    MISTAKES = auto()
    HINTS = auto()
    EXTRA_GUESSES = auto()
    SECONDS = auto()
    POINTS = auto()  # the only one of which more is better


class Game(NamedTuple):
    key: str
    name: str
    marker: str  # lower-case text that every share has, so that other talk is passed over quickly
    pattern: str
    score: Callable[[re.Match[str]], int | None]  # None if it is impossible, or contradicted
    unit: Unit
    first_day: date | None = None  # of puzzle 1, if its numbers are known
    loss: int | None = None  # the score that stands for a loss

    @property
    def direction(self) -> int:
        """Return the factor that makes a better score higher."""
        return 1 if self.unit is Unit.POINTS else -1

    def is_win(self, score: int) -> bool:
        return score != self.loss


def _digits(text: str) -> int:
    return int(re.sub(r"\D", "", text))


def _up_to(most: int, least: int = 0) -> Callable[[re.Match[str]], int | None]:
    return lambda found: n if least <= (n := _digits(found["score"])) <= most else None


def _seconds(found: re.Match[str]) -> int | None:
    parts = reversed((found["time"] or found.groupdict()["seconds"]).split(":"))
    return sum(int(part) * 60**place for place, part in enumerate(parts)) or None


def _wordle(found: re.Match[str]) -> int | None:
    if found["score"] not in "123456xX":
        return None
    guesses = LOSS if found["score"] in "xX" else int(found["score"])
    rows = [re.sub("[\ufe0f ]", "", row) for row in found["grid"].splitlines() if row.strip()]
    is_solved = bool(rows) and rows[-1] in ("🟩" * 5, "🟧" * 5)
    # One row may be all that someone has kept of their grid.
    is_other = len(rows) > guesses or (len(rows) > 1 and is_solved != (len(rows) == guesses))
    return None if is_other else guesses


def _connections(found: re.Match[str]) -> int | None:
    rows = [set(row) - {"\ufe0f"} for row in found["grid"].split()]
    solved = sum(len(row) == 1 for row in rows)
    mistakes = len(rows) - solved
    if solved != len({min(row) for row in rows if len(row) == 1}):  # A colour is solved twice.
        return None
    return mistakes if (solved == 4 and mistakes < 4) or (mistakes == 4 and solved < 4) else None


def _strands(found: re.Match[str]) -> int | None:
    return found["grid"].count("💡") if found["grid"].count("🟡") == 1 else None


def _bandle(found: re.Match[str]) -> int | None:
    if found["score"] in "xX":
        return _BANDLE_LOSS
    return int(found["score"]) if 0 < int(found["score"]) <= min(6, int(found["total"])) else None


def _globle(found: re.Match[str]) -> int | None:
    squares = len(re.findall(_SQUARES, found["grid"]))
    return squares if squares == int(found["score"]) else None


def _travle(found: re.Match[str]) -> int | None:
    if found["score"] is None:
        return _TRAVLE_LOSS
    return int(found["score"]) if int(found["score"]) < _TRAVLE_LOSS else None


def _pips(level: str) -> Game:
    pattern = rf"pips {_NUMBER}\s+{level}\W{{1,9}}?{_TIME}"
    first_day = date(2025, 8, 18)
    return Game(
        f"pips-{level}", f"Pips {level.title()}", "pips", pattern, _seconds, Unit.SECONDS, first_day
    )


_BANDLE_LOSS, _TRAVLE_LOSS = 7, 20
_WORDLE_SCORE = (
    r"(?:🎉\s+)?\**(?P<score>[\dx])/6(?!\d)(?P<stars>(?:\\?\*)*)"
    rf"(?:\s*[\d,]*\s*?(?P<grid>(?:\s*(?:{_SQUARES}){{5}}(?!{_SQUARES}))*))"
)
_ROWS = (
    Game(
        WORDLE, "NYT Wordle", "/6", rf"(?:wordle\s+{_NUMBER}|scoredle)\s+{_WORDLE_SCORE}",
        _wordle, Unit.GUESSES, date(2021, 6, 20), LOSS,
    ),
    Game(
        "connections", "Connections", "connections",
        rf"connections\W{{0,4}}puzzle\s+{_NUMBER}(?P<grid>(?:\s*(?:{_SQUARES}){{4}})+)",
        _connections, Unit.MISTAKES, date(2023, 6, 12), 4,
    ),
    Game(
        "strands", "Strands", "strands",
        rf"strands\s+{_NUMBER}[^\n]*\n(?:[^\n🔵🟡💡]*\n)?(?P<grid>(?:\s*[🔵🟡💡]\ufe0f?)+)",
        _strands, Unit.HINTS, date(2024, 3, 4),
    ),
    Game(
        "timeguessr", "TimeGuessr", "timeguessr",
        r"timeguessr\s+#\d+\s+(?P<score>\d[\d,. ]{0,6})/50[,. ]?000", _up_to(50_000), Unit.POINTS,
    ),
    Game(
        "mini", "The Mini", "mini",
        rf"i solved the {_MONTH_AND_DAY} new york times mini crossword in {_TIME}"
        r"|https://www\.nytimes\.com/badges/games/mini\.html\?"
        r"(?=\S*\bd=(?P<iso>\d{4}-\d\d-\d\d))(?=\S*\bt=(?P<seconds>\d{1,5})\b)",
        _seconds, Unit.SECONDS,
    ),
    *map(_pips, ("easy", "medium", "hard")),
    Game(
        "bandle", "Bandle", "bandle", rf"bandle\s+{_NUMBER}\s+(?P<score>[\dx])/(?P<total>\d)\b",
        _bandle, Unit.GUESSES, date(2022, 8, 18), _BANDLE_LOSS,
    ),
    Game(
        "globle", "Globle", "avg. guesses",
        rf"🌎 {_MONTH_AND_DAY} 🌍\s+🔥[^\n]*(?P<grid>(?:\s*{_SQUARES})+) ?= ?(?P<score>\d{{1,3}})\b"
        r"(?![^🌎]{0,80}#capitals)",
        _globle, Unit.GUESSES,
    ),
    Game(
        "maptap", "MapTap", "maptap",
        rf"(?:www\.)?maptap\.gg {_MONTH_AND_DAY}\s*\n[^\n]*\n"
        r"\s*final score: (?P<score>\d[\d,]{0,5})",
        _up_to(1_000), Unit.POINTS,
    ),
    Game(
        "minute-cryptic", "Minute Cryptic", "minute cryptic",
        rf"minute cryptic - {_MONTH_AND_DAY}(?:[^\n]*\n){{1,4}}"
        r"\W*(?:i scored: )?(?P<score>\d\d?) hints?",
        _up_to(30), Unit.HINTS,
    ),
    Game(
        "travle", "Travle", "#travle",
        rf"#travle\s+{_NUMBER}\s+(?:\+(?P<score>\d\d?)\b|\(\d\d? away\))",
        _travle, Unit.EXTRA_GUESSES, date(2022, 12, 15), _TRAVLE_LOSS,
    ),
)  # fmt: skip
GAMES = {game.key: game for game in _ROWS}


def puzzle_on(day: date) -> int:
    return (day - PUZZLE_ZERO).days
