"""The database file that the storage tests share."""

import pytest

from bot.core.storage import upgrading
from tests.helpers.sql import sql


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "kept.db"
    upgrading.migrate(path)
    sql(path, "INSERT INTO meta VALUES ('kept', 'text')")
    return path
