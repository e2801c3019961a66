"""How settings are read from the environment and `.env`."""

from pathlib import Path

import pytest

from bot.config import load_settings


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "CINCO_DB", "CINCO_DAILY_SEED"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_environment_wins_over_the_file(monkeypatch, encoding):
    Path(".env").write_bytes("DISCORD_TOKEN=abc\r\nCINCO_DB=file.db\r\n".encode(encoding))
    monkeypatch.setenv("CINCO_DB", "environment.db")
    settings = load_settings()
    assert (settings.token, settings.database) == ("abc", Path("environment.db"))
    assert "abc" not in repr(settings)
