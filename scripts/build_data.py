"""Rebuild data/ from Debian's packages and the lists in curated/.

data/README.md lists what to install.
"""

import shutil
from collections.abc import Iterable
from pathlib import Path

import definitions
import word_lists

DATA = Path(__file__).resolve().parent.parent / "data"

COPIES = {
    "fonts/Inter-Bold.otf": "/usr/share/fonts/opentype/inter/Inter-Bold.otf",
    "licenses/inter.txt": "/usr/share/doc/fonts-inter/copyright",
    "licenses/scowl.txt": "/usr/share/doc/scowl/copyright",
    "licenses/wordnet.txt": "/usr/share/doc/wordnet-base/copyright",
}


def main() -> None:
    for name, source in COPIES.items():
        (DATA / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, DATA / name)

    classic, offensive = word_lists.classic(), word_lists.offensive()
    original, retired = word_lists.original_answers(), word_lists.retired_answers()
    added_guesses = word_lists.added_guesses()
    write("classic.txt", classic)
    write("answers.txt", sorted(original - retired))
    write("retired_answers.txt", sorted(retired))
    write("familiar.txt", sorted(word_lists.familiar()))
    write("guesses.txt", sorted(word_lists.original_guesses() | added_guesses))
    write("added_guesses.txt", sorted(added_guesses))
    write("offensive.txt", sorted(offensive))

    # Past dailies still show the meanings of retired answers.
    defined = definitions.define(original.union(classic) - offensive)
    write("definitions.tsv", (f"{word}\t{text}" for word, text in sorted(defined.items())))


def write(name: str, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    (DATA / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{name}: {len(text.splitlines()):,} lines")


if __name__ == "__main__":
    main()
