"""This module gives a role to last week's winners."""

from bot.enums import AuditAction, GameChange, GameKind, JobKind, OutboxKind, Period
from bot.errors import Refusal
from bot.services.common import Caller, audit, calendar, variants
from bot.services.standings.podiums import podiums
from bot.storage import Db, champions, jobs, mornings, outbox, places, players
from bot.storage.champions import Champion, get
from bot.storage.games import GameRow
from bot.storage.jobs import Job
from bot.storage.places import Place

__all__ = ["Champion", "get"]


def choose_role(db: Db, caller: Caller, role_id: int | None) -> list[int]:
    """Set the champion's role, and return who gets it now. None takes it back for good."""
    ping = mornings.get(db, caller.place_id)
    if role_id and ping and ping.role_id == role_id:
        raise Refusal("That role is for the morning ping. Choose another for the champions.")
    places.update(db, caller.place_id, champion_role_id=role_id)
    jobs.schedule(db, Job(JobKind.START_DAY, caller.place_id))
    outbox.clear_rejection(db, caller.place_id, OutboxKind.ROLE)
    audit.record(
        db, caller, AuditAction.CHAMPION_ON if role_id else AuditAction.CHAMPION_OFF, role=role_id
    )
    return update_holders(db, places.get(db, caller.place_id), caller.now)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    # A deletion updates the holders again when it ends, once the player's name has gone too.
    if game.kind == GameKind.DAILY and change is not GameChange.STARTED:
        place = places.get(db, game.place_id)
        if place.champion_role_id and game.number in _last_week(place, now):
            update_holders(db, place, now)


def update_holders(db: Db, place: Place, now: int) -> list[int]:
    """Enqueue the role changes that leave it with last week's winners of the server's dailies."""
    best = podiums(db, place.id, Period.WEEK, _last_week(place, now).start, max_rank=1)
    best = [podium for podium in best if podium.mode in variants.chosen_dailies(place)]
    winners = [player.player_id for podium in best for player in podium.steps[0].players]
    if place.champion_role_id:
        for player_id in winners:
            champions.add(db, place.id, player_id, place.champion_role_id)
    for champion in champions.of_place(db, place.id):
        deserved = champion.role_id == place.champion_role_id and champion.player_id in winners
        if not (deserved and champion.deserved and champion.given):
            champions.update(db, champion.id, deserved=deserved)
            outbox.enqueue(db, OutboxKind.ROLE, place.id, champion.id, queue=f"roles {place.id}")
    return list(dict.fromkeys(winners))


def record_delivered(db: Db, champion: Champion) -> None:
    """Record that Discord has given the role or taken it away, as the row asked."""
    champions.update(db, champion.id, given=bool(champion.deserved))
    if not champion.deserved:
        champions.forget_if_undeserved(db, champion.id)


def record_rejected(db: Db, champion: Champion) -> None:
    """Forget a refused role change if its player is deleted. Others are retried each day."""
    if not players.name(db, champion.place_id, champion.player_id):
        champions.forget_if_undeserved(db, champion.id)


def _last_week(place: Place, now: int) -> range:
    return calendar.days_around(calendar.today(place, now) - 7, Period.WEEK)
