"""The command line of `python -m scripts.languages`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bot.engine.languages import LANGUAGES

from .build import build

DESCRIPTION = (
    "Rebuild data/words/ from packages and curated/. data/README.md lists what to install."
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.languages", description=DESCRIPTION)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    parser.add_argument(
        "--rejected", type=Path, metavar="FOLDER", help="list common words that weak rules rejected"
    )
    options = parser.parse_args()
    if unknown := set(options.codes) - set(LANGUAGES):
        parser.error(f"no such language: {', '.join(sorted(unknown))}")
    task = partial(build, rejected=options.rejected)
    # Use a new process for each language, because the libraries never free what they load.
    with ProcessPoolExecutor(max_workers=2, max_tasks_per_child=1) as pool:
        for summary in pool.map(task, options.codes or LANGUAGES):
            print(summary, flush=True)


if __name__ == "__main__":
    main()
