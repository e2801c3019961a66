"""What became of an uploaded file, and a list as a file again."""

import csv
import io
from collections.abc import Mapping, Sequence

from bot.engine import Language
from bot.messages import _, ngettext
from bot.render import text
from bot.words.reader import Why, WordFile

_SAMPLE = 8


def upload_report(found: WordFile, language: Language, *, named: bool) -> list[str]:
    """What was taken, and apart from it what wasn't."""
    lengths = found.by_length.items()
    spread = sorted({len(found.words) * step // _SAMPLE for step in range(_SAMPLE)})
    sample = [language.capitals(found.words[index]) for index in spread]
    for_cinco = found.without_repeats
    by_length = (
        _("{words:,} with {length} letters", words=n, length=length) for length, n in lengths
    )
    taken = text.lines(
        ngettext("Took **{count} word**.", "Took **{count} words**.", len(found.words)),
        text.small(text.dotted(*by_length)),
        _("For example: {words}", words=", ".join(sample)),
        found.meanings
        and ngettext(
            "{count} has a definition.", "{count} have a definition.", len(found.meanings)
        ),
        _("Cinco can use the {count:,} with no repeated letter.", count=for_cinco)
        if for_cinco
        else _("Each of them repeats a letter, so Cinco can't use them."),
    )
    left_out = text.lines(
        *map(text.plain, found.remarks()),
        not named
        and Why.LENGTH in found.left_out
        and _("Give the list a `name` to keep words of four to eight letters."),
    )
    return [taken, left_out] if left_out else [taken]


def as_csv(words: Sequence[str], meanings: Mapping[str, str]) -> bytes:
    """It can be uploaded again as it is. A meaning that a spreadsheet would run starts with `'`."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(("word", "definition"))
    for word in words:
        meaning = meanings.get(word, "")
        writer.writerow((word, "'" * meaning.startswith(("=", "+", "-", "@")) + meaning))
    return file.getvalue().encode("utf-8-sig")
