"""How a game ended, in the few words that boards, posts and lists share."""

from collections.abc import Sequence

from bot.engine import Clue, Counts, Mark, Mode
from bot.enums import Outcome
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.render.themes import Theme
from bot.words import builtin

_UNSOLVED: dict[str | None, str] = {
    None: N_("still playing"),
    Outcome.LOST: N_("lost"),
    Outcome.GAVE_UP: N_("gave up"),
    Outcome.TIMED_OUT: N_("timed out"),
    Outcome.STOPPED: N_("stopped"),
}


def guesses(count: int) -> str:
    return ngettext("{count} guess", "{count} guesses", count)


def score(outcome: str | None, turns: int, *, cheated: bool) -> str:
    if outcome != Outcome.WON:
        result = _(_UNSOLVED[outcome])
        return text.dotted(result, cheated and _("cheat code used"))
    if cheated:
        return ngettext(
            "{count} guess, only by cheating", "{count} guesses, only by cheating", turns
        )
    return guesses(turns)


def reveal(secret: str, mode: Mode) -> str:
    return _("Secret Word is: {word}", word=builtin.spelling(secret, mode.language))


def spelt(secret: str, mode: Mode) -> str:
    return mode.language.capitals(builtin.spelling(secret, mode.language))


def answer(secret: str, mode: Mode, meaning: str | None = None) -> str:
    definition = (
        text.plain(meaning)
        if meaning
        else mode.is_five_letter_english and builtin.definition(secret)
    )
    return text.lines(
        _("The word was **{word}**.", word=spelt(secret, mode)),
        definition and text.small(_("Meaning: {definition}", definition=definition)),
    )


def pattern(clue: Clue | None, theme: Theme, length: int) -> str:
    """A guess without its letters. Counts are sorted, so that they tell no positions."""
    if clue is None:
        return _("🕵️ cheat code")
    if isinstance(clue, Counts):
        if theme.text_only:
            return _("Matching {matching}, In-Place {in_place}", **clue._asdict())
        found = [Mark.IN_PLACE] * clue.in_place + [Mark.ELSEWHERE] * (clue.matching - clue.in_place)
        clue = (*found, *[Mark.ABSENT] * (length - clue.matching))
    if theme.text_only:
        in_place, elsewhere = clue.count(Mark.IN_PLACE), clue.count(Mark.ELSEWHERE)
        return _(
            "{in_place} in place, {elsewhere} elsewhere", in_place=in_place, elsewhere=elsewhere
        )
    return "".join(theme.styles[mark].square for mark in clue)


def patterns(clues: Sequence[Clue | None], theme: Theme, *, length: int, of: int) -> str:
    """The last few guesses `of` so many."""
    earlier = ngettext("{count} earlier guess", "{count} earlier guesses", of - len(clues))
    return text.lines(
        of > len(clues) and text.small(earlier), *(pattern(clue, theme, length) for clue in clues)
    )
