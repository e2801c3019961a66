"""Recording, correcting, listing and removing single self-reported results."""

from functools import partial
from typing import NamedTuple

import orjson

from bot.cogs.history import codes
from bot.cogs.history.readers.batch import ImportEntry
from bot.cogs.history.readers.games import WORDLE
from bot.cogs.history.readers.results import Score
from bot.cogs.history.service import placing
from bot.cogs.history.storage import reported
from bot.cogs.history.storage.reported import FIRST_ID, Key
from bot.cogs.history.storage.reported import Result as Result
from bot.core.service import Caller, Page, Player, audit, calendar, servers
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, players
from bot.core.storage.players import Member
from bot.errors import Refusal

_PAGE_SIZE = 6


class Conflict(NamedTuple):
    """A score for a puzzle whose stored result is different, or void."""

    stored: Result
    score: Score
    may_replace: bool


class Recorded(NamedTuple):
    added: int
    conflicts: list[Conflict]


def is_result(game_id: int) -> bool:
    return game_id > FIRST_ID


def todays_number(db: Db, caller: Caller) -> int:
    return placing.DAY_ZERO + calendar.today_in(db, caller.place_id, caller.now)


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
    for number, score, hard, game in orjson.loads(entry.results):
        stored = reported.of_puzzle(db, Key(caller.place_id, player.id, game, number))
        if stored and (stored.voided or (stored.score, stored.hard) != (score, hard)):
            may_replace = caller.moderator or _is_own_record(caller, stored)
            conflicts.append(Conflict(stored, Score(score, hard), may_replace))
    added = reported.add(db, caller.place_id, player.id, entry.results, None)
    placing.changed(db, Member(caller.place_id, player.id), puzzles_in(entry.results))
    return Recorded(added, conflicts)


def correct(db: Db, caller: Caller, result_id: int, score: Score) -> Result:
    """Replace a result's score, and log that if it took a moderator."""
    result = find(db, caller, result_id)
    if not _is_own_record(caller, result):
        if not caller.moderator:
            raise Refusal("Only a moderator can change that result now.")
        audit.record(db, caller, codes.CORRECTED, subject_id=result.player_id)
    reported.correct(db, result, score.value, hard=score.hard)
    catch_up_with(db, result)
    return find(db, caller, result_id)


def _is_own_record(caller: Caller, result: Result) -> bool:
    """Return whether a result is the caller's to change, even if they are no moderator.

    They may not undo a moderator's void, or overrule an import or the app, which saw the game.
    """
    is_overruled = result.voided or result.import_id or result.recapped
    return result.player_id == caller.id and not is_overruled


def remove(db: Db, caller: Caller, result_id: int) -> Result:
    result = find(db, caller, result_id)
    if result.player_id != caller.id or result.voided:
        raise Refusal("Only a moderator can change that result now.")
    reported.remove(db, result)
    catch_up_with(db, result)
    return result


def catch_up_with(db: Db, result: Result) -> None:
    placing.changed(db, Member(result.place_id, result.player_id), [(result.game, result.number)])


def puzzles_in(results: str) -> list[tuple[str, int]]:
    """Return the games and numbers in an entry's results. An older draft's name no game."""
    return [(game[0] if game else WORDLE, number) for number, _, _, *game in orjson.loads(results)]


def of_player(
    db: Db, caller: Caller, player_id: int, page: int, game: str | None = None
) -> Page[Result]:
    theirs = partial(reported.of_player, db, caller.place_id, player_id, game=game)
    return fetch_page(theirs, page, _PAGE_SIZE)


def find(db: Db, caller: Caller, result_id: int) -> Result:
    result = reported.get(db, result_id)
    if result is None or result.place_id != caller.place_id:
        raise Refusal(
            "This server has no game {id}. `/mod player` lists the numbers.", id=result_id
        )
    return result
