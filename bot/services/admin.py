"""A server's settings."""

from dataclasses import dataclass
from functools import cache
from zoneinfo import available_timezones

from bot.errors import Refusal
from bot.services import Caller, moderation
from bot.services.common import calendar
from bot.services.play import dailies, vocabulary
from bot.storage import Db, errands, games, places, posts, word_lists
from bot.storage.errands import Priority
from bot.storage.places import Place
from bot.terms import Deed, Topic
from bot.words import builtin


@dataclass(frozen=True, slots=True)
class Overview:
    place: Place
    today: int
    day_ends: int
    own_words: int | None
    refused: dict[str, str]  # the cause, by the kind of errand


def overview(db: Db, caller: Caller) -> Overview:
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    builtin_list = vocabulary.is_builtin(place.word_list)
    own_words = None if builtin_list else word_lists.text(db, place.word_list).count(" ") - 1
    return Overview(
        place, today, calendar.end_of(place, today), own_words, errands.refusals(db, place.id)
    )


@cache
def _zones() -> dict[str, str]:
    names = available_timezones() - {"localtime", "Factory"}  # the host's, and a placeholder
    return {
        name.lower(): name for name in sorted(names, key=lambda n: (n != "UTC", "/" not in n, n))
    }


def _zone_key(text: str) -> str:
    return text.strip().lower().replace(" ", "_")


def zones_like(text: str) -> list[str]:
    wanted = _zone_key(text)
    return [name for key, name in _zones().items() if wanted in key]


def set_zone(db: Db, caller: Caller, text: str) -> Overview:
    """The day never turns back, and a day that ends early or is skipped can't break a streak."""
    zone = _find_zone(text)
    old = places.get(db, caller.place_id)
    day = calendar.today(old, caller.now)
    new = old._replace(zone=zone, earliest_day=day)
    places.update(db, old.id, zone=zone, earliest_day=day, day_ends_at=0)
    new_end = calendar.end_of(new, day)
    if new_end < calendar.end_of(old, day):
        places.add_rest_days(db, old.id, range(day, calendar.today(new, caller.now) + 1))
    games.extend_dailies(db, old.id, day, new_end + calendar.GRACE)
    moderation.log(db, caller, Deed.ZONE, zone=zone)
    return overview(db, caller)


def set_recap(db: Db, caller: Caller, channel_id: int | None) -> Overview:
    place = places.get(db, caller.place_id)
    yesterday = calendar.today(place, caller.now) - 1
    recapped = place.recapped_day if place.recap_channel_id else yesterday
    places.update(db, place.id, recap_channel_id=channel_id, recapped_day=recapped, day_ends_at=0)
    errands.clear_refusal(db, place.id, Topic.RECAP)
    missed = posts.of_day(db, place.id, yesterday)
    if channel_id and missed and missed.message_id is None:
        posts.touch(db, posts.update(db, missed, channel_id=channel_id), Priority.NEWS)
    moderation.log(
        db, caller, Deed.RECAPS_ON if channel_id else Deed.RECAPS_OFF, channel=channel_id
    )
    return overview(db, caller)


def set_cheats(db: Db, caller: Caller, *, enabled: bool) -> Overview:
    places.update(db, caller.place_id, cheats=enabled)
    moderation.log(db, caller, Deed.CHEATS_ON if enabled else Deed.CHEATS_OFF)
    return overview(db, caller)


def start_season(db: Db, caller: Caller, season: int) -> Overview:
    if season != places.get(db, caller.place_id).season + 1:
        raise Refusal("Season {season} has begun already.", season=season)
    places.update(db, caller.place_id, season=season)
    moderation.log(db, caller, Deed.SEASON, season=season)
    return overview(db, caller)


def set_words(db: Db, caller: Caller, words: tuple[str, ...] | None) -> Overview:
    """Use the server's own answers, or with None ours again."""
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    for mode in dailies.GAMES:
        dailies.serve(db, caller.place_id, mode, today)
    key = word_lists.add(db, caller.place_id, words) if words else builtin.ANSWERS
    places.update(db, caller.place_id, word_list=key)
    word_lists.drop_unneeded(db, place.id, today)
    deed = Deed.OWN_WORDS if words else Deed.OUR_WORDS
    moderation.log(db, caller, deed, count=len(words or ()))
    return overview(db, caller)


def _find_zone(text: str) -> str:
    wanted = _zone_key(text)
    if wanted in _zones():
        return _zones()[wanted]
    cities = [name for key, name in _zones().items() if key.endswith(f"/{wanted}")]
    if len(cities) != 1:
        raise Refusal("I don't know that time zone. Pick one from the list, such as `Europe/Rome`.")
    return cities[0]
