"""Small runs of the benchmarks, which must reach their results but may miss their targets."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.standin import history


@pytest.mark.parametrize(
    ("part", "size", "result"),
    [
        ("backup", f"--games={history.PLAYERS}", "The backup of 10,000 games"),
        ("midnight", "--servers=3", "3; 0 sent again"),
    ],
    ids=["backup", "midnight"],
)
def test_it_runs_to_its_end(tmp_path, part, size, result):
    ran = subprocess.run(
        [sys.executable, "-m", "benchmarks", part, size],
        cwd=Path(__file__).parents[2],
        env={"TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert f"`{part}` took" in ran.stdout, ran.stderr
    assert result in ran.stdout
