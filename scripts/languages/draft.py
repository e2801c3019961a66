"""A language's lists before the curated changes."""

from dataclasses import dataclass

from bot.engine.languages import LANGUAGES, LENGTHS, USUAL_LENGTH


@dataclass
class Draft:
    """Words are folded, except where they are called spellings."""

    guesses: set[str]
    answers: dict[str, str]  # to the true spelling
    doubtful: list[str]  # spellings that a weak rule rejected, commonest first
    obscene: set[str]  # base forms to mask even if no curated list names them
    bases: dict[str, tuple[str, ...]]  # what each guess is a form of
    frequency: dict[str, float]  # of the words that are common enough to be noticed if masked


def lengths(code: str) -> list[int]:
    """Five-letter English has its own lists."""
    return [length for length in LENGTHS if (code, length) != ("en", USUAL_LENGTH)]


def playable(code: str, folded: str) -> bool:
    return (
        len(folded) in LENGTHS
        and (code, len(folded)) != ("en", USUAL_LENGTH)
        and not folded.strip(LANGUAGES[code].alphabet)
        and folded == folded.strip("'")
    )
