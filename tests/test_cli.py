"""How the `cinco` command starts, with or without a token."""

import os
import stat
import sys
from pathlib import Path

import pytest

from bot import __version__, demo
from bot.cli import main
from bot.host import run


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "CINCO_DB", "CINCO_DAILY_SEED"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def paste(monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    return lambda text: monkeypatch.setattr("getpass.getpass", lambda prompt: text)


@pytest.mark.parametrize("rest", [[], ["restore"]], ids=["alone", "before an unfinished command"])
def test_the_version_is_shown_and_nothing_is_started(capsys, rest):
    with pytest.raises(SystemExit) as stopped:
        main(["--version", *rest])
    assert stopped.value.code == 0
    assert capsys.readouterr().out == f"{__version__}\n"
    assert not list(Path().iterdir())


def test_no_token_and_no_terminal(capsys):
    assert main([]) == 2
    assert "discord.com/developers" in capsys.readouterr().err
    assert not Path("cinco.db").exists()


def test_a_pasted_token_is_saved_privately(paste, monkeypatch, capsys):
    used = []

    async def instead_of_connecting(settings):
        used.append(settings.token)

    monkeypatch.setattr(run, "_until_stopped", instead_of_connecting)
    monkeypatch.setattr(run, "_start_logging", lambda token: None)
    Path(".env").write_text("DISCORD_TOKEN=\nCINCO_DB=mine.db\n")
    paste(" a.b-c ")
    assert main(["run"]) == 0
    assert used == ["a.b-c"]
    assert Path(".env").read_text() == "DISCORD_TOKEN=a.b-c\nCINCO_DB=mine.db\n"
    assert os.name != "posix" or stat.S_IMODE(Path(".env").stat().st_mode) == 0o600
    assert "a.b-c" not in capsys.readouterr().out


def test_enter_opens_the_demo(paste, monkeypatch):
    opened = []
    monkeypatch.setattr(demo, "run", lambda port, browser: opened.append(browser))
    paste("")
    assert (main([]), opened) == (0, [True])
