"""Every stored total, worked out again from the games alone, on a copy."""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.cogs.badges.codes import AWARD_PAST_BADGES
from bot.cogs.badges.service import awarding
from bot.cogs.duels.codes import REPLAY_RATINGS
from bot.cogs.duels.service import ratings
from bot.cogs.history.codes import PLACE_DAY
from bot.cogs.history.service import placing
from bot.cogs.history.storage import reported
from bot.cogs.nonstop.service import scores
from bot.cogs.standings.service import scoring
from bot.cogs.streaks.codes import RECOUNT_STREAKS
from bot.cogs.streaks.service import recounting
from bot.cogs.streaks.storage import StreakKey
from bot.cogs.tournaments.service import scores as scores_service
from bot.core.codes import GameChange
from bot.core.service import scheduling
from bot.core.storage import Db, files, games, jobs, sql
from bot.core.storage.jobs import Job
from bot.core.storage.players import Member
from tests.standin import clock
from tests.standin.kills.checks import found
from tests.standin.process import DATABASE

_NOT_CANCELLED = "tournament_id IN (SELECT id FROM tournaments WHERE state != 'cancelled')"
# An unranked daily puts off a streak's last chance, which is stored only once it is finished.
_LAST_CHANCE = """iif((place_id, player_id, mode) IN (SELECT place_id, player_id, mode FROM games
    WHERE kind = 'daily' AND outcome IS NULL AND rank_status != 'ranked'), 0, last_chance)"""
_TOTALS = {
    "tallies": "SELECT * FROM tallies",
    "streaks": f"""SELECT place_id, player_id, mode, day, streak, freezes, {_LAST_CHANCE}
        FROM streaks WHERE streak OR freezes""",
    "streaks of games": "SELECT id, streak, freezes FROM games WHERE kind = 'daily'",
    "ratings": "SELECT * FROM ratings WHERE player_id > 0",
    "tournament days": f"SELECT * FROM tournament_days WHERE {_NOT_CANCELLED}",
    "tournament tables": f"SELECT * FROM tournament_players WHERE {_NOT_CANCELLED}",
    "badges": "SELECT place_id, player_id, badge, step FROM badge_steps",
    "reported results": "SELECT * FROM reported_totals",
    "reported weeks and months": "SELECT * FROM reported_tallies",
}
_FORGET = """DELETE FROM tallies; DELETE FROM streaks; DELETE FROM ratings; DELETE FROM jobs;
    DELETE FROM tournament_days; DELETE FROM badge_steps; DELETE FROM reported_totals;
    DELETE FROM reported_tallies; UPDATE games SET streak = 0, freezes = 0;
    UPDATE tournament_players SET played = 0, points = 0, score = 0"""
_STEPS: dict[str, scheduling.JobStep] = {
    RECOUNT_STREAKS: recounting.recount_step,
    REPLAY_RATINGS: ratings.replay_step,
    AWARD_PAST_BADGES: awarding.award_past_step,
    PLACE_DAY: placing.place_step,
}


def differences(folder: Path) -> Counter[str]:
    with (
        files.opened(folder / DATABASE) as db,
        closing(sqlite3.connect(":memory:", factory=Db)) as copy,
    ):
        db.backup(copy)
        stored = _totals(copy)
        copy.executescript(_FORGET)
        _count_again(copy, int(clock.now()))
        recounted = _totals(copy)
    differing = sorted(
        f"{row}, {'stored' if row in stored else 'recounted'}" for row in stored ^ recounted
    )
    return Counter({"rows recounted": len(stored)}) + found(
        "rows that differ from a recount", differing
    )


def _totals(db: Db) -> set[tuple[Any, ...]]:
    return {(name, *row) for name, statement in _TOTALS.items() for row in db.execute(statement)}


def _count_again(db: Db, now: int) -> None:
    for game_id in sql.column(db, "SELECT id FROM games WHERE outcome IS NOT NULL AND NOT voided"):
        game = games.get(db, game_id)
        assert game
        for module in (scoring, scores, scores_service):
            module.on_game_change(db, game, GameChange.FINISHED, now)
    played = """SELECT place_id, player_id, mode FROM games
        WHERE kind = 'daily' AND outcome IS NOT NULL
        UNION SELECT place_id, player_id, mode FROM carried_streaks"""
    for key in db.execute(played).fetchall():
        recounting.recount(db, StreakKey._make(key), 0)
    games_played = "SELECT DISTINCT place_id, player_id, game FROM reported_results"
    for place_id, player_id, key in db.execute(games_played).fetchall():
        reported.recount(db, Member(place_id, player_id), [key])
        placing.place_again(db, Member(place_id, player_id))
    _run_jobs(db, now)
    for kind in (REPLAY_RATINGS, AWARD_PAST_BADGES):
        for place_id in sql.column(db, "SELECT id FROM places"):
            jobs.schedule(db, Job(kind, place_id))
        _run_jobs(db, now)


def _run_jobs(db: Db, now: int) -> None:
    while job := jobs.earliest(db, _STEPS):
        scheduling.run_step(db, job, _STEPS[job.kind], now)
