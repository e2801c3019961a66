"""The model-labelled inputs in curated/, where # starts a comment line."""

from collections.abc import Collection
from pathlib import Path

SOURCE = Path(__file__).parent / "curated"


def words(name: str) -> set[str]:
    return {word for line in _lines(f"{name}.txt") for word in line.split()}


def check(name: str, fault: str, faulty: Collection[str]) -> None:
    """Stop the build if any words of the named list have this fault, and say which."""
    if faulty:
        raise SystemExit(f"curated/{name}.txt: {fault}: {' '.join(sorted(faulty))}")


def definitions() -> dict[str, str]:
    return dict(line.split("\t") for line in _lines("definitions.tsv"))


def _lines(name: str) -> list[str]:
    lines = (SOURCE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
