"""A player's own data: handing it over and deleting it, across every place."""

import secrets
from datetime import UTC, datetime
from typing import Any

from bot.services import Caller, reactions
from bot.services.common import calendar, keys
from bot.services.common.change import Change
from bot.services.contests import lifecycle
from bot.services.contests.rules import RULES
from bot.storage import (
    Db,
    audit,
    contests,
    erasure,
    games,
    notes,
    places,
    players,
    posts,
    preferences,
    ratings,
)
from bot.storage.games import GameRow


def export(db: Db, caller: Caller) -> dict[str, Any]:
    chosen = preferences.get(db, caller.id)
    return {
        "user_id": str(caller.id),
        "theme": chosen.theme,
        "deduce": bool(chosen.deduce),
        "places": [_export_place(db, p, caller.id) for p in players.places_of(db, caller.id)],
    }


def delete(db: Db, caller: Caller) -> None:
    erasure.erase_personal(db, caller.id)
    for place_id in players.places_of(db, caller.id):
        lifecycle.withdraw(db, place_id, caller.id, caller.now)
        played = games.of_player(db, place_id, caller.id)
        _spend_attempts(db, caller, place_id, played)
        for contest in contests.involving(db, place_id, caller.id):
            posts.touch_contest(db, contest.id)
        for game in played:
            reactions.react(db, game, Change.ERASED, caller.now)
        # Negative, so that no alias is ever somebody's id.
        erasure.erase_member(db, place_id, caller.id, alias=-1 - secrets.randbits(62))


def _spend_attempts(db: Db, caller: Caller, place_id: int, played: list[GameRow]) -> None:
    today = calendar.today(places.get(db, place_id), caller.now)
    expiry = caller.now + 3 * calendar.DAY  # longer than a change of zone can stretch a day
    for game in played:
        if game.number == today:
            digest = keys.attempt_digest(db, caller.id, place_id, game.mode, today)
        elif game.contest_id and (game.deadline or 0) > caller.now:
            digest = keys.attempt_digest(db, caller.id, game.contest_id)
        else:
            continue
        erasure.spend_attempt(db, digest, expiry)


def _export_place(db: Db, place_id: int, player_id: int) -> dict[str, Any]:
    played = games.of_player(db, place_id, player_id)
    return {
        "place_id": str(place_id),
        "name": players.name(db, place_id, player_id),
        "excluded": player_id in players.excluded(db, place_id),
        "games": [_export_game(db, game, player_id) for game in played],
        "challenges_set": [
            {"mode": contest.mode, "word": contest.secret, "closed": _iso(contest.closed_at)}
            for contest in contests.involving(db, place_id, player_id)
            if RULES[contest.kind].hosted
        ],
        "duel_ratings": {
            mode: round(rating.mu * ratings.RATING_SCALE)
            for mode in {game.mode for game in played}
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
            for entry in audit.entries_about(db, place_id, player_id)
        ],
    }


def _export_game(db: Db, game: GameRow, player_id: int) -> dict[str, Any]:
    noted = notes.get(db, game.id, player_id)
    movers = games.movers(db, game.id) if game.shared else None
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
        "guesses": [w for i, w in enumerate(game.guesses) if not movers or movers[i] == player_id],
        "cheated": bool(game.cheated),
        "notes": {"in": "".join(sorted(noted.inside)), "out": "".join(sorted(noted.outside))},
        "hints": game.hints,
        "voided": bool(game.voided),
    }


def _iso(time: int | None) -> str | None:
    return None if time is None else datetime.fromtimestamp(time, UTC).isoformat()
