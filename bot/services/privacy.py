"""A player's own data: handing it over and deleting it, across every place."""

import secrets
from datetime import UTC, datetime
from typing import Any

from bot.services import Caller, calendar, endings, keys
from bot.storage import Db, audit, contests, erasure, games, places, players, posts, standings
from bot.storage.games import GameRow, Kind, Outcome


def export(db: Db, caller: Caller) -> dict[str, Any]:
    return {
        "user_id": str(caller.id),
        "theme": players.theme(db, caller.id),
        "places": [_export_place(db, p, caller.id) for p in players.places_of(db, caller.id)],
    }


def delete(db: Db, caller: Caller) -> None:
    erasure.erase_theme(db, caller.id)
    for place_id in players.places_of(db, caller.id):
        _withdraw(db, caller, place_id)
        played = games.of_player(db, place_id, caller.id)
        _spend_attempts(db, caller, place_id, played)
        for contest in contests.involving(db, place_id, caller.id):
            posts.touch_contest(db, contest.id)
        for game in played:
            posts.touch_those_showing(db, game)
        # Negative, so that no alias is ever somebody's id.
        erasure.erase_member(db, place_id, caller.id, alias=-1 - secrets.randbits(62))


def _withdraw(db: Db, caller: Caller, place_id: int) -> None:
    """Leave nobody waiting: forfeit duels, and close invitations and challenges."""
    for game in games.under_way(db, place_id, caller.id):
        if game.kind == Kind.DUEL:
            endings.end_game(db, game, Outcome.GAVE_UP, caller.now)
    for contest in contests.involving(db, place_id, caller.id):
        if contest.closed_at is None and (
            contest.kind == Kind.CHALLENGE or contest.state == contests.State.INVITED
        ):
            endings.close_contest(db, contest, caller.now)


def _spend_attempts(db: Db, caller: Caller, place_id: int, played: list[GameRow]) -> None:
    today = calendar.today(places.get(db, place_id), caller.now)
    expiry = caller.now + 3 * calendar.DAY  # longer than a change of zone can stretch a day
    for game in played:
        if game.number == today:
            digest = keys.attempt_digest(db, caller.id, place_id, game.mode, today)
        elif game.kind == Kind.CHALLENGE and (game.deadline or 0) > caller.now:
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
            if contest.kind == Kind.CHALLENGE
        ],
        "duel_ratings": {
            mode: round(rating.mu * standings.RATING_SCALE)
            for mode in {game.mode for game in played}
            if (rating := standings.rating(db, place_id, mode, player_id))
        },
        "moderator_actions": [
            {
                "at": _iso(entry.at),
                "action": entry.action,
                "reason": entry.reason,
                "by_you": entry.actor_id == player_id,
            }
            for entry in audit.entries_about(db, place_id, player_id)
        ],
    }


def _export_game(db: Db, game: GameRow, player_id: int) -> dict[str, Any]:
    movers = games.movers(db, game.id) if game.kind == Kind.COOP else None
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
        "cheated": game.game.cheated,
        "hints": game.hints,
        "voided": bool(game.voided),
    }


def _iso(time: int | None) -> str | None:
    return None if time is None else datetime.fromtimestamp(time, UTC).isoformat()
