"""A language's draft, and which words it may contain."""

from dataclasses import dataclass

from bot.engine.languages import LANGUAGES, LENGTHS, USUAL_LENGTH


@dataclass
class Draft:
    """A language's lists before the curated changes are applied.

    Its words are folded, except where they are called spellings.
    """

    guesses: set[str]
    answers: dict[str, str]  # each answer's true spelling
    doubtful: list[str]  # spellings that a weak rule rejected, commonest first
    obscene: set[str]  # base forms to mask even if no curated list names them
    bases: dict[str, tuple[str, ...]]  # the base forms of each guess
    frequency: dict[str, float]  # only for words common enough that masking them would be noticed
    common: frozenset[str] = frozenset()  # guesses that people write but the dictionary lacks
    common_obscene: frozenset[str] = frozenset()  # those of them that are to be masked


def lengths(code: str) -> list[int]:
    """Return the lengths to build. Five-letter English is left out, as it has its own lists."""
    return [length for length in LENGTHS if (code, length) != ("en", USUAL_LENGTH)]


def playable(code: str, folded: str) -> bool:
    """Return whether a folded word has a length that is built, and only the language's letters."""
    return (
        len(folded) in LENGTHS
        and (code, len(folded)) != ("en", USUAL_LENGTH)
        and not folded.strip(LANGUAGES[code].alphabet)
        and folded == folded.strip("'")
    )
