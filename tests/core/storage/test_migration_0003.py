"""Tests that work pending in a database of format 2 carries on after the upgrade."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cogs.badges import storage as badges_storage
from bot.cogs.streaks.service import forgiving, reading
from bot.core.service.calendar import DAY
from bot.core.service.games import rank_status
from bot.core.storage import games, upgrading
from tests.helpers.service_server import Server

FIXTURES = Path(__file__).parents[2] / "fixtures"


def status_at_start(game):
    if game.kind not in ("daily", "practice"):
        return "past daily" if game.kind == "archive" else "contest"
    return "word list" if game.list_id else "ranked" if game.seed is None else "seeded"


def upgraded(tmp_path, name, script=""):
    path = Path(shutil.copy(FIXTURES / name, tmp_path))
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    upgrading.migrate(path)
    return Server(path)


@pytest.mark.parametrize("name", ["format-1.db", "format-2.db"])
def test_every_game_gets_the_status_that_the_rules_give_it(tmp_path, name):
    server = upgraded(tmp_path, name)
    with closing(server.db):
        played = [games.get(server.db, id_) for (id_,) in server.sql("SELECT id FROM games")]
        for game in played:
            first = status_at_start(game)
            decided = rank_status.update(server.db, game._replace(rank_status=first))
            assert decided.rank_status == game.rank_status
        assert len({game.rank_status for game in played}) > 2


def test_deadlines_days_reminders_drafts_and_erasures_carry_on(tmp_path):
    server = upgraded(
        tmp_path,
        "format-2.db",
        """INSERT INTO places (id, removed_at) VALUES (5, 1000);
        INSERT INTO members (place_id, player_id, name) VALUES (5, 1, 'Gone'), (6, 2, 'Deleting');
        INSERT INTO chores VALUES ('erase', 6, 2, -99);
        INSERT INTO imports (id, place_id, at, state) VALUES (90, 6, 1000, 'draft'),
            (91, 6, 1000, 'done');
        INSERT INTO import_entries VALUES (90, 6, 91, 3, 'Cy', 0, 1, 9, 9, '[[9, 4, false]]');
        INSERT INTO chores VALUES ('settle import', 6, 91, 0);
        INSERT INTO reminders (place_id, player_id, hour, locale, due_at) VALUES (6, 3, 0, 'de', 9);
        INSERT INTO contests (place_id, channel_id, kind, mode, secret, word_list, host_id, state,
            deadline) VALUES (6, 1, 'challenge', 'wordle', 'vogue', 'answers', 3, 'open', 1000);
        INSERT INTO games (place_id, player_id, kind, mode, secret, word_list, started_at, number,
            deadline) VALUES (6, 3, 'daily', 'wordle', 'vogue', 'answers', 0, 1, 1000);""",
    )
    with closing(server.db):
        ((last_start,),) = server.sql("SELECT max(started_ms) / 1000 FROM games")
        recapped = server.sql("SELECT max(recapped_day) FROM places")
        server.now = last_start + 3 * DAY
        server.catch_up()
        assert not server.sql("SELECT 1 FROM contests WHERE closed_at IS NULL")
        assert not server.sql("SELECT 1 FROM games WHERE outcome IS NULL AND deadline")
        assert server.sql("SELECT name FROM members WHERE place_id IN (5, 6)") == [("Cy",)]
        assert server.sql("SELECT state, added FROM imports WHERE id >= 90") == [
            ("undone", 0),
            ("done", 1),
        ]
        assert server.sql("SELECT 1 FROM outbox WHERE place_id = 6 AND kind = 'reminder'")
        assert server.sql("SELECT max(recapped_day) FROM places") > recapped


def test_every_kind_of_long_work_keeps_its_progress(tmp_path):
    kinds = {
        "replay ratings": "replay ratings",
        "recount streaks": "recount streaks",
        "relist": "apply exclusion",
        "settle import": "apply import",
        "carry streaks": "carry streaks",
        "erase": "erase player",
    }
    script = "".join(f"INSERT INTO chores VALUES ('{old}', 6, 7, 8);" for old in kinds)
    server = upgraded(tmp_path, "format-2.db", script)
    with closing(server.db):
        query = "SELECT kind, subject_id, progress FROM jobs WHERE place_id = 6 ORDER BY id"
        assert server.sql(query) == [(new, 7, 8) for new in kinds.values()]


def test_streaks_stay_as_they_were_and_past_games_earn_badges_but_no_freezes(tmp_path):
    script = """
        WITH RECURSIVE days (n) AS (SELECT 1 UNION SELECT n + 1 FROM days WHERE n < 8)
        INSERT INTO games (place_id, player_id, kind, mode, secret, word_list, started_at,
            finished_at, number, day, season, outcome, turns, streak)
        SELECT 100, 7, 'daily', 'wordle', 'crane', 'answers', n, n, n, n, 1, 'won', 4, n FROM days;
        INSERT INTO members (place_id, player_id, name) VALUES (100, 7, 'Old hand');
        INSERT INTO streaks VALUES (100, 7, 'wordle', 8, 8);
        INSERT INTO rest_days VALUES (100, 9);
    """
    server = upgraded(tmp_path, "format-2.db", script)
    with closing(server.db):
        stored = "SELECT * FROM streaks ORDER BY 1, 2, 3", "SELECT id, streak, freezes FROM games"
        before = list(map(server.sql, stored))
        for (place_id,) in server.sql("SELECT DISTINCT place_id FROM streaks"):
            forgiving.recount_everyone(server.db, place_id, 1, server.now)
        server.catch_up()
        assert list(map(server.sql, stored)) == before
        assert reading.current(server.db, 100, 7, "wordle", 10)[:2] == (8, 0)
        assert reading.current(server.db, 100, 7, "wordle", 11)[:2] == (0, 0)
        assert "streak 7" in badges_storage.step_counts(server.db, 100, 7)
