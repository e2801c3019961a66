"""Tests that the benchmarks' large database still suits the current code."""

from bot.core.storage import files
from tests.standin import history
from tests.standin.process import DATABASE, query


def test_a_bulk_history_is_upgraded_with_all_its_games(tmp_path):
    history.fill(tmp_path / DATABASE, history.PLAYERS)
    assert query(tmp_path, "PRAGMA user_version") == [(len(files.MIGRATIONS),)]
    assert query(tmp_path, "SELECT count(*) FROM games") == [(history.PLAYERS,)]
    assert query(tmp_path, "SELECT 1 FROM jobs WHERE kind = 'award past badges'") == []
