"""Playing and solving games in the terminal, on the same engine as the bot."""

import sys
from pathlib import Path

from bot.engine import Mode
from bot.words.reader import WordSummary, read_path


def load_words(path: Path, mode: Mode) -> tuple[str, ...]:
    """Read a word list, and print any remarks about it to stderr."""
    found = read_path(path, mode)
    guess = [_describe_guess(found.summary)] if found.summary.is_guess else []
    for remark in guess + found.summary.remarks():
        print(f"{path}: {remark}", file=sys.stderr)
    return found.words


def _describe_guess(summary: WordSummary) -> str:
    column = summary.columns.words
    taken = (
        "they all have words to play"
        if column is None
        else f"the words are in column {column + 1} ({', '.join(summary.choices[column].examples)})"
    )
    return f"It has several columns, and I guessed that {taken}. To choose one, head it `word`."
