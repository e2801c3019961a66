"""This module tests that the benchmarks' large database still upgrades to the current format."""

from benchmarks import history
from benchmarks.standin.process import DATABASE, query
from bot.storage import files


def test_a_bulk_history_is_upgraded_with_all_its_games(tmp_path):
    history.fill(tmp_path / DATABASE, history.PLAYERS)
    assert query(tmp_path, "PRAGMA user_version") == [(len(files.MIGRATIONS),)]
    assert query(tmp_path, "SELECT count(*) FROM games") == [(history.PLAYERS,)]
