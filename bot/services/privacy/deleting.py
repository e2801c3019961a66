"""This module deletes a player's data, in steps that finish even if the bot is stopped."""

import secrets

from bot.enums import ContestKind, GameChange, JobKind, Priority
from bot.services import champions
from bot.services.badges import awarding
from bot.services.common import Caller, calendar, keys, listeners, scheduling
from bot.services.contests import lifecycle
from bot.services.contests.ratings import replay
from bot.services.races import lobby
from bot.storage import Db, contests, games, jobs, places, players, privacy, ratings
from bot.storage.games import GameRow
from bot.storage.jobs import Job
from bot.storage.lists import planned_words
from bot.storage.places import Place

_BATCH_SIZE = 20
_MAX_PUZZLE_SECONDS = 3 * calendar.DAY  # even when a change of time zone stretches its day


def begin(db: Db, caller: Caller) -> None:
    """Delete the caller's settings, and schedule a job for each place that knows them."""
    privacy.erase_personal(db, caller.id)
    for place_id in players.places_of(db, caller.id):
        if not jobs.find(db, JobKind.ERASE_PLAYER, place_id, caller.id):
            lobby.withdraw(db, place_id, caller.id, caller.now)
            lifecycle.withdraw(db, place_id, caller.id, caller.now)
            # The alias replaces their id in games with others. No real id is negative.
            alias = -1 - secrets.randbits(62)
            jobs.schedule(db, Job(JobKind.ERASE_PLAYER, place_id, caller.id, progress=alias))


def run_step(db: Db, caller: Caller) -> bool:
    """Do a step of the caller's deletion now. Return False if none was left."""
    if job := jobs.about(db, JobKind.ERASE_PLAYER, caller.id):
        scheduling.run_step(db, job, erase_step, caller.now)
    return job is not None


def erase_step(db: Db, job: Job, now: int) -> Job | None:
    """Erase some of what one place has about a player."""
    place_id, player_id, alias = job.place_id, job.subject_id, job.progress
    # Tallies go first, so that the posts that are redrawn below have no podium with their name.
    if privacy.erase_some_tallies(db, place_id, player_id):
        return job
    if played := games.take_within_move_budget(
        games.of_player(db, place_id, player_id, _BATCH_SIZE)
    ):
        for game in played:
            _record_attempt(db, game, player_id, now)
            listeners.game_changed(db, game, GameChange.ERASED, now)
            privacy.erase_from_game(db, game.id, player_id, alias=alias)
            if game.contest_id:
                privacy.erase_from_contest(db, game.contest_id, player_id, alias=alias)
                # Another player's badge may rest on this game, or on a hash of their id.
                awarding.reassess_contest(db, game.contest_id)
        return job
    if involved := contests.involving(db, place_id, player_id, _BATCH_SIZE):
        for contest in involved:
            lifecycle.redraw(db, contest.id, Priority.CORRECTION)
            privacy.erase_from_contest(db, contest.id, player_id, alias=alias)
        return job
    if ratings.forget_alias(db, place_id, alias):
        replay(db, place_id)
    _record_seen_words(db, places.get(db, place_id), player_id, now)
    privacy.erase_member(db, place_id, player_id, alias=alias)
    if place_id == player_id:  # their direct messages
        privacy.erase_rest_of_place(db, place_id)
    champions.update_holders(db, places.get(db, place_id), now)
    return None


def forget_attempts_step(db: Db, job: Job, now: int) -> Job:
    privacy.forget_attempts(db, now)
    return job.again_at(now + calendar.HOUR)


def _record_attempt(db: Db, game: GameRow, player_id: int, now: int) -> None:
    """Keep a hash of an attempt at a puzzle that is still open, so that it can't be repeated."""
    if game.number == calendar.today(places.get(db, game.place_id), now):
        digest = keys.attempt_digest(db, player_id, game.place_id, game.mode, game.number)
    elif game.kind in (ContestKind.CHALLENGE, ContestKind.ROUND) and (game.deadline or 0) > now:
        digest = keys.attempt_digest(db, player_id, game.contest_id)
    else:
        return
    privacy.record_attempt(db, digest, now + _MAX_PUZZLE_SECONDS)


def _record_seen_words(db: Db, place: Place, player_id: int, now: int) -> None:
    """Keep a hash of each planned word that the player knows, so that its daily stays unranked."""
    yesterday = calendar.today(place, now) - 1
    for each in planned_words.seen_by(db, place.id, player_id, after=yesterday):
        digest = keys.attempt_digest(db, player_id, place.id, each.word)
        privacy.record_attempt(db, digest, calendar.end_of(place, each.day) + calendar.DAY)
