import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from bot.cogs.lists.service import Answers
from bot.core.render import text
from bot.engine import LANGUAGES, Language
from bot.messages import _, ngettext
from bot.words.reader import ColumnSample, WordSummary

_MEANING_LENGTH = 60
_MEANINGS_SHOWN = 2


def preview(summary: WordSummary, language: Language) -> str:
    """Say how many words were found and skipped, with some examples."""
    skipped = sum(count for count, _some in summary.left_out.values())
    return text.lines(
        _found(summary, language),
        _("For example: {words}", words=", ".join(map(language.capitals, summary.examples))),
        skipped
        and text.warning(
            ngettext("I skipped {count} entry.", "I skipped {count} entries.", skipped)
        ),
    )


def details(summary: WordSummary, language: Language) -> list[str]:
    """Return blocks about the words that were found, their meanings, and what was left out."""
    left_out = text.lines(*(text.small(text.escape(remark)) for remark in summary.remarks()))
    if not summary.count:
        nothing = _("This column has no words that can be played. Choose another column below.")
        return [text.warning(nothing), left_out]
    found = text.lines(_found(summary, language), _counts(summary))
    return [found, _examples(summary, language), left_out]


def _found(summary: WordSummary, language: Language) -> str:
    return ngettext(
        "I found **{count} word** in {language}.",
        "I found **{count} words** in {language}.",
        summary.count,
        language=language.name,
    )


def column_name(index: int, sample: ColumnSample) -> str:
    """Return a column's heading or number with its first cells, as plain text for a menu."""
    name = sample.heading or _("column {number}", number=index + 1)
    return f"{name} ({', '.join(sample.examples)})"


def replace_question(summary: WordSummary, language: Language, current: Answers) -> list[str]:
    """Return blocks that say what will happen if an upload replaces the server's answers."""
    effect = ngettext(
        "Every five-letter game in {language} on this server will use this **{count} word**. "
        "That includes the dailies and the games that count for the leaderboards.",
        "Every five-letter game in {language} on this server will use one of these "
        "**{count} words**. That includes the dailies and the games that count for the "
        "leaderboards.",
        summary.count,
        language=language.name,
    )
    return [
        text.lines(
            text.heading(_("Replace the server's secret words?")), effect, _use_in_cinco(summary)
        ),
        _examples(summary, language),
        text.lines(
            answers_in_use(current),
            language_warning(current, language.code),
            _("You can undo this later."),
        ),
    ]


def answers_in_use(current: Answers) -> str:
    """Say whose secret words a server uses, before anything is changed."""
    if not current.own_count:
        return _("At the moment, the server uses Cinco's secret words.")
    return ngettext(
        "At the moment, the server uses **{count} secret word** of your own for games in "
        "{language}.",
        "At the moment, the server uses **{count} secret words** of your own for games in "
        "{language}.",
        current.own_count,
        language=LANGUAGES[current.language].name,
    )


def answers_changed(current: Answers) -> str:
    """Say whose secret words a server uses, just after they were changed."""
    if not current.own_count:
        return _("The server now uses Cinco's secret words.")
    return ngettext(
        "The server now uses **{count} secret word** of your own for games in {language}.",
        "The server now uses **{count} secret words** of your own for games in {language}.",
        current.own_count,
        language=LANGUAGES[current.language].name,
    )


def language_warning(current: Answers, new_language: str) -> str | None:
    """Warn if the server's own words would give way to words in another language."""
    if not current.own_count or current.language == new_language:
        return None
    return text.warning(
        _(
            "Games in {language} will go back to Cinco's secret words. A server can have its own "
            "in only one language.",
            language=LANGUAGES[current.language].name,
        )
    )


def undo_question(own_count: int) -> str:
    if not own_count:
        return _("Go back to Cinco's secret words?")
    return ngettext(
        "Go back to the **{count} secret word** that you had before?",
        "Go back to the **{count} secret words** that you had before?",
        own_count,
    )


def setting(current: Answers, language: str) -> str:
    """Say whose secret words a server with that language has."""
    if not current.own_count:
        return _("**Secret words** Cinco's own")
    own = ngettext(
        "**Secret words** your own {count} word",
        "**Secret words** your own {count} words",
        current.own_count,
    )
    return text.lines(own, unused(current, language))


def unused(current: Answers, language: str) -> str | None:
    """Warn if the server's own words are in another language than the one that it plays."""
    if not current.own_count or current.language == language:
        return None
    return _(
        "⚠️ Your words are only used for games in {language}. Upload others with `/admin words`.",
        language=LANGUAGES[current.language].name,
    )


def replacement_logged(fields: dict[str, Any]) -> str:
    return ngettext(
        "{actor} replaced the secret words with {count} word",
        "{actor} replaced the secret words with {count} words",
        fields["count"],
        actor=fields["actor"],
    )


def _counts(summary: WordSummary) -> str | None:
    """Return one line that counts the words by length, with a meaning, and usable in Cinco."""
    lengths = summary.by_length.items() if len(summary.by_length) > 1 else ()
    defined, usable = summary.with_meanings, summary.without_repeated_letters
    counts = text.join_dots(
        *(_("{words:,} with {length} letters", words=n, length=size) for size, n in lengths),
        defined and _("{count:,} with a meaning", count=defined),
        usable < summary.count and _("{count:,} with no repeated letter, for Cinco", count=usable),
    )
    return text.small(counts) if counts else None


def _use_in_cinco(summary: WordSummary) -> str | None:
    usable = summary.without_repeated_letters
    if not usable:
        return _("Each of them repeats a letter, so Cinco can't use them.")
    if usable < summary.count:
        return _("Cinco can use the {count:,} with no repeated letter.", count=usable)
    return None


def _examples(summary: WordSummary, language: Language) -> str:
    examples = {language.capitals(word): meaning for word, meaning in summary.examples.items()}
    if not any(examples.values()):
        return _("For example: {words}", words=", ".join(examples))
    return text.lines(
        *(
            text.join_dots(f"**{word}**", meaning and text.name(meaning, _MEANING_LENGTH))
            for word, meaning in list(examples.items())[:_MEANINGS_SHOWN]
        )
    )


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
