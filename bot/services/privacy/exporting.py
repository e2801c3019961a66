"""This module gathers everything that is kept about a player, in every place, as JSON."""

from datetime import UTC, datetime
from typing import Any

from bot.enums import GameKind
from bot.services.badges.table import BADGES
from bot.services.common import Caller, StepwiseRead
from bot.services.contests.rules import RULES
from bot.storage import (
    Db,
    badges,
    contests,
    games,
    notes,
    players,
    preferences,
    privacy,
    standings,
    streaks,
)
from bot.storage.champions import of_place as holders
from bot.storage.games import GameRow
from bot.storage.history import imports, nyt
from bot.storage.moderation import audit_log, evidence
from bot.storage.ratings import RATING_SCALE
from bot.storage.sql import HIGHEST_ID

_BATCH_SIZE = 50

# These are exported row by row, beside the summaries of them.
_TABLES = (
    "members",
    "reminders",
    "tallies",
    "streaks",
    "ratings",
    "suspects",
    "nyt_duplicates",
    "forgiven_days",
    "badge_steps",
    "racers",
    "tournament_players",
    "tournament_days",
    "seen_words",
)

_Json = dict[str, Any]


def export(db: Db, caller: Caller) -> StepwiseRead[_Json]:
    chosen = preferences.get(db, caller.id)
    exported = []
    for place_id in players.places_of(db, caller.id):
        exported.append((yield from _export_place(db, place_id, caller.id)))  # noqa: PERF401
    return {
        "user_id": str(caller.id),
        "theme": chosen.theme,
        "deduce": bool(chosen.deduce),
        "boards_hidden": bool(chosen.hidden),
        "language": chosen.language,
        "length": chosen.length,
        "messages": chosen.locale,
        "places": exported,
    }


def _export_place(db: Db, place_id: int, player_id: int) -> StepwiseRead[_Json]:
    played: list[_Json] = []
    before = HIGHEST_ID
    while found := games.of_player(db, place_id, player_id, _BATCH_SIZE, before=before):
        rows = games.take_within_move_budget(found)
        played += [_export_game(db, row, player_id) for row in rows]
        before = rows[-1].id
        yield
    words_set: list[_Json] = []
    before = HIGHEST_ID
    while involved := contests.involving(db, place_id, player_id, _BATCH_SIZE, before=before):
        words_set += [
            {"mode": contest.mode, "word": contest.secret, "closed": _iso(contest.closed_at)}
            for contest in involved
            if RULES[contest.kind].host_sets_word
        ]
        before = involved[-1].id
        yield
    stored = {}
    for table in _TABLES:
        stored[table] = privacy.rows_of(db, table, place_id, player_id)
        yield
    modes = standings.modes_played(db, place_id, player_id)
    steps = badges.step_counts(db, place_id, player_id)
    carried = streaks.carried(db, place_id, player_id)
    return {
        "place_id": str(place_id),
        "name": players.name(db, place_id, player_id),
        "excluded": player_id in players.excluded(db, place_id),
        "reminder_hour": next((row["hour"] for row in stored["reminders"]), None),
        "champion": any(row.player_id == player_id for row in holders(db, place_id)),
        "unlikely_runs": [
            {"kind": run.kind, "first_game": run.first_game_id, "last_game": run.last_game_id}
            for run in evidence.unlikely_runs(db, place_id, player_id)
        ],
        "nyt": {
            "results": [
                {
                    "puzzle": r.number,
                    "guesses": r.guesses,
                    "hard": bool(r.hard),
                    "voided": bool(r.voided),
                }
                for r in nyt.of_player(db, place_id, player_id)
            ],
            "totals": nyt.totals(db, place_id, player_id)._asdict(),
            "weeks_and_months": [t._asdict() for t in nyt.tallies(db, place_id, player_id)],
            "awaiting_import": imports.draft_result_count(db, place_id, player_id),
            "carried_streak": carried.length if carried else None,
        },
        "games": played,
        "stored_rows": stored,
        "challenges_set": words_set[::-1],
        "ranked": {
            f"{mode} {kind}": totals
            for mode in modes
            for kind in GameKind
            if (totals := standings.all_time(db, place_id, player_id, kind, mode))
        },
        "streaks": streaks.lengths(db, place_id, player_id),
        "badges": [badge.code for badge in BADGES if steps.get(badge.code, 0) >= badge.steps],
        "duel_ratings": {row["mode"]: round(row["mu"] * RATING_SCALE) for row in stored["ratings"]},
        "moderator_actions": [
            {
                "at": _iso(entry.at),
                "action": entry.action,
                "details": entry.arguments,
                "reason": entry.reason,
                "by_you": entry.actor_id == player_id,
            }
            for entry in audit_log.entries_about(db, place_id, player_id)
        ],
    }


def _export_game(db: Db, game: GameRow, player_id: int) -> _Json:
    noted = notes.get(db, game.id, player_id)
    return {
        "id": game.id,
        "kind": game.kind,
        "mode": game.mode,
        "number": game.number,
        "seed": game.seed,
        "hard": bool(game.hard),
        "started": _iso(game.started_ms / 1000),
        "finished": _iso(game.finished_ms and game.finished_ms / 1000),
        "outcome": game.outcome,
        "secret": game.secret if game.outcome else None,
        "guesses": games.guesses_by(db, game.id, player_id),
        "cheated": games.cheater(db, game) == player_id,
        "notes": {"in": "".join(sorted(noted.inside)), "out": "".join(sorted(noted.outside))},
        "hints": game.hints,
        "voided": bool(game.voided),
        "rank_status": game.rank_status,
        "public": bool(game.public),
        "shared_to_channel": bool(game.posted),
        "words_possible_at_win": game.won_among,
        "cheating_odds": evidence.odds_of(db, game.id),
        "rating_change": game.rating_change,
    }


def _iso(time: float | None) -> str | None:
    return None if time is None else datetime.fromtimestamp(time, UTC).isoformat()
