"""This module records, lists and voids single results of the New York Times's Wordle."""

from datetime import datetime
from functools import partial

from bot.enums import AuditAction
from bot.errors import Refusal
from bot.history.batch import ImportEntry
from bot.history.results import puzzle_on
from bot.services import servers
from bot.services.common import Caller, Page, Player, audit, calendar
from bot.services.common.paging import fetch_page
from bot.storage import Db, places, players
from bot.storage.history import nyt
from bot.storage.history.nyt import FIRST_ID
from bot.storage.history.nyt import NytResult as NytResult

_PAGE_SIZE = 8


def is_result(game_id: int) -> bool:
    return game_id > FIRST_ID


def todays_number(db: Db, caller: Caller) -> int:
    return puzzle_on(calendar.date_of(calendar.today(places.get(db, caller.place_id), caller.now)))


def local_time(db: Db, caller: Caller, moment: datetime) -> datetime:
    return calendar.local_time(places.get(db, caller.place_id), int(moment.timestamp()))


def record(db: Db, caller: Caller, player: Player, entry: ImportEntry) -> int:
    """Store the results that a player pasted, and return how many were new."""
    if player.id != caller.id and not caller.moderator:
        raise Refusal("Only whoever posted that result, or a moderator, can record it.")
    players.save_name(db, caller.place_id, *player)
    servers.postpone_erasure(db, caller.place_id, caller.now)
    added = nyt.add(db, caller.place_id, player.id, entry.results, None)
    nyt.recount(db, caller.place_id, player.id)
    return added


def of_player(db: Db, caller: Caller, player_id: int, page: int) -> Page[NytResult]:
    return fetch_page(partial(nyt.of_player, db, caller.place_id, player_id), page, _PAGE_SIZE)


def find(db: Db, caller: Caller, result_id: int) -> NytResult:
    result = nyt.get(db, result_id)
    if result is None or result.place_id != caller.place_id:
        raise Refusal(
            "This server has no game {id}. `/mod player` lists the numbers.", id=result_id
        )
    return result


def void(db: Db, caller: Caller, result_id: int, reason: str | None, *, undo: bool) -> NytResult:
    result = find(db, caller, result_id)
    if bool(result.voided) == undo:
        nyt.set_voided(db, result.id, voided=not undo)
        nyt.recount(db, result.place_id, result.player_id)
        action = AuditAction.RESTORE if undo else AuditAction.VOID
        audit.record(
            db, caller, action, subject_id=result.player_id, reason=reason, mode="nyt", id=result.id
        )
    return result._replace(voided=not undo)
