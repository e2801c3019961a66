from bot.cogs.standings import codes
from bot.core.service import Caller, audit, calendar
from bot.core.storage import Db, places
from bot.errors import Refusal


def start_next(db: Db, caller: Caller, season: int) -> None:
    """Have a season begin tomorrow, so that no day is split between two."""
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    if place.season_first_day > today:
        raise Refusal("Season {season} starts with the next puzzle already.", season=place.season)
    if season != place.season + 1:
        raise Refusal("Season {season} has begun already.", season=season)
    places.update(db, place.id, season=season, season_first_day=today + 1)
    audit.record(db, caller, codes.SEASON, season=season)
