"""Deciding each letter's state on a board, from the clues, notes and deductions."""

from string import digits
from typing import NamedTuple

from bot.core.render.themes import LetterState, NoteMark
from bot.core.service.games.boards import Board
from bot.engine import Language, Mark, Mode, Notes, known_letters
from bot.engine.deduction import LetterSolver, MatchConstraint, constraints_of
from bot.messages import _


class Reasoning(NamedTuple):
    states: dict[str, LetterState]  # of every letter that is tried or marked
    contradiction: str | None = None


def reasoning_of(board: Board) -> Reasoning:
    """Work out the state of every letter that the player has tried or marked."""
    known = board.informative_turns + board.turns
    turns = [turn for turn in known if turn.clue and "•" not in turn.word]  # • masks a word
    tried = "".join([turn.word for turn in turns])
    states: dict[str, LetterState] = dict.fromkeys(tried, Mark.UNKNOWN)
    proven = known_letters(turns)
    if not board.mode.gives_counts:
        return Reasoning(states | proven)
    certain, assumed, contradiction = _deduce(board, constraints_of(turns))
    # Later lines override earlier ones, so what is proven wins over what is assumed.
    states |= dict.fromkeys(assumed.outside, NoteMark.OUT)
    states |= dict.fromkeys(assumed.inside, NoteMark.IN)
    states |= dict.fromkeys(certain.outside, Mark.ABSENT)
    states |= dict.fromkeys(certain.inside, NoteMark.PROVEN_IN)
    for letter, mark in proven.items():
        states[letter] = mark if mark is Mark.ABSENT else NoteMark.PROVEN_IN
    return Reasoning({key: states[key] for key in states if key not in digits}, contradiction)


def _deduce(board: Board, constraints: list[MatchConstraint]) -> tuple[Notes, Notes, str | None]:
    """Return what the counts prove, what follows if the notes are right, and any contradiction."""
    notes = board.notes
    if not (board.deduce or any(notes)):
        return Notes(), notes, None
    # A server's own words may have letters that we haven't seen, for which digits stand in.
    unseen = digits[: board.length] if board.own_words else ""
    alphabet = "".join((board.mode.language.alphabet, unseen, *notes.inside))
    solver = LetterSolver(constraints, alphabet, board.length)
    certain = (board.deduce and solver.conclusions(Notes())) or Notes()
    if not solver.allows(notes):
        return certain, notes, _contradiction(notes, constraints, board.mode)
    assumed = solver.conclusions(notes) if board.deduce and any(notes) else None
    return certain, assumed or notes, None


def _contradiction(notes: Notes, constraints: list[MatchConstraint], mode: Mode) -> str:
    """Explain why the notes can't be right, naming a guess that they contradict if there is one."""
    language, length = mode.language, mode.length
    for constraint in constraints:
        fields = {"word": language.capitals(constraint.letters), "matching": constraint.matching}
        if constraint.has_too_many_in(notes):
            return _(
                "Check your notes: {word} has Matching {matching}, but you marked"
                " {letters} as in the word.",
                letters=_listed(notes.inside.intersection(constraint.letters), language),
                **fields,
            )
        if constraint.has_too_many_out(notes):
            return _(
                "Check your notes: {word} has Matching {matching}, but you marked"
                " {letters} as not in the word.",
                letters=_listed(notes.outside.intersection(constraint.letters), language),
                **fields,
            )
    if len(notes.inside) > length:
        return _("Check your notes: the word has only {length} letters.", length=length)
    return _("One of your notes must be wrong. Press **Notes** to change it.")


def _listed(letters: frozenset[str], language: Language) -> str:
    return language.capitals(" ".join(sorted(letters)))
