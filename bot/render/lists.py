"""This module reports on an uploaded word list, and turns a list back into a file."""

import csv
import io
from collections.abc import Mapping, Sequence

from bot.engine import Language
from bot.messages import _, ngettext
from bot.render import text
from bot.words.reader import SkipReason, WordFile

_EXAMPLE_COUNT = 8


def upload_report(found: WordFile, language: Language, *, named: bool) -> list[str]:
    """Return a block about the words that were taken, and one about any that were left out."""
    lengths, defined = found.by_length.items(), len(found.meanings)
    indices = sorted({len(found.words) * step // _EXAMPLE_COUNT for step in range(_EXAMPLE_COUNT)})
    sample = [language.capitals(found.words[index]) for index in indices]
    for_cinco = found.without_repeated_letters
    by_length = [_("{words:,} with {length} letters", words=n, length=size) for size, n in lengths]
    taken = text.lines(
        ngettext("Took **{count} word**.", "Took **{count} words**.", len(found.words)),
        text.small(text.join_dots(*by_length)),
        _("For example: {words}", words=", ".join(sample)),
        defined and ngettext("{count} has a definition.", "{count} have a definition.", defined),
        _("Cinco can use the {count:,} with no repeated letter.", count=for_cinco)
        if for_cinco
        else _("Each of them repeats a letter, so Cinco can't use them."),
    )
    left_out = text.lines(
        *map(text.escape, found.remarks()),
        not named
        and SkipReason.LENGTH in found.left_out
        and _("Give the list a `name` to keep words of four to eight letters."),
    )
    return [taken, left_out] if left_out else [taken]


def as_csv(words: Sequence[str], meanings: Mapping[str, str]) -> bytes:
    """Return a list as a CSV file that can be uploaded again unchanged.

    A meaning that a spreadsheet would run as a formula gets an apostrophe in front.
    """
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(("word", "definition"))
    for word in words:
        meaning = meanings.get(word, "")
        is_formula = meaning.startswith(("=", "+", "-", "@"))
        writer.writerow((word, f"'{meaning}" if is_formula else meaning))
    return file.getvalue().encode("utf-8-sig")
