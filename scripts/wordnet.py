"""Senses and base forms from WordNet's database files (see `man wndb`)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

SOURCE = Path("/usr/share/wordnet")

PARTS_OF_SPEECH = ("noun", "adj", "verb", "adv")
SENSE_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# These point to the usage domains "ethnic slur", "disparagement", "obscenity" and "trade name".
UNWANTED_USAGE = re.compile(r";u (06718862|06717170|07124340|06845599) n")


class Sense(NamedTuple):
    """One meaning of a word, as one part of speech. Its gloss is its definition."""

    part: str
    gloss: str
    uses: int  # how often WordNet's sense-tagged corpus has the word in this sense


def senses(lemma: str, part: str) -> Iterator[Sense]:
    """Yield a lemma's senses in WordNet's order, except proper nouns and offensive ones."""
    for number, offset in enumerate(_index(part).get(lemma, []), start=1):
        head, _, gloss = _synsets(part)[offset].partition(" | ")
        fields = head.split()
        spellings = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        # The index folds case but a synset keeps it. Adjectives may end in a marker such as "(p)".
        lower_case = lemma in (spelling.partition("(")[0] for spelling in spellings)
        if lower_case and "@i" not in fields and not UNWANTED_USAGE.search(head):
            yield Sense(part, gloss, _uses().get((lemma, part, number), 0))


@cache
def irregular_bases(part: str) -> dict[str, list[str]]:
    """Return the base forms of each irregular inflection."""
    return {form: bases for form, *bases in map(str.split, _lines(f"{part}.exc"))}


@cache
def _index(part: str) -> dict[str, list[str]]:
    """Return the offsets of each lemma's synsets, which are WordNet's sets of synonyms."""
    rows = map(str.split, _lines(f"index.{part}"))
    return {row[0]: row[-int(row[2]) :] for row in rows}


@cache
def _synsets(part: str) -> dict[str, str]:
    """Return each synset's line of data, by its offset."""
    return {line[:8]: line for line in _lines(f"data.{part}")}


@cache
def _uses() -> dict[tuple[str, str, int], int]:
    """Return how often each sense is used, by lemma, part of speech and sense number."""
    uses: dict[tuple[str, str, int], int] = defaultdict(int)
    for key, number, count in map(str.split, _lines("cntlist.rev")):
        lemma, _, kind = key.partition("%")
        uses[lemma, SENSE_KEY_PARTS[kind[0]], int(number)] += int(count)
    return uses


def _lines(name: str) -> list[str]:
    lines = (SOURCE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]  # the licence is indented
