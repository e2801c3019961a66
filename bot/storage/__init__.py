"""Every query, as plain functions of a connection. `Database` runs them in transactions."""

import sqlite3


class Db(sqlite3.Connection):
    owes_discord = False  # set by a transaction that leaves something to send
