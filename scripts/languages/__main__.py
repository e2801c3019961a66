"""Rebuild data/words/ from packages and curated/. data/README.md lists what to install."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bot.engine.languages import LANGUAGES

from .build import build


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    parser.add_argument(
        "--rejected", type=Path, metavar="FOLDER", help="list common words that weak rules rejected"
    )
    options = parser.parse_args()
    if unknown := set(options.codes) - set(LANGUAGES):
        parser.error(f"no such language: {', '.join(sorted(unknown))}")
    job = partial(build, rejected=options.rejected)
    # A process for each language, since the libraries never let go of what they load.
    with ProcessPoolExecutor(max_workers=2, max_tasks_per_child=1) as pool:
        for summary in pool.map(job, options.codes or LANGUAGES):
            print(summary, flush=True)


if __name__ == "__main__":
    main()
