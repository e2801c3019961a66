"""A player's own data: handing it over and deleting it, across every place."""

import secrets
from datetime import UTC, datetime
from typing import Any

from bot.enums import GameKind
from bot.services import champions, reactions
from bot.services.common import Caller, StepwiseRead, calendar, keys
from bot.services.common.change import GameChange
from bot.services.contests import lifecycle
from bot.services.contests.ratings import replay
from bot.services.contests.rules import RULES
from bot.storage import (
    Db,
    contests,
    games,
    jobs,
    notes,
    places,
    players,
    preferences,
    ratings,
    reminders,
    standings,
)
from bot.storage import privacy as stored
from bot.storage.champions import of_place as holders
from bot.storage.games import GameRow
from bot.storage.history import imports, nyt
from bot.storage.jobs import Job
from bot.storage.moderation import audit_log, evidence
from bot.storage.outbox import Priority
from bot.storage.sql import HIGHEST_ID

ERASE = "erase"

_BATCH_SIZE = 50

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


def begin_deleting(db: Db, caller: Caller) -> None:
    """From here on it gets finished, even if the bot is stopped."""
    stored.erase_personal(db, caller.id)
    for place_id in players.places_of(db, caller.id):
        job = Job(ERASE, place_id, caller.id)
        if not jobs.pending(db, job):
            lifecycle.withdraw(db, place_id, caller.id, caller.now)
            # Their alias in games with others. It is negative, so that it is never anyone's id.
            jobs.put(db, job._replace(progress=-1 - secrets.randbits(62)))


def run_deletion_step(db: Db, caller: Caller) -> bool:
    """Hurry a deletion along. False when it is complete."""
    left = jobs.about(db, ERASE, caller.id)
    for job in left[:1]:
        jobs.advance(db, job, erase_step(db, job, caller.now))
    return bool(left)


def erase_step(db: Db, job: Job, now: int) -> int | None:
    _, place_id, player_id, alias = job
    if played := games.limit_by_moves(games.of_player(db, place_id, player_id, _BATCH_SIZE)):
        for game in played:
            _spend_attempt(db, game, player_id, now)
            reactions.react(db, game, GameChange.ERASED, now)
            stored.erase_from_game(db, game.id, player_id, alias=alias)
    elif involved := contests.involving(db, place_id, player_id, _BATCH_SIZE):
        for contest in involved:
            lifecycle.redraw(db, contest.id, Priority.CORRECTION)
            stored.erase_from_contest(db, contest.id, player_id, alias=alias)
    elif not stored.erase_some_tallies(db, place_id, player_id):
        if ratings.forget_alias(db, place_id, alias):
            replay(db, place_id)
        stored.erase_member(db, place_id, player_id, alias=alias)
        if place_id == player_id:  # their direct messages
            places.forget_puzzles(db, place_id)
        champions.update_holders(db, places.get(db, place_id), now)
        return None
    return alias


def _spend_attempt(db: Db, game: GameRow, player_id: int, now: int) -> None:
    """Deleting data must not buy a second try at a puzzle that is still open."""
    if game.number == calendar.today(places.get(db, game.place_id), now):
        digest = keys.attempt_digest(db, player_id, game.place_id, game.mode, game.number)
    elif game.contest_id and RULES[game.kind].hosted and (game.deadline or 0) > now:
        digest = keys.attempt_digest(db, player_id, game.contest_id)
    else:
        return
    stored.spend_attempt(db, digest, now + 3 * calendar.DAY)  # longer than any stretched day


def _export_place(db: Db, place_id: int, player_id: int) -> StepwiseRead[_Json]:
    played: list[_Json] = []
    before = HIGHEST_ID
    while rows := games.limit_by_moves(
        games.of_player(db, place_id, player_id, _BATCH_SIZE, before=before)
    ):
        played += [_export_game(db, row, player_id) for row in rows]
        before = rows[-1].id
        yield
    words_set: list[_Json] = []
    before = HIGHEST_ID
    while involved := contests.involving(db, place_id, player_id, _BATCH_SIZE, before=before):
        words_set += [
            {"mode": contest.mode, "word": contest.secret, "closed": _iso(contest.closed_at)}
            for contest in involved
            if RULES[contest.kind].hosted
        ]
        before = involved[-1].id
        yield
    modes = standings.modes_played(db, place_id, player_id)
    carried = standings.carried(db, place_id, player_id)
    reminder = reminders.of_member(db, place_id, player_id)
    return {
        "place_id": str(place_id),
        "name": players.name(db, place_id, player_id),
        "excluded": player_id in players.excluded(db, place_id),
        "reminder_hour": reminder.hour if reminder else None,
        "champion": any(row.player_id == player_id for row in holders(db, place_id)),
        "unlikely_runs": [
            {"kind": run.kind, "first_game": run.first_game_id, "last_game": run.last_game_id}
            for run in evidence.suspects(db, place_id, player_id)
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
            "awaiting_import": imports.waiting_for(db, place_id, player_id),
            "carried_streak": carried.streak if carried else None,
        },
        "games": played,
        "challenges_set": words_set[::-1],
        "ranked": {
            f"{mode} {kind}": totals
            for mode in modes
            for kind in GameKind
            if (totals := standings.all_time(db, place_id, player_id, kind, mode))
        },
        "streaks": standings.last_streaks(db, place_id, player_id),
        "duel_ratings": {
            mode: round(rating.mu * ratings.RATING_SCALE)
            for mode in modes
            if (rating := ratings.get(db, place_id, mode, player_id))
        },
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
        "started": _iso(game.started_at),
        "finished": _iso(game.finished_at),
        "outcome": game.outcome,
        "secret": game.secret if game.outcome else None,
        "guesses": games.guesses_by(db, game.id, player_id),
        "cheated": games.cheater(db, game) == player_id,
        "notes": {"in": "".join(sorted(noted.inside)), "out": "".join(sorted(noted.outside))},
        "hints": game.hints,
        "voided": bool(game.voided),
    }


def _iso(time: int | None) -> str | None:
    return None if time is None else datetime.fromtimestamp(time, UTC).isoformat()
