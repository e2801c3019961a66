"""Taking a feature out and adding one, each in a copy of the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parent.parent
TOUR = "tests/scenarios/test_a_tour.py"
LINKS = "tests/core/kit/test_actions.py::test_every_link_names_an_action_and_fits_its_arguments"


@pytest.fixture
def checkout(tmp_path):
    for folder in ("bot", "tests", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def edit_list(checkout, old, new):
    path = checkout / "bot/cogs/__init__.py"
    listed = path.read_text(encoding="utf-8")
    assert listed.count(old) == 1
    path.write_text(listed.replace(old, new), encoding="utf-8")


def assert_pass(checkout, *tests):
    command = [sys.executable, "-m", "pytest", "-n0", "-q", *tests]
    run = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("feature", ["races", "tournaments", "nonstop", "reminders"])
def test_a_feature_is_one_folder_and_one_line(checkout, feature):
    shutil.rmtree(checkout / "bot/cogs" / feature)
    edit_list(checkout, f'    "{feature}",\n', "")
    assert_pass(checkout, TOUR, LINKS)


def test_the_guides_new_kind_of_contest_works_as_written(checkout):
    guide = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"`(\S+sprints/\w+\.py)`[^`]*?```python\n(.*?) *```", guide, re.DOTALL))
    for name, code in (files | {"bot/cogs/sprints/__init__.py": ""}).items():
        (checkout / name).parent.mkdir(exist_ok=True)
        (checkout / name).write_text(dedent(code), encoding="utf-8")
    edit_list(checkout, '    "reminders",\n', '    "reminders",\n    "sprints",\n')
    assert_pass(checkout, "tests/cogs/sprints")


def test_the_core_names_no_feature():
    words = (
        r"\b(race|nonstop|tournament|duel|reminder|badge|co-?op|challenge|champion|recap|nyt)s?\b"
    )
    naming = [
        path.name
        for path in (ROOT / "bot/core").rglob("*.py")
        if re.search(words, path.read_text(encoding="utf-8").replace("_", " "), re.IGNORECASE)
    ]
    assert naming == []
