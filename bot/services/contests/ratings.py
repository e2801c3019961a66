"""Duel ratings, by OpenSkill's Plackett-Luce model."""

from enum import StrEnum

from openskill.models import PlackettLuce

from bot.services.common.calendar import DAY
from bot.storage import Db, contests, games, players, ratings
from bot.storage.contests import Contest
from bot.storage.games import GameRow
from bot.storage.ratings import Rating
from bot.terms import Outcome

RATED_PER_PAIR = 3
PAIR_WINDOW_DAYS = 30
LONGEST_LEAD = 3

_MODEL = PlackettLuce()


class Ruling(StrEnum):
    RATED = "rated"
    MODERATED = "moderated"
    UNPLAYED = "unplayed"
    TOO_OFTEN = "too often"
    TOO_FAR_AHEAD = "too far ahead"


def rate(db: Db, duel: Contest) -> None:
    """Move both ratings, unless the duel is one that doesn't count."""
    played = games.of_contest(db, duel.id)
    earlier = contests.meetings(db, duel, Ruling.RATED)
    ruling = _rule(db, duel, played, earlier)
    contests.update(db, duel.id, ruling=ruling)
    if ruling != Ruling.RATED:
        return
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
    for player, won, old, (new,) in zip(pair, wins, before, after, strict=True):
        rivals = old.rivals + (not _played_by(player, earlier))
        rating = Rating(new.mu, new.sigma, old.played + 1, old.wins + won, rivals)
        ratings.put(db, duel.place_id, duel.mode, player, rating)


def rate_again(db: Db, place_id: int) -> None:
    """Each rating depends on all before it, so striking one duel means replaying the rest."""
    ratings.clear(db, place_id)
    for duel in contests.finished_duels(db, place_id):
        rate(db, duel)


def _rule(db: Db, duel: Contest, played: list[GameRow], earlier: list[Contest]) -> Ruling:
    excluded = players.excluded(db, duel.place_id)
    if any(game.voided or game.player_id in excluded for game in played):
        return Ruling.MODERATED
    if duel.winner_id is None and not any(
        game.outcome in (Outcome.WON, Outcome.LOST) for game in played
    ):
        return Ruling.UNPLAYED
    window_start = (duel.closed_at or 0) - PAIR_WINDOW_DAYS * DAY
    if sum((met.closed_at or 0) > window_start for met in earlier) >= RATED_PER_PAIR:
        return Ruling.TOO_OFTEN
    decided = [met for met in _played_by(duel.winner_id, earlier) if met.winner_id]
    lead = sum(1 if met.winner_id == duel.winner_id else -1 for met in decided)
    return Ruling.TOO_FAR_AHEAD if lead >= LONGEST_LEAD else Ruling.RATED


def _played_by(player_id: int | None, meetings: list[Contest]) -> list[Contest]:
    """Those behind their present rating: deleting your data gives up what you had won."""
    return [met for met in meetings if player_id in (met.host_id, met.guest_id)]
