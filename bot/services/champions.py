"""A role for last week's winners."""

from bot.services import Caller
from bot.services.common import calendar
from bot.services.common.calendar import Period
from bot.services.common.change import Change
from bot.services.moderation import log
from bot.services.play import variants
from bot.services.standings.podiums import podiums
from bot.storage import Db, champions, errands, places, players
from bot.storage.champions import Champion, get
from bot.storage.errands import Priority
from bot.storage.games import GameRow
from bot.storage.places import Place
from bot.terms import Deed, Kind, Topic

__all__ = ["Champion", "choose_role", "crown", "get", "given", "not_taken", "react", "taken"]


def choose_role(db: Db, caller: Caller, role_id: int | None) -> list[int]:
    """Returns who gets it now. With None, it is taken back and given no more."""
    places.update(db, caller.place_id, champion_role_id=role_id, day_ends_at=0)
    errands.clear_refusal(db, caller.place_id, Topic.ROLE)
    log.record(db, caller, Deed.CHAMPION_ON if role_id else Deed.CHAMPION_OFF, role=role_id)
    return crown(db, places.get(db, caller.place_id), caller.now)


def react(db: Db, game: GameRow, change: Change, now: int) -> None:
    # An erased player's results are still counted at this point, so `privacy` crowns afterwards.
    if game.kind == Kind.DAILY and change is not Change.BEGUN:
        place = places.get(db, game.place_id)
        if place.champion_role_id and game.number in _last_week(place, now):
            crown(db, place, now)


def crown(db: Db, place: Place, now: int) -> list[int]:
    """Owe Discord whatever gives the role to last week's winners in the server's language."""
    best = podiums(db, place.id, Period.WEEK, _last_week(place, now).start, places=1)
    best = [podium for podium in best if podium.mode in variants.home_dailies(db, place.id)]
    winners = [player.player_id for podium in best for player in podium.steps[0].players]
    if place.champion_role_id:
        for player_id in winners:
            champions.add(db, place.id, player_id, place.champion_role_id)
    for champion in champions.of_place(db, place.id):
        deserved = champion.role_id == place.champion_role_id and champion.player_id in winners
        if not (deserved and champion.deserved and champion.given):
            champions.update(db, champion.id, deserved=deserved)
            errands.owe(
                db,
                Topic.ROLE,
                place_id=place.id,
                subject_id=champion.id,
                lane=f"roles {place.id}",
                priority=Priority.NEWS,
            )
    return list(dict.fromkeys(winners))


def given(db: Db, champion: Champion) -> None:
    champions.update(db, champion.id, given=True)


def taken(db: Db, champion: Champion) -> None:
    champions.update(db, champion.id, given=False)
    champions.forget_if_undeserved(db, champion.id)


def not_taken(db: Db, champion: Champion) -> None:
    """It is tried again each day, except from someone whose id we may no longer keep."""
    if not players.name(db, champion.place_id, champion.player_id):
        champions.forget_if_undeserved(db, champion.id)


def _last_week(place: Place, now: int) -> range:
    return calendar.days_around(calendar.today(place, now) - 7, Period.WEEK)
