"""Tests that what the first release stored still works after the upgrade.

That release stored its log and errors in English, and Greek words with their accents and last-
letter forms.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cogs.moderation.service import sanctions
from bot.core.codes import Outcome
from bot.core.service import guessing
from bot.core.storage import files, outbox, upgrading
from bot.core.storage.database import open_database
from bot.engine import Mark
from tests.helpers.service_server import Server

ANN, HER_GAME = 1, 13


@pytest.fixture
async def db(tmp_path):
    path = tmp_path / "cinco.db"
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1.db", path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE places SET recap_error = 'The channel no longer exists.'")
    async with open_database(path) as db:
        yield db


async def test_the_log(world, mod):
    world.sql("UPDATE mod_log SET place_id = ?", world.server.id)
    log = await mod.slash("mod log")
    lines = log.lines + (await mod.click(log, "Next")).lines
    assert [line for line in lines if line.startswith("<@")] == [
        "<@1> started season 2",
        "<@1> replaced the secret words with 2 words",
        "<@1> excluded <@3>",
        "<@1> voided Wordle game 7 of <@3>",
        "<@1> sent recaps to <#200>",
        "<@1> set the time zone to `Europe/Rome`",
    ]
    assert "-# too lucky" in lines


async def test_why_a_recap_failed(world, admin):
    world.sql("UPDATE OR REPLACE places SET id = ? WHERE id = 100", world.server.id)
    world.sql("UPDATE outbox_rejections SET place_id = ? WHERE place_id = 100", world.server.id)
    assert (await world.bot.db.read(outbox.rejections, world.server.id))["recap"] == 10003
    assert "The home channel has been deleted." in await admin.slash("admin status")


async def test_a_theme(world, ann):
    world.sql("UPDATE preferences SET player_id = ? WHERE player_id = 1", ann.id)
    settings = await ann.slash("settings")
    assert "Your theme is **Contrast**" in settings
    assert "Automatic notes in Cinco are **on**." in settings


async def test_a_server_that_had_the_bot_already_is_not_welcomed(world):
    old, new = await world.invite(server_id=100), await world.invite()
    await world.restart()
    assert (len(old.posts()), len(new.posts())) == (0, 1)


def test_a_greek_game_under_way_can_still_be_won(tmp_path):
    path = tmp_path / "cinco.db"
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1.db", path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE word_lists SET words = ' εκτός τόπος σωστό '")
        old.execute(
            """UPDATE games SET secret = 'εκτός', word_list = (SELECT key FROM word_lists),
            hard = 0, seed = NULL, turns = 1 WHERE id = ?""",
            [HER_GAME],
        )
        old.execute("DELETE FROM moves WHERE game_id = ?", [HER_GAME])
        old.execute("INSERT INTO moves VALUES (?, 1, 'τόπος', ?, 999999)", [HER_GAME, ANN])
    upgrading.migrate(path)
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


@pytest.mark.usefixtures("the_word_is_vogue")
class TestOldGames:
    @pytest.fixture
    async def db(self, tmp_path):
        """Player 1 won each of their three dailies after two throwaway words."""
        path = tmp_path / "cinco.db"
        shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1.db", path)
        with closing(sqlite3.connect(path)) as old, old:
            for turn, word in enumerate(("vivid", "fuzzy"), start=1):
                statement = "UPDATE moves SET word = ? WHERE game_id IN (1, 3, 5) AND turn = ?"
                old.execute(statement, (word, turn))
        async with open_database(path) as db:
            yield db

    async def test_its_games_are_analysed_unasked(self, world):
        await world.skip(minutes=1)
        analysed = world.sql("SELECT id FROM games WHERE evidence IS NOT NULL")
        assert analysed == [(number,) for number in range(1, 9)]
        assert world.sql("SELECT player_id, games FROM suspects") == [(1, 3)]

    async def test_its_results_keep_their_scores(self, world):
        """Player 2 used the cheat code in a third daily."""
        query = """SELECT player_id, played, wins, points, forfeits FROM tallies
            WHERE period = 'all' AND kind = 'daily'"""
        assert world.sql(query) == [(1, 3, 3, 12, 0), (2, 2, 2, 10, 0)]
        caller = world.caller(9, "Mo")._replace(place_id=100)
        await world.write(lambda db: sanctions.void(db, caller, 4, None, undo=False))
        await world.write(lambda db: sanctions.void(db, caller, 4, None, undo=True))
        assert world.sql(query) == [(1, 3, 3, 12, 0), (2, 2, 2, 10, 0)]


@pytest.mark.usefixtures("the_word_is_vogue")
def test_posts_that_format_1_had_left_stale_become_outbox_entries(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1.db", tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(
            """DELETE FROM posts; UPDATE contests SET closed_at = NULL WHERE id = 1;
            INSERT INTO posts (id, place_id, channel_id, contest_id, day, message_id, changes)
            VALUES (1, 100, 200, NULL, 1, 11, 0), (2, 100, 200, NULL, 2, NULL, 1),
                (3, 100, 201, 1, NULL, NULL, 0), (4, 100, 202, 2, NULL, 14, 3)"""
        )
    upgrading.migrate(path)
    with files.opened(path) as db:
        pending = db.execute("SELECT kind, subject_id, queue FROM outbox ORDER BY priority, id")
        assert list(pending) == [("contest", 3, "201"), ("contest", 4, "202"), ("recap", 2, "200")]
