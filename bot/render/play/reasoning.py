"""The shade of each letter on a board: what is proven, noted, or deduced from those."""

from string import digits
from typing import NamedTuple

from bot.engine import Count, Language, Logic, Mark, Mode, Notes, counts_of, known_letters
from bot.messages import _
from bot.render.themes import LetterState, NoteMark
from bot.services.play.boards import Board


class Reasoning(NamedTuple):
    states: dict[str, LetterState]  # of every letter that is tried or marked
    contradiction: str | None = None


def reasoning_of(board: Board) -> Reasoning:
    turns = [
        turn for turn in board.informative_turns + board.turns if turn.clue and "•" not in turn.word
    ]
    states: dict[str, LetterState] = dict.fromkeys(
        "".join([turn.word for turn in turns]), Mark.UNKNOWN
    )
    proven = known_letters(turns)
    if not board.mode.gives_counts:
        return Reasoning(states | proven)
    certain, supposed, contradiction = _think(board, counts_of(turns))
    states |= dict.fromkeys(supposed.outside, NoteMark.OUT) | dict.fromkeys(
        supposed.inside, NoteMark.IN
    )
    states |= dict.fromkeys(certain.outside, Mark.ABSENT)
    states |= dict.fromkeys(certain.inside, NoteMark.PROVEN_IN)
    states |= {
        key: mark if mark is Mark.ABSENT else NoteMark.PROVEN_IN for key, mark in proven.items()
    }
    return Reasoning({key: states[key] for key in states if key not in digits}, contradiction)


def _think(board: Board, counts: list[Count]) -> tuple[Notes, Notes, str | None]:
    """What follows from the counts; what does with the notes too; and what is wrong with those."""
    notes = board.notes
    if not (board.deduce or any(notes)):
        return Notes(), notes, None
    # A server's own words may have letters that we haven't seen, for which digits stand in.
    unseen = digits[: board.length] if board.own_words else ""
    logic = Logic(
        counts, "".join((board.mode.language.alphabet, unseen, *notes.inside)), board.length
    )
    certain = (board.deduce and logic.conclusions(Notes())) or Notes()
    if not logic.allows(notes):
        return certain, notes, _contradiction(notes, counts, board.mode)
    return certain, (board.deduce and any(notes) and logic.conclusions(notes)) or notes, None


def _contradiction(notes: Notes, counts: list[Count], mode: Mode) -> str:
    language, length = mode.language, mode.length
    for count in counts:
        fields = {"word": language.capitals(count.letters), "matching": count.matching}
        if count.too_many(notes):
            return _(
                "Check your notes: {word} is Matching {matching}, but you marked {letters} in.",
                letters=_listed(notes.inside.intersection(count.letters), language),
                **fields,
            )
        if count.too_few(notes):
            return _(
                "Check your notes: {word} is Matching {matching}, but you marked {letters} out.",
                letters=_listed(notes.outside.intersection(count.letters), language),
                **fields,
            )
    if len(notes.inside) > length:
        return _("Check your notes: the word has only {length} letters.", length=length)
    return _("Check your notes: no set of letters fits both them and all the Matching counts.")


def _listed(letters: frozenset[str], language: Language) -> str:
    return language.capitals(" ".join(sorted(letters)))
