"""Gathering everything that is kept about a player, in every place, as JSON."""

from datetime import UTC, datetime

from bot.cogs.privacy import storage
from bot.core.codes import HIGHEST_ID
from bot.core.service import Caller, StepwiseRead
from bot.core.service.personal_data import PERSONAL_DATA, Json
from bot.core.service.rules import RULES
from bot.core.storage import Db, audit_log, contests, games, notes, places, players, preferences
from bot.core.storage.games import GameRow
from bot.core.storage.places import Place
from bot.core.storage.players import Member

_BATCH_SIZE = 50


def export(db: Db, caller: Caller) -> StepwiseRead[Json]:
    chosen = preferences.get(db, caller.id)
    exported = []
    for place_id in places_of(db, caller.id):
        exported.append((yield from _export_place(db, place_id, caller.id)))  # noqa: PERF401
    return {
        "user_id": str(caller.id),
        "theme": chosen.theme,
        "deduce": bool(chosen.deduce),
        "boards_hidden": bool(chosen.hidden),
        "language": chosen.language,
        "length": chosen.length,
        "messages": chosen.locale,
        "time_zone": places.get(db, caller.id).zone,
        "places": exported,
    }


def places_of(db: Db, player_id: int) -> list[int]:
    """Return every place that has any data on a player."""
    more = (place_id for data in PERSONAL_DATA for place_id in data.places(db, player_id))
    own = [player_id] if places.get(db, player_id) != Place(player_id) else []
    return sorted({*players.places_of(db, player_id), *more, *own})


def _export_place(db: Db, place_id: int, player_id: int) -> StepwiseRead[Json]:
    played: list[Json] = []
    before = HIGHEST_ID
    while found := games.of_player(db, place_id, player_id, _BATCH_SIZE, before=before):
        rows = games.take_within_move_budget(found)
        played += [_export_game(db, row, player_id) for row in rows]
        before = rows[-1].id
        yield
    words_set: list[Json] = []
    before = HIGHEST_ID
    while involved := contests.involving(db, place_id, player_id, _BATCH_SIZE, before=before):
        words_set += [
            {"mode": contest.mode, "word": contest.secret, "closed": _iso(contest.closed_at)}
            for contest in involved
            if RULES[contest.kind].host_sets_word
        ]
        before = involved[-1].id
        yield
    stored: Json = {}
    added: Json = {}
    for data in PERSONAL_DATA:
        for table in data.tables:
            stored[table] = storage.rows_of(db, table, place_id, player_id)
            yield
        added |= data.export(db, Member(place_id, player_id))
    return {
        "place_id": str(place_id),
        "name": players.name(db, place_id, player_id),
        "excluded": player_id in players.excluded(db, place_id),
        **added,
        "games": played,
        "stored_rows": stored,
        "challenges_set": words_set[::-1],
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


def _export_game(db: Db, game: GameRow, player_id: int) -> Json:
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
    } | {key: value for data in PERSONAL_DATA for key, value in data.export_game(db, game).items()}


def _iso(time: float | None) -> str | None:
    return None if time is None else datetime.fromtimestamp(time, UTC).isoformat()
