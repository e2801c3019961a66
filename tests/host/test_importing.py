"""`cinco import`, from the files to the database."""

import io
import json
import os
import shutil
import signal
import time
from pathlib import Path

import pytest

from bot.cli import main
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID
from bot.core.service import deletions, servers
from bot.core.storage import files, places
from bot.host import importing
from tests.helpers.word_files import with_stray_cell

SERVER, ANN, BOB = 123, 412345678901234567, 1098765432109876543
TABLE = f"player,puzzle,score\n{ANN},1000,3\n{ANN},1001,X\nBob,1001,4\nBob,soon,4\n"
ANNS = [(ANN, 1000, 3), (ANN, 1001, 7)]


@pytest.fixture(autouse=True)
def _folder(tmp_path, empty_database, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("CINCO_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(importing, "_PAUSE_FACTOR", 0)
    with files.opened(Path(shutil.copy(empty_database, "cinco.db"))) as db:
        servers.joined(db, SERVER, None)
        db.commit()
    Path("scores.csv").write_text(TABLE)


@pytest.fixture
def cinco(capsys, monkeypatch):
    def run(*arguments, typed="", server=SERVER):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["import", *arguments, "--server", str(server)]), "".join(capsys.readouterr())

    return run


def stored(query="SELECT player_id, number, score FROM reported_results ORDER BY 1, 2"):
    with files.opened(Path("cinco.db")) as db:
        return db.execute(query).fetchall()


def write_export(content):
    author = {"id": str(BOB), "name": "bob_b", "nickname": "Bob"}
    message = {"timestamp": "2024-03-17T09:00:00+00:00", "content": content, "author": author}
    Path("chat.json").write_text(json.dumps({"messages": [message]}))


def test_it_previews_and_then_imports(cinco):
    code, output = cinco("scores.csv", typed="\ny\n")
    assert (code, stored()) == (0, ANNS)
    assert "I left out 1 entry" in output
    assert "'Bob' matches nobody, or several people (1 result)." in output
    assert "2 results of 1 player, from Mar 15, 2024 to Mar 16, 2024.\nImport them?" in output
    assert "Added 2 results." in output


@pytest.mark.parametrize("typed", ["\nn\n", "\n\n", ""])
def test_anything_but_yes_leaves_nothing(cinco, typed):
    code, output = cinco("scores.csv", typed=typed)
    assert (code, stored(), stored("SELECT * FROM import_entries")) == (1, [], [])
    assert "Nothing was imported." in output


def test_ctrl_c_at_a_question_stops_it_at_once(cinco, monkeypatch):
    def interrupted(question):
        signal.getsignal(signal.SIGINT)(signal.SIGINT, None)
        return "y"

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    monkeypatch.setattr("builtins.input", interrupted)
    Path("scores.csv").write_text(f"player,puzzle,score\n{ANN},1000,3")
    assert (cinco("scores.csv")[0], stored()) == (130, [])


def test_twice_adds_nothing(cinco):
    cinco("scores.csv", "--yes")
    code, output = cinco("scores.csv", "--yes")
    assert (code, stored()) == (0, ANNS)
    assert "Nothing was added" in output


def test_a_name_can_be_given_an_id(cinco):
    _, output = cinco("scores.csv", typed=f"bob\n{BOB}\nyes\n")
    assert "An ID is a number" in output
    assert stored() == [*ANNS, (BOB, 1001, 4)]


def test_one_file_tells_whose_name_is_in_another(cinco):
    write_export("my secret: Wordle 1,002 2/6")
    assert cinco("scores.csv", "chat.json", "--yes")[0] == 0
    assert stored() == [*ANNS, (BOB, 1001, 4), (BOB, 1002, 2)]
    assert not any(b"my secret" in path.read_bytes() for path in Path().glob("cinco.db*"))


def test_with_no_name_matched_nothing_is_imported(cinco):
    Path("scores.csv").write_text("player,puzzle,score\nBob,1000,3")
    code, output = cinco("scores.csv", "--yes")
    assert code == 1
    assert output.endswith("No results have a player yet.\nNothing was imported.\n")


def test_what_is_left_out_of_several_files_is_named_by_file(cinco):
    write_export("Wordle 1,002 9/6")
    _, output = cinco("scores.csv", "chat.json", "--yes")
    assert "See scores.csv line 5." in output
    assert "See chat.json 2024-03-17." in output
    assert stored("SELECT file FROM imports") == [("scores.csv, chat.json",)]


def test_a_recap_is_dated_in_the_servers_zone(cinco):
    with files.opened(Path("cinco.db")) as db:
        places.update(db, SERVER, zone="Australia/Sydney")
        db.commit()
    recap = f"{OFFICIAL_APP_ID},2026-01-08T14:00Z,3/6: <@{ANN}>"
    Path("chat.csv").write_text(f"AuthorID,Date,Content\n{recap}")
    assert (cinco("chat.csv", "--yes")[0], stored()) == (0, [(ANN, 1664, 3)])


def test_an_export_without_text(cinco):
    write_export("")
    code, output = cinco("chat.json")
    assert code == 2
    assert "message content intent" in output


@pytest.mark.parametrize(("name", "cause"), [("cut.json", "cut off"), ("gone.csv", "Can't read")])
def test_one_bad_file_changes_nothing(cinco, name, cause):
    Path("cut.json").write_text('{"messages": [')
    code, output = cinco("scores.csv", name, "--yes")
    assert (code, stored("SELECT * FROM imports")) == (2, [])
    assert name in output
    assert cause in output


def test_a_file_over_the_limit(cinco, monkeypatch):
    monkeypatch.setattr(importing, "MAX_BYTES", 10)
    assert "larger than the limit" in cinco("scores.csv")[1]


def test_a_file_that_takes_too_much_memory(cinco):
    Path("far.xlsx").write_bytes(with_stray_cell(b"XFD1048576"))
    code, output = cinco("far.xlsx")
    assert code == 2
    assert "far.xlsx takes more memory" in output


def test_an_unknown_server(cinco):
    assert cinco("scores.csv", server=9) == (2, "Cinco isn't in a server with the ID 9.\n")


def test_a_deletion_while_the_files_are_read_holds(cinco, monkeypatch):
    run = importing.capped.run

    def delete_and_read(*arguments, **options):
        with files.opened(Path("cinco.db")) as db:
            deletions.record(db, ANN, int(time.time()))
            db.commit()
        return run(*arguments, **options)

    monkeypatch.setattr(importing.capped, "run", delete_and_read)
    cinco("scores.csv", typed=f"{BOB}\ny\n")
    assert stored() == [(BOB, 1001, 4)]
