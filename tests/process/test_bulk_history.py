"""This module tests that the benchmarks' large database still suits the current code."""

from benchmarks import backup, history
from benchmarks.standin.process import DATABASE, query
from bot.storage import files


def test_a_bulk_history_is_upgraded_with_all_its_games(tmp_path):
    history.fill(tmp_path / DATABASE, history.PLAYERS)
    assert query(tmp_path, "PRAGMA user_version") == [(len(files.MIGRATIONS),)]
    assert query(tmp_path, "SELECT count(*) FROM games") == [(history.PLAYERS,)]
    assert query(tmp_path, "SELECT 1 FROM jobs WHERE kind = 'award past badges'") == []


async def test_the_backup_benchmark_makes_the_bot_back_up_a_bulk_history():
    [row] = [row async for row in backup.rows(history.PLAYERS)]
    assert "The backup of 10,000 games" in str(row)
