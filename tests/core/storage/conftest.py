"""The database file that the storage tests share."""

import pytest

from bot.core.storage import files
from tests.helpers.sql import sql


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "kept.db"
    files.migrate(path)
    sql(path, "INSERT INTO meta VALUES ('kept', 'text')")
    return path
