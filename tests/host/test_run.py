"""Tests that `cinco run` explains a folder that it cannot write to."""

from bot.host import run


async def test_a_start_in_a_folder_that_cannot_be_written_says_so(cinco, locked, monkeypatch):
    monkeypatch.setenv("CINCO_DB", str(locked / "cinco.db"))
    monkeypatch.setattr(run, "_start_logging", lambda token: None)
    code, output = await cinco("run")
    assert code == 2
    assert f"may not write in the folder {locked}" in output
