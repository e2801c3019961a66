from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from bot.cogs.puzzles.service import reasoning
from bot.cogs.puzzles.service.making import LEVELS, TRIES
from bot.cogs.puzzles.service.reasoning import Step
from bot.cogs.puzzles.storage import RiddleRow
from bot.core.render import text
from bot.core.render.looks import Look
from bot.core.service.games.boards import Board
from bot.engine import Mode, Turn
from bot.engine.deduction import constraints_of
from bot.messages import N_, _

_ROOM = 14  # lines, for a finished puzzle's rows and reasoning


class PuzzleLook(Look):
    title, plural = N_("{game} puzzle"), N_("{game} puzzles")
    shareable = explains = False
    meaning_room = 2  # which leaves the rest to the reasoning

    def progress(self, board: Board) -> str:
        riddle = _riddle(board)
        level = _("Level {level} of {levels}", level=riddle.level, levels=len(LEVELS))
        number = board.guess_count - riddle.given + 1
        return text.join_dots(
            level, not board.over and _("Guess {number} of {limit}", number=number, limit=TRIES)
        )

    def how_to_guess(self, board: Board) -> str:
        return _("The numbers are Matching and In-Place.")

    def status(self, board: Board) -> str:
        return _("**Which word fits every row?**")

    def win(self, board: Board) -> str:
        return super().win(replace(board, guess_count=board.guess_count - _riddle(board).given))

    def result(self, board: Board) -> str:
        *steps, last = map(text.small, explanation(board.mode, board.turns[: _riddle(board).given]))
        room = _ROOM - len(board.turns) - text.height(last)
        heights = accumulate(map(text.height, steps))
        shown = steps[: sum(height <= room for height in heights)]
        return text.lines(*shown, text.small("…") if shown != steps else None, last)


def rules() -> list[str]:
    return [
        text.heading(_("How to play")),
        _(
            "My word has **5 different letters**. A row's first number is **Matching**: how many "
            "of its letters are in my word. The second is **In-Place**: how many are also in the "
            "right spot."
        ),
        _(
            "Find a word that fits every row, in {tries} tries. Get it at the first try to go up "
            "a level.",
            tries=TRIES,
        ),
    ]


def explanation(mode: Mode, rows: Sequence[Turn]) -> list[str]:
    """Say in a few steps which letters the rows give, and what is left to do."""
    constraints = constraints_of(rows)
    taken = reasoning.steps(constraints)
    zeros = {row.letters for row in constraints if not row.matching}
    inside = reasoning.found_by(taken).inside
    last = N_("No letter follows in simple steps. Try words against each row's two counts.")
    if len(inside) == mode.length:
        last = N_("In-Place then gives the order of {letters}.")
    elif inside:
        last = N_("Then try words with {letters} against each row's two counts.")
    return [*(_step(mode, step, zeros) for step in taken), _(last, letters=_listed(mode, inside))]


def _step(mode: Mode, step: Step, zeros: set[str]) -> str:
    capitals = mode.language.capitals
    inside, outside = (_listed(mode, letters) for letters in step.found)
    if step.compared_with:
        why = N_("Compare **{word}** with **{other}**.")
    elif inside:
        why = N_("The rest of **{word}** must match.")
    elif step.word in zeros:
        why = N_("Nothing in **{word}** matches.")
    else:
        why = N_("No more of **{word}** can match.")
    return " ".join(
        filter(
            None,
            (
                _(why, word=capitals(step.word), other=capitals(step.compared_with or "")),
                inside and _("In: {letters}.", letters=inside),
                outside and _("Out: {letters}.", letters=outside),
            ),
        )
    )


def _listed(mode: Mode, letters: frozenset[str]) -> str:
    return mode.language.capitals(" ".join(sorted(letters)))


def _riddle(board: Board) -> RiddleRow:
    assert isinstance(board.details, RiddleRow)
    return board.details
