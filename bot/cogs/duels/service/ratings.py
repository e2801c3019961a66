"""Rating duels, with OpenSkill's Plackett-Luce model."""

from openskill.models import PlackettLuce

from bot.cogs.badges.service import awarding
from bot.cogs.duels import codes, storage
from bot.cogs.duels.codes import Ruling
from bot.cogs.duels.storage import Duel, Rating
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.service.ladders import Ladder
from bot.cogs.standings.storage import RankingQuery, Standing
from bot.core.codes import ContestState, GameChange, Outcome, Priority
from bot.core.service import Caller, keys
from bot.core.service.calendar import DAY
from bot.core.storage import Db, games, jobs, players, posts
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job
from bot.engine import CHEAT_CODE, GAMES, Mode

RATED_PER_PAIR = 3
PAIR_WINDOW_DAYS = 30
MAX_WIN_LEAD = 3


_BATCH_SIZE = 15
_MODEL = PlackettLuce()
MINIMUM_OPPONENTS = storage.MINIMUM_OPPONENTS


def on_contest_closed(db: Db, contest: Contest, now: int) -> None:
    """Give a finished duel its turn in the order of rating, and rate it."""
    if contest.kind == codes.DUEL and contest.state == ContestState.CLOSED:
        storage.put_last_in_order(db, contest)
        duel = storage.get_duel(db, contest.id)
        # If a replay is under way, it will come to this duel.
        if duel and not jobs.find(db, codes.REPLAY_RATINGS, duel.place_id):
            _rate(db, duel)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    is_sanction = change in (GameChange.VOID_CHANGED, GameChange.EXCLUSION_CHANGED)
    if game.kind == codes.DUEL and is_sanction:
        replay(db, game.place_id)


def replay(db: Db, place_id: int) -> None:
    """Schedule rating all of a place's duels again, since each rating depends on those before."""
    jobs.schedule(db, Job(codes.REPLAY_RATINGS, place_id))


def replay_step(db: Db, job: Job, now: int) -> Job | None:
    """Rate the next few duels again. `job.progress` is the id of the last that was rated."""
    if not job.progress:
        storage.clear_ratings(db, job.place_id)
    duels = storage.duels_after(db, job.place_id, storage.get_duel(db, job.progress), _BATCH_SIZE)
    for duel in duels:
        if _rate(db, duel) != duel.ruling and (post := posts.of_contest(db, duel.id)):
            posts.enqueue_redraw(db, post, Priority.CORRECTION)
    return job.continue_from(duels[-1].id) if len(duels) == _BATCH_SIZE else None


class DuelLadder(Ladder):
    has_periods = False

    def source(self, mode: str, period: str, ordinal: int, today: int) -> RankingQuery:
        return storage.ranking_query(mode)

    def modes_played(self, db: Db, place_id: int) -> list[str]:
        return storage.rated_modes(db, place_id)

    def is_for(self, mode: Mode) -> bool:
        return mode.base in GAMES

    def is_recounting(self, db: Db, place_id: int) -> bool:
        return jobs.find(db, codes.REPLAY_RATINGS, place_id) is not None


def standing(db: Db, caller: Caller, player_id: int, mode: str) -> Standing | None:
    return standings_storage.of_player(db, caller.place_id, storage.ranking_query(mode), player_id)


def _rate(db: Db, duel: Duel) -> Ruling:
    """Move both ratings, unless the duel is one that doesn't count."""
    played = games.of_contest(db, duel.id)
    earlier = storage.earlier_duels(db, duel, Ruling.RATED)
    ruling = _decide_ruling(db, duel, played, earlier)
    storage.set_ruling(db, duel.id, ruling)
    if ruling not in (Ruling.RATED, Ruling.WALKOVER):
        return ruling
    pair = [game.player_id for game in played]
    before = [
        storage.get_rating(db, duel.place_id, duel.mode, player) or Rating(_MODEL.mu, _MODEL.sigma)
        for player in pair
    ]
    wins = [player == duel.winner_id for player in pair]
    after = _MODEL.rate(
        [[_MODEL.rating(old.mu, old.sigma)] for old in before],
        ranks=[0.0 if won else 1.0 for won in wins],
    )
    for game, won, old, (new,) in zip(played, wins, before, after, strict=True):
        if won and ruling == Ruling.WALKOVER:
            storage.set_rating_after(db, game.id, old.mu, old.mu)
            continue
        is_new_opponent = ruling == Ruling.RATED and not _played_by(game.player_id, earlier)
        rivals = old.rivals + 1 if is_new_opponent else old.rivals
        rating = Rating(new.mu, new.sigma, old.played + 1, old.wins + int(won), rivals)
        storage.put_rating(db, duel.place_id, duel.mode, game.player_id, rating)
        storage.set_rating_after(db, game.id, old.mu, new.mu)
    return ruling


def _decide_ruling(db: Db, duel: Duel, played: list[GameRow], earlier: list[Duel]) -> Ruling:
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
    window_start = duel.closed_at - PAIR_WINDOW_DAYS * DAY
    if sum(each.closed_at > window_start for each in earlier) >= RATED_PER_PAIR:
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


def _played_by(player_id: int | None, earlier_duels: list[Duel]) -> list[Duel]:
    """Return the duels that name a player. Those from before they deleted their data don't."""
    return [each for each in earlier_duels if player_id in (each.host_id, each.guest_id)]


def on_key_changed(db: Db) -> None:
    """Hash each pair of opponents anew, so that none of them counts as a new one."""
    for duel in storage.with_both_players(db):
        pair = keys.pair_digest(db, duel.place_id, duel.mode, duel.host_id, duel.guest_id)
        storage.set_pair(db, duel.id, pair)
        for game in games.of_contest(db, duel.id):
            if game.outcome:
                awarding.reassess(db, game)
