"""`cinco solve`: find a strategy for every secret and print how it does."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from bot.coach.strategy import MAX_CELLS, Problem
from bot.engine import Mode, counted
from bot.errors import HostError
from bot.terminal import load_words
from bot.words import builtin

_BAR = "Searching {percentage:3.0f}%|{bar}| {elapsed}"


def solve(
    mode: Mode,
    answers: Path | None,
    guesses: Path | None,
    opener: str | None,
    hard: bool,
    tree: Path | None,
    effort: int = 1,
) -> None:
    listed = load_words(answers, mode) if answers else builtin.words(builtin.ANSWERS, mode)
    known = builtin.dictionary(mode)
    # Some languages have more inflected forms than a search can hold.
    ours = (
        sorted(known)
        if mode.is_five_letter_english or len(known) * len(listed) <= MAX_CELLS // 4
        else listed
    )
    problem = Problem(
        mode,
        listed,
        load_words(guesses, mode) if guesses else ours,
        opener=opener,
        hard=hard,
        effort=effort,
    )
    if tree:
        _write(tree, "a", "")  # fail now rather than after the search, and spoil nothing
        if any(source and tree.samefile(source) for source in (answers, guesses)):
            raise HostError(f"The tree would overwrite the word list {tree}.")
    with tqdm(total=100, bar_format=_BAR, file=sys.stderr) as bar:
        lines = problem.solve(lambda share: bar.update(int(100 * share) - bar.n))
        bar.update(100 - bar.n)
    print(
        f"{mode.name}{', hard mode' if hard else ''}: {counted(len(problem.secrets), 'secret')}, "
        f"{counted(len(problem.words), 'word')} to guess from"
    )
    print(*_summary(mode, lines), sep="\n")
    if tree:
        _write(tree, "w", "".join(f"{' '.join(line)}\n" for line in lines))


def _summary(mode: Mode, lines: list[tuple[str, ...]]) -> Iterator[str]:
    lengths = Counter(map(len, lines))
    total = sum(map(len, lines))
    yield f"Opener: {mode.language.capitals(lines[0][0])}"
    yield f"Total: {counted(total, 'guess')}"
    yield f"Mean: {total / len(lines):.4f}"
    yield f"Worst case: {counted(max(lengths), 'guess')}"
    if mode.limit and (late := sum(len(line) > mode.limit for line in lines)):
        yield f"Not found within {counted(mode.limit, 'guess')}: {counted(late, 'secret')}"
    yield "Guesses  Secrets"
    for length in range(1, max(lengths) + 1):
        yield f"{length:>7}  {lengths[length]:>7,}"


def _write(path: Path, how: str, text: str) -> None:
    try:
        with path.open(how, encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise HostError(f"Can't write {path}: {error.strerror}.") from error
