"""The dependencies' bounds, and the commands that the docs give a host."""

import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


# An older chardet misreads UTF-16, and an older openskill scores a draw as a win.
@pytest.mark.parametrize(("package", "oldest"), [("chardet", (7, 4, 1)), ("openskill", (6, 2))])
def test_versions_with_known_faults_cannot_be_installed(package, oldest):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (requirement,) = [each for each in project["dependencies"] if each.startswith(package)]
    bound = re.search(r">=([\d.]+)", requirement)[1]
    assert tuple(map(int, bound.split("."))) >= oldest


def test_docker_commands_use_no_single_quotes_which_cmd_exe_ignores():
    page = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    commands = re.findall("^docker .*", page, re.MULTILINE)
    assert any("cinco restore" in command for command in commands)
    assert [command for command in commands if "'" in command] == []
