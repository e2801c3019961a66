"""Deleting a player's data, in steps that finish even if the bot is stopped."""

import secrets

from bot.cogs.privacy import codes, storage
from bot.cogs.privacy.service import exporting
from bot.core.codes import GameChange
from bot.core.service import Caller, deletions, listeners, scheduling
from bot.core.service.contests import lifecycle
from bot.core.service.personal_data import PERSONAL_DATA
from bot.core.service.rules import RULES
from bot.core.storage import Db, contests, erasure, games, jobs
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job
from bot.core.storage.players import Member

_BATCH_SIZE = 20


def begin(db: Db, caller: Caller) -> None:
    """Delete the caller's settings, and schedule a job for each place that knows them."""
    deletions.record(db, caller.id, caller.now)
    storage.erase_personal(db, caller.id)
    for place_id in exporting.places_of(db, caller.id):
        for data in PERSONAL_DATA:
            data.withdraw(db, Member(place_id, caller.id), caller.now)
        if not jobs.find(db, codes.ERASE_PLAYER, place_id, caller.id):
            lifecycle.withdraw(db, place_id, caller.id, caller.now)
            # The alias replaces their id in games with others. No real id is negative.
            alias = -1 - secrets.randbits(62)
            jobs.schedule(db, Job(codes.ERASE_PLAYER, place_id, caller.id, progress=alias))


def run_step(db: Db, caller: Caller) -> bool:
    """Do a step of the caller's deletion now. Return False if none was left."""
    if job := jobs.about(db, codes.ERASE_PLAYER, caller.id):
        scheduling.run_step(db, job, erase_step, caller.now)
    return job is not None


def erase_step(db: Db, job: Job, now: int) -> Job | None:
    """Erase some of what one place has about a player."""
    member, alias = Member(job.place_id, job.subject_id), job.progress
    # These go first, so that the posts that are redrawn below have no podium with their name.
    if any(data.erase_some(db, member) for data in PERSONAL_DATA):
        return job
    if played := games.take_within_move_budget(games.of_player(db, *member, _BATCH_SIZE)):
        for game in played:
            _erase_game(db, game, member.player_id, alias, now)
        return job
    if involved := contests.involving(db, *member, _BATCH_SIZE):
        for contest in involved:
            lifecycle.correct_posts(db, contest.id)
            storage.erase_from_contest(db, contest.id, member.player_id, alias=alias)
        return job
    for data in PERSONAL_DATA:
        data.erase(db, member, alias, now)
    storage.erase_member(
        db, member, (table for data in PERSONAL_DATA for table in data.tables), alias
    )
    if member.place_id == member.player_id:  # their direct messages
        erasure.erase_rest_of_place(db, member.place_id)
    return None


def on_starting(db: Db, now: int) -> None:
    """Delete again whoever a restore has brought back, before any post can name them."""
    for player_id in deletions.undone_by_restore(db):
        caller = Caller(player_id, "", player_id, 0, now, 0)
        begin(db, caller)
        while run_step(db, caller):
            pass


def _erase_game(db: Db, game: GameRow, player_id: int, alias: int, now: int) -> None:
    listeners.game_changed(db, game, GameChange.ERASED, now)
    if game.shared or RULES[game.kind].outlasts_player:
        storage.leave_to_alias(db, game.id, player_id, alias)
    else:
        games.delete(db, game.id)
    if game.contest_id:
        storage.erase_from_contest(db, game.contest_id, player_id, alias=alias)
    for data in PERSONAL_DATA:
        data.after_erasing_game(db, game)
