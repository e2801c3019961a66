"""Every query, as plain functions of a connection. `Database` runs them in transactions."""

import sqlite3


class Db(sqlite3.Connection):
    left_work = False  # set by a transaction that queues an errand or a chore
