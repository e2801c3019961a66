"""This module records, corrects, lists and voids single results of the New York Times's Wordle."""

from datetime import tzinfo
from functools import partial
from typing import NamedTuple

import orjson

from bot.cogs.history import codes
from bot.cogs.history.readers.batch import ImportEntry
from bot.cogs.history.readers.results import Score, puzzle_on
from bot.cogs.history.storage import nyt
from bot.cogs.history.storage.nyt import FIRST_ID
from bot.cogs.history.storage.nyt import NytResult as NytResult
from bot.core.service import Caller, Page, Player, audit, calendar, servers, zones
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, places, players
from bot.errors import Refusal

_PAGE_SIZE = 6


class Conflict(NamedTuple):
    """A score for a puzzle whose stored result is different, or void."""

    stored: NytResult
    score: Score
    may_replace: bool


class Recorded(NamedTuple):
    added: int
    conflicts: list[Conflict]


def is_result(game_id: int) -> bool:
    return game_id > FIRST_ID


def todays_number(db: Db, caller: Caller) -> int:
    return puzzle_on(calendar.date_of(calendar.today_in(db, caller.place_id, caller.now)))


def newest_number(db: Db, place_id: int, now: int) -> int:
    """Return the highest number that the Times's puzzle can have now, anywhere."""
    return puzzle_on(calendar.date_of(calendar.today_in(db, place_id, now))) + 1


def chosen_zone(db: Db, place_id: int) -> tzinfo | None:
    """Return the server's time zone, or None if it still has the default."""
    zone = places.get(db, place_id).zone
    return None if zone == places.Place(place_id).zone else zones.clock_of(zone)


def record(db: Db, caller: Caller, player: Player, entry: ImportEntry) -> Recorded:
    """Store the new results that a player pasted. Any that they have already stay as they are."""
    if player.id == caller.id:
        players.save_name(db, caller.place_id, caller.id, caller.name)
    elif caller.moderator:
        # Discord gives a message command its author without their nickname.
        players.save_name_if_new(db, caller.place_id, *player)
    else:
        raise Refusal("Only whoever posted that result, or a moderator, can record it.")
    servers.postpone_erasure(db, caller.place_id, caller.now)
    conflicts = []
    for number, guesses, hard in orjson.loads(entry.results):
        stored = nyt.of_puzzle(db, caller.place_id, player.id, number)
        if stored and (stored.voided or (stored.guesses, stored.hard) != (guesses, hard)):
            may_replace = caller.moderator or _is_own_record(caller, stored)
            conflicts.append(Conflict(stored, Score(guesses, hard), may_replace))
    added = nyt.add(db, caller.place_id, player.id, entry.results, None)
    nyt.recount(db, caller.place_id, player.id)
    return Recorded(added, conflicts)


def correct(db: Db, caller: Caller, result_id: int, score: Score) -> NytResult:
    """Replace a result's score, and log that if it took a moderator."""
    result = find(db, caller, result_id)
    if not _is_own_record(caller, result):
        if not caller.moderator:
            raise Refusal("Only a moderator can change that result now.")
        audit.record(db, caller, codes.CORRECTED, subject_id=result.player_id)
    nyt.correct(db, result, score.guesses, hard=score.hard)
    nyt.recount(db, result.place_id, result.player_id)
    return find(db, caller, result_id)


def _is_own_record(caller: Caller, result: NytResult) -> bool:
    """Return whether a result is the caller's to change, even if they are no moderator.

    They may not undo a moderator's void, or overrule an import, where the app may have seen the
    game.
    """
    return result.player_id == caller.id and not result.voided and result.import_id is None


def of_player(db: Db, caller: Caller, player_id: int, page: int) -> Page[NytResult]:
    return fetch_page(partial(nyt.of_player, db, caller.place_id, player_id), page, _PAGE_SIZE)


def find(db: Db, caller: Caller, result_id: int) -> NytResult:
    result = nyt.get(db, result_id)
    if result is None or result.place_id != caller.place_id:
        raise Refusal(
            "This server has no game {id}. `/mod player` lists the numbers.", id=result_id
        )
    return result
