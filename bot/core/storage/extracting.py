"""Writing a database that has one server alone."""

from pathlib import Path

from bot.core.storage import copies, files, outages, sql, upgrading

ACCOUNT = "account"  # the key in `meta` for the bot that a database's posts are by

_OURS = "place_id = :place"
_OF_OUR_GAMES = f"game_id IN (SELECT id FROM source.games WHERE {_OURS})"
# The rows to take from the tables that have no `place_id`. Any other such table stays empty.
_ROWS = {
    "places": "id = :place",
    "moves": _OF_OUR_GAMES,
    "notes": _OF_OUR_GAMES,
    "preferences": f"player_id IN (SELECT player_id FROM source.members WHERE {_OURS})",
    "outages": "true",
    "meta": f"key IN ('{ACCOUNT}', '{outages.LAST_ONLINE}')",
}


def extract(path: Path, place_id: int, target: Path, *, at_rest: bool) -> None:
    """Copy a place's rows into a new file, in which no page has ever held anything else."""
    with copies.new_copy(target) as new:
        upgrading.migrate(new)
        with files.opened(new) as db:
            db.execute("ATTACH ? AS source", (str(path),))
            db.executescript("PRAGMA main.journal_mode = DELETE; PRAGMA foreign_keys = OFF; BEGIN")
            for table in sql.column(db, "SELECT name FROM main.sqlite_schema WHERE type = 'table'"):
                columns = sql.column(db, "SELECT name FROM pragma_table_info(?, 'main')", table)
                if rows := _OURS if "place_id" in columns else _ROWS.get(table):
                    names = ", ".join(columns)
                    statement = (
                        f"INSERT INTO main.{table} ({names}) SELECT {names} FROM source.{table}"
                    )
                    db.execute(f"{statement} WHERE {rows}", {"place": place_id})
            copies.add_mark(db, copies.EXTRACTED)
            copies.add_mark(db, copies.COPIED_AT_REST if at_rest else copies.RESTORED)
            db.commit()
        files.check(new, thorough=True)
