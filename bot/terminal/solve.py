"""`cinco solve`."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from bot.coach.strategy import MAX_CELLS, Solver
from bot.engine import Mode, pluralize
from bot.errors import HostError
from bot.terminal import load_words
from bot.words import builtin

_PROGRESS_FORMAT = "Searching {percentage:3.0f}%|{bar}| {elapsed}"


def solve(
    mode: Mode,
    answers: Path | None,
    guesses: Path | None,
    opener: str | None,
    hard: bool,
    tree: Path | None,
    effort: int = 1,
) -> None:
    """Find a strategy and print how it does. Write each secret's guesses to `tree`, if given."""
    listed = load_words(answers, mode) if answers else builtin.words(builtin.ANSWERS, mode)
    known = builtin.dictionary(mode)
    # Some languages have more inflected forms than a search can hold.
    fits = mode.is_five_letter_english or len(known) * len(listed) <= MAX_CELLS // 4
    default_guesses = sorted(known) if fits else listed
    playable = load_words(guesses, mode) if guesses else default_guesses
    solver = Solver(mode, listed, playable, opener=opener, hard=hard, effort=effort)
    if tree:
        _write(tree, "a", "")  # check that it is writable before the search, without erasing it
        if any(source and tree.samefile(source) for source in (answers, guesses)):
            raise HostError(f"The tree would overwrite the word list {tree}.")
    with tqdm(total=100, bar_format=_PROGRESS_FORMAT, file=sys.stderr) as bar:
        lines = solver.solve(lambda share: bar.update(int(100 * share) - bar.n))
        bar.update(100 - bar.n)
    print(
        f"{mode.name}{', hard mode' if hard else ''}: {pluralize(len(solver.secrets), 'secret')}, "
        f"{pluralize(len(solver.words), 'word')} to guess from"
    )
    print(*_summary(mode, lines), sep="\n")
    if tree:
        _write(tree, "w", "".join(f"{' '.join(line)}\n" for line in lines))


def _summary(mode: Mode, lines: list[tuple[str, ...]]) -> Iterator[str]:
    lengths = Counter(map(len, lines))
    total = sum(map(len, lines))
    yield f"Opener: {mode.language.capitals(lines[0][0])}"
    yield f"Total: {pluralize(total, 'guess')}"
    yield f"Mean: {total / len(lines):.4f}"
    yield f"Worst case: {pluralize(max(lengths), 'guess')}"
    late = [line for line in lines if mode.limit and len(line) > mode.limit]
    if mode.limit and late:
        yield f"Not found within {pluralize(mode.limit, 'guess')}: {pluralize(len(late), 'secret')}"
    yield "Guesses  Secrets"
    for length in range(1, max(lengths) + 1):
        yield f"{length:>7}  {lengths[length]:>7,}"


def _write(path: Path, open_mode: str, text: str) -> None:
    try:
        with path.open(open_mode, encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise HostError(f"Can't write {path}: {error.strerror}.") from error
