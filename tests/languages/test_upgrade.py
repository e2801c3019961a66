"""The first release stored Greek with its accents and last-letter forms."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.engine import Mark
from bot.enums import Outcome
from bot.services.play import guessing
from bot.storage import files
from tests.bare import Server

ANN, HER_GAME = 1, 13


def test_a_greek_game_under_way_can_still_be_won(tmp_path):
    path = tmp_path / "cinco.db"
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-1.db", path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE word_lists SET words = ' εκτός τόπος σωστό '")
        old.execute(
            """UPDATE games SET secret = 'εκτός', word_list = (SELECT key FROM word_lists),
            hard = 0, seed = NULL, turns = 1 WHERE id = ?""",
            [HER_GAME],
        )
        old.execute("DELETE FROM moves WHERE game_id = ?", [HER_GAME])
        old.execute("INSERT INTO moves VALUES (?, 1, 'τόπος', ?, 999999)", [HER_GAME, ANN])
    files.migrate(path)
    server = Server(path)
    server.go_to(12)
    server.sql("UPDATE moves SET interaction_id = -interaction_id")

    def guess(word):
        return guessing.guess(server.db, server.caller(ANN), word, HER_GAME)

    with closing(server.db):
        assert "tried already" in str(guess("ΤΟΠΟΣ").notice)
        board = guess("σωστό")
        assert board.notice is None
        assert board.turns[0].clue[-2:] == (Mark.IN_PLACE, Mark.IN_PLACE)
        assert guess("ΕΚΤΟΣ").outcome == Outcome.WON
