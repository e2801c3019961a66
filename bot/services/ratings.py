"""Duel ratings, by OpenSkill's Plackett-Luce model."""

from openskill.models import PlackettLuce

from bot.services.calendar import DAY
from bot.storage import Db, contests, games, players, standings
from bot.storage.contests import Contest
from bot.storage.standings import Rating

SCALE = 40  # shows the model's starting 25 as 1,000
RATED_PER_PAIR = 3
PAIR_WINDOW_DAYS = 30

_MODEL = PlackettLuce()


def rate(db: Db, duel: Contest) -> None:
    """Move both ratings, unless the duel is one that doesn't count."""
    played = games.of_contest(db, duel.id)
    pair = [game.player_id for game in played]
    if (
        duel.closed_at is None
        or any(game.voided for game in played)
        or (duel.winner_id is None and not any(game.game.over for game in played))
        or not players.excluded(db, duel.place_id).isdisjoint(pair)
    ):
        return
    meetings = standings.meetings(db, duel.place_id, duel.mode, pair)
    if sum(when > duel.closed_at - PAIR_WINDOW_DAYS * DAY for when in meetings) >= RATED_PER_PAIR:
        return
    before = [
        standings.rating(db, duel.place_id, duel.mode, player) or Rating(_MODEL.mu, _MODEL.sigma)
        for player in pair
    ]
    wins = [player == duel.winner_id for player in pair]
    after = _MODEL.rate(
        [[_MODEL.rating(old.mu, old.sigma)] for old in before],
        ranks=[0.0 if won else 1.0 for won in wins],
    )
    for player, won, old, (new,) in zip(pair, wins, before, after, strict=True):
        rivals = old.rivals + (not meetings)
        rating = Rating(new.mu, new.sigma, old.played + 1, old.wins + won, rivals)
        standings.set_rating(db, duel.place_id, duel.mode, player, rating)
    standings.add_meeting(db, duel.id, duel.place_id, duel.mode, pair, duel.closed_at)


def rate_again(db: Db, place_id: int) -> None:
    """Each rating depends on all before it, so striking one duel means replaying the rest."""
    standings.clear_ratings(db, place_id)
    for duel in contests.finished_duels(db, place_id):
        rate(db, duel)
