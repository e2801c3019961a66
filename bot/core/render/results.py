"""Rendering a game's result, in the short phrases that boards, posts and lists share."""

from collections.abc import Sequence
from math import inf

from bot.core.codes import Outcome
from bot.core.render import text
from bot.core.render.themes import Theme
from bot.engine import Clue, Counts, Mark, Mode
from bot.engine.fitting import Conflict
from bot.engine.marks import Marks
from bot.messages import N_, _, ngettext
from bot.words import builtin

_UNSOLVED: dict[str | None, str] = {
    None: N_("still playing"),
    Outcome.LOST: N_("lost"),
    Outcome.GAVE_UP: N_("gave up"),
    Outcome.TIMED_OUT: N_("timed out"),
    Outcome.STOPPED: N_("stopped"),
    Outcome.INTERRUPTED: N_("interrupted"),
    Outcome.UNPLAYED: N_("not played"),
}


def guesses(count: int) -> str:
    return ngettext("{count} guess", "{count} guesses", count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def score(outcome: str | None, turns: int, *, cheated: bool) -> str:
    """Return a result in a few words, such as "4 guesses" or "gave up"."""
    if outcome != Outcome.WON:
        return text.join_dots(_(_UNSOLVED[outcome]), cheated and _("cheat code used"))
    if cheated:
        return ngettext(
            "{count} guess, only by cheating", "{count} guesses, only by cheating", turns
        )
    return guesses(turns)


def reveal(secret: str, mode: Mode) -> str:
    """Return the line that the cheat code shows."""
    return _("Secret Word is: {word}", word=builtin.spelling(secret, mode.language))


def display_word(secret: str, mode: Mode) -> str:
    """Return the secret in capitals, with the accents that were dropped for play."""
    words = (builtin.spelling(word, mode.language) for word in secret.split())
    return mode.language.capitals(", ".join(words))


def answer(secret: str, mode: Mode, meaning: str | None = None, *, room: float = inf) -> str:
    """Say what the word was, with `meaning` or else its own definition, cut to `room` lines."""
    if mode.words > 1:
        return _("The words were **{words}**.", words=display_word(secret, mode))
    definition = text.escape(meaning) if meaning else None
    if not meaning and mode.is_five_letter_english:
        definition = builtin.definition(secret)
    word = _("The word was **{word}**.", word=display_word(secret, mode))
    if not definition:
        return word
    explained = _("Meaning: {definition}", definition=definition)
    return text.lines(word, text.small_within(room - text.height(word), explained))


def _pattern(clue: Clue | None, theme: Theme, length: int) -> str:
    if clue is None:
        return _("🕵️ cheat code")
    marks = unlettered(clue, length)
    if not theme.text_only:
        return "".join(theme.styles[mark].square for mark in marks)
    if isinstance(clue, Counts):
        return _("Matching {matching}, In-Place {in_place}", **clue._asdict())
    line = N_("{in_place} in place, {elsewhere} in the wrong spot")
    return _(line, in_place=marks.count(Mark.IN_PLACE), elsewhere=marks.count(Mark.ELSEWHERE))


def patterns(clues: Sequence[Clue | None], theme: Theme, *, length: int, total: int) -> str:
    """Draw the last few clues of a game of `total` guesses, and say how many came before them."""
    omitted = total - len(clues)
    note = text.small(ngettext("{count} earlier guess", "{count} earlier guesses", omitted))
    return text.lines(omitted > 0 and note, *(_pattern(clue, theme, length) for clue in clues))


def unlettered(clue: Clue, length: int) -> Marks:
    """Return a clue as marks. Counts are sorted, so that they show no positions."""
    if not isinstance(clue, Counts):
        return clue
    found = [Mark.IN_PLACE] * clue.in_place + [Mark.ELSEWHERE] * (clue.matching - clue.in_place)
    return (*found, *[Mark.ABSENT] * (length - clue.matching))


def conflict(found: Conflict, word: str, mode: Mode) -> str:
    """Say which guess rules a word out, and why."""
    capitals, clue, instead = mode.language.capitals, found.turn.clue, found.instead
    fields = {"number": found.number, "guess": capitals(found.turn.word), "word": capitals(word)}
    if not (isinstance(clue, Counts) and isinstance(instead, Counts)):
        return _("{word} doesn't fit the colours of guess {number}, {guess}.", **fields)
    if clue.matching != instead.matching:
        line = N_(
            "Guess {number}, {guess}, has Matching {real}. For {word}, it would have {instead}."
        )
        return _(line, real=clue.matching, instead=instead.matching, **fields)
    line = N_("Guess {number}, {guess}, has In-Place {real}. For {word}, it would have {instead}.")
    return _(line, real=clue.in_place, instead=instead.in_place, **fields)
