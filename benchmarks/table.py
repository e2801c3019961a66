"""The benchmarks' results as a Markdown table."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    """One measurement, with its target and whether it was met."""

    what: str
    measured: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = "" if self.met else " **MISSED**"
        return f"| {self.what:<58} | {self.measured:<44} | {self.target + verdict:<20} |"


HEADER = f"{Row('', 'Measured', 'Target')}\n{Row('-' * 58, '-' * 44, '-' * 20)}"


def comma_separated(values: Iterable[float], digits: int = 2) -> str:
    return ", ".join(f"{value:.{digits}f}" for value in values)
