"""This module rates duels, with OpenSkill's Plackett-Luce model."""

from openskill.models import PlackettLuce

from bot.engine import CHEAT_CODE
from bot.enums import ContestState, GameChange, JobKind, Outcome, Priority, Ruling
from bot.services.common.calendar import DAY
from bot.services.contests.rules import Duel
from bot.storage import Db, contests, games, jobs, players, posts, ratings
from bot.storage.contests import Contest
from bot.storage.games import GameRow
from bot.storage.jobs import Job
from bot.storage.ratings import Rating

RATED_PER_PAIR = 3
PAIR_WINDOW_DAYS = 30
MAX_WIN_LEAD = 3


_BATCH_SIZE = 15
_MODEL = PlackettLuce()


def on_contest_closed(db: Db, contest: Contest, now: int) -> None:
    """Give a finished duel its turn in the order of rating, and rate it."""
    if contest.kind == Duel.kind and contest.state == ContestState.CLOSED:
        order = contests.next_rating_order(db, contest.place_id)
        duel = contests.update(db, contest.id, rating_order=order)
        if not jobs.find(db, JobKind.REPLAY_RATINGS, duel.place_id):  # a replay will come to it
            _rate(db, duel)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind == Duel.kind and change in (GameChange.VOID_CHANGED, GameChange.EXCLUSION_CHANGED):
        replay(db, game.place_id)


def replay(db: Db, place_id: int) -> None:
    """Schedule rating all of a place's duels again, since each rating depends on those before."""
    jobs.schedule(db, Job(JobKind.REPLAY_RATINGS, place_id))


def replay_step(db: Db, job: Job, now: int) -> Job | None:
    """Rate the next few duels again. `job.progress` is the id of the last that was rated."""
    if not job.progress:
        ratings.clear(db, job.place_id)
    duels = contests.duels_after(db, job.place_id, contests.get(db, job.progress), _BATCH_SIZE)
    for duel in duels:
        if _rate(db, duel) != duel.ruling and (post := posts.of_contest(db, duel.id)):
            posts.enqueue_redraw(db, post, Priority.CORRECTION)
    return job.continue_from(duels[-1].id) if len(duels) == _BATCH_SIZE else None


def _rate(db: Db, duel: Contest) -> Ruling:
    """Move both ratings, unless the duel is one that doesn't count."""
    played = games.of_contest(db, duel.id)
    earlier = contests.earlier_duels(db, duel, Ruling.RATED)
    ruling = _decide_ruling(db, duel, played, earlier)
    contests.update(db, duel.id, ruling=ruling)
    if ruling not in (Ruling.RATED, Ruling.WALKOVER):
        return ruling
    pair = [game.player_id for game in played]
    before = [
        ratings.get(db, duel.place_id, duel.mode, player) or Rating(_MODEL.mu, _MODEL.sigma)
        for player in pair
    ]
    wins = [player == duel.winner_id for player in pair]
    after = _MODEL.rate(
        [[_MODEL.rating(old.mu, old.sigma)] for old in before],
        ranks=[0.0 if won else 1.0 for won in wins],
    )
    for game, won, old, (new,) in zip(played, wins, before, after, strict=True):
        if won and ruling == Ruling.WALKOVER:
            games.update(db, game.id, rating_change=0)
            continue
        is_new_opponent = ruling == Ruling.RATED and not _played_by(game.player_id, earlier)
        rivals = old.rivals + 1 if is_new_opponent else old.rivals
        rating = Rating(new.mu, new.sigma, old.played + 1, old.wins + int(won), rivals)
        ratings.put(db, duel.place_id, duel.mode, game.player_id, rating)
        games.update(db, game.id, rating_change=round((new.mu - old.mu) * ratings.RATING_SCALE))
    return ruling


def _decide_ruling(db: Db, duel: Contest, played: list[GameRow], earlier: list[Contest]) -> Ruling:
    """Decide whether a duel counts. The limits stop two friends from farming a rating."""
    excluded = players.excluded(db, duel.place_id)
    if any(game.voided or game.player_id in excluded for game in played):
        return Ruling.MODERATED
    if any(game.outcome == Outcome.INTERRUPTED for game in played):
        return Ruling.INTERRUPTED
    if duel.winner_id is None and not any(
        game.outcome in (Outcome.WON, Outcome.LOST) for game in played
    ):
        return Ruling.UNPLAYED
    window_start = (duel.closed_at or 0) - PAIR_WINDOW_DAYS * DAY
    if sum((each.closed_at or 0) > window_start for each in earlier) >= RATED_PER_PAIR:
        return Ruling.TOO_OFTEN
    winners = [each.winner_id for each in _played_by(duel.winner_id, earlier) if each.winner_id]
    wins = sum(winner_id == duel.winner_id for winner_id in winners)
    losses = len(winners) - wins
    if wins - losses >= MAX_WIN_LEAD:
        return Ruling.TOO_FAR_AHEAD
    # A no-show loses rating, so that losses can't be dodged. The winner gains none.
    losers = [game for game in played if game.player_id != duel.winner_id]
    absent = all(game.guesses in ((), (CHEAT_CODE,)) for game in losers)
    return Ruling.WALKOVER if absent and duel.winner_id else Ruling.RATED


def _played_by(player_id: int | None, earlier_duels: list[Contest]) -> list[Contest]:
    """Return the duels that name a player. Those from before they deleted their data don't."""
    return [each for each in earlier_duels if player_id in (each.host_id, each.guest_id)]
