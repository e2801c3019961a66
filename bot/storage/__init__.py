"""Every query, as plain functions of a connection. `Database` runs them in transactions."""

from sqlite3 import Connection as Db
from sqlite3 import OperationalError as StorageUnavailable

__all__ = ["Db", "StorageUnavailable"]
