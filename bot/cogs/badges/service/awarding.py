"""Keeping the stored badges in step with the games that earn them."""

from typing import NamedTuple

from bot.cogs.badges import codes, storage
from bot.cogs.badges.service.results import results_of
from bot.cogs.badges.service.table import BADGES, Badge
from bot.cogs.badges.storage import BadgeStep
from bot.core.codes import HIGHEST_ID, GameChange
from bot.core.service.rules import RULES
from bot.core.storage import Db, games, jobs
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job

_BATCH_SIZE = 20


class NewBadges(NamedTuple):
    badges: list[Badge]


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if change not in (GameChange.FINISHED, GameChange.VOID_CHANGED):
        return
    reassess(db, game)
    # Some badges rest on several games, and are credited to only one of them.
    void_changed = change is GameChange.VOID_CHANGED
    if void_changed and not game.shared:
        _schedule_recount(db, game.place_id, game.player_id)
    # A set word's last games can end after its contest has closed.
    if game.contest_id and (void_changed or RULES[game.kind].host_sets_word):
        reassess_contest(db, game.contest_id)


def on_contest_closed(db: Db, contest: Contest, now: int) -> None:
    reassess_contest(db, contest.id)


def reassess_contest(db: Db, contest_id: int) -> None:
    """Reassess the games that a contest's own badges are credited to."""
    for game in storage.first_two_in(db, contest_id):
        reassess(db, game)


def reassess(db: Db, game: GameRow) -> None:
    """Credit a game with the steps that it earns, and take back those that it no longer does."""
    waiting = jobs.find(db, codes.AWARD_PAST_BADGES, game.place_id)
    # Until earlier games have had their turn, this one would be announced for what they earned.
    if not (waiting and waiting.progress < game.id):
        _award(db, game)


def earned_in(db: Db, game: GameRow, player_id: int) -> NewBadges:
    """Return the badges that a game completed for a player."""
    reached = storage.reached_in(db, game.id, player_id)
    return NewBadges([badge for badge in BADGES if reached.get(badge.code) == badge.steps])


def recount_step(db: Db, job: Job, now: int) -> Job | None:
    """Go through some of a player's games again. `job.progress` is the last one's id."""
    played = games.of_player(db, job.place_id, job.subject_id, _BATCH_SIZE, before=job.progress)
    for game in played:
        reassess(db, game)
    return job.continue_from(played[-1].id) if len(played) == _BATCH_SIZE else None


def award_past_step(db: Db, job: Job, now: int) -> Job | None:
    """Go through some of a place's games, oldest first. `job.progress` is the last one's id."""
    played = games.after(db, job.place_id, job.progress, _BATCH_SIZE)
    for game in played:
        _award(db, game)
    return job.continue_from(played[-1].id) if len(played) == _BATCH_SIZE else None


def _award(db: Db, game: GameRow) -> None:
    if not game.outcome:
        return
    earned = {
        BadgeStep(result.player_id, badge.code, str(step))
        for result in results_of(db, game)
        for badge in BADGES
        if (step := badge.counts(result))
    }
    for lost in storage.of_game(db, game.id) - earned:
        storage.remove(db, game.place_id, lost)
        _schedule_recount(db, game.place_id, lost.player_id)  # another game may earn it too
    storage.add(db, game, earned)


def _schedule_recount(db: Db, place_id: int, player_id: int) -> None:
    jobs.schedule(db, Job(codes.RECOUNT_BADGES, place_id, player_id, progress=HIGHEST_ID))
