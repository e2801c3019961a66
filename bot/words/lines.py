"""Lines of text that have a date and a word, with no columns to part them."""

import re
from datetime import date

from bot.sheets.dates import names_day_or_month, readings
from bot.sheets.opening import Row

_SEPARATORS = " :=–—-,()"
_NO_SPACE_AFTER = re.compile(r"[:=](?=[^\W\d])")
_BEFORE_MEANING = re.compile(r"[:,] | [=–—-] ")
_PUZZLE_NUMBER = r"\(?(?:(?:day|wordle|puzzle|game|no\.?|nr\.?) #?|#)\d+(?:[,.]\d{3})?\b\)?"
_NUMBER_FIRST = re.compile(rf"^(?:{_PUZZLE_NUMBER}|\d+(?:[,.]\d{{3}})?)[ :=–—,-]+", re.IGNORECASE)
_NUMBER_LAST = re.compile(rf" (?:{_PUZZLE_NUMBER}|\(?\d+\)?)$", re.IGNORECASE)
_MAX_DATE_WORDS = 6


def split_dated(line: str, today: date) -> Row:
    """Split a line such as `31 October: ghost` or `ghost 31/10` into date, word and meaning.

    A puzzle's number is left out, as in `Jan 11 2026 Day 1667 MACHO`.
    """
    line = _NO_SPACE_AFTER.sub(r"\g<0> ", line.removeprefix("- "))
    for text in dict.fromkeys((line, _NUMBER_FIRST.sub("", line), _NUMBER_LAST.sub("", line))):
        parts = text.split()
        for count in range(min(_MAX_DATE_WORDS, len(parts) - 1), 0, -1):
            for day, rest in ((parts[:count], parts[count:]), (parts[-count:], parts[:-count])):
                written = " ".join(day).strip(_SEPARATORS)
                if any(readings(written, today)):
                    return [written, *_word_and_meaning(" ".join(rest))]
    return [line]


def _word_and_meaning(text: str) -> Row:
    unnumbered = _NUMBER_FIRST.sub("", text.strip(_SEPARATORS))
    word, *meaning = _BEFORE_MEANING.split(unnumbered, maxsplit=1)
    word = _NUMBER_LAST.sub("", word)
    first, _, last = word.partition(" ")
    return [first if names_day_or_month(last.lstrip("(")) else word, *meaning]
