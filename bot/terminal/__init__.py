"""The terminal's games, on the same engine as the bot's."""

import sys
from pathlib import Path

from bot.engine import Mode
from bot.words.reader import read_path


def load_words(path: Path, mode: Mode) -> tuple[str, ...]:
    found = read_path(path, mode)
    for remark in found.remarks():
        print(f"{path}: {remark}", file=sys.stderr)
    return found.words
