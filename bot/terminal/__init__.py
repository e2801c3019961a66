"""This package plays and solves games in the terminal, on the same engine as the bot."""

import sys
from pathlib import Path

from bot.engine import Mode
from bot.words.reader import read_path


def load_words(path: Path, mode: Mode) -> tuple[str, ...]:
    """Read a word list, and print any remarks about it to stderr."""
    found = read_path(path, mode)
    for remark in found.remarks():
        print(f"{path}: {remark}", file=sys.stderr)
    return found.words
