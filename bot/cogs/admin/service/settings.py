from datetime import datetime
from typing import NamedTuple, Unpack

from bot.cogs.admin import codes, storage
from bot.core.service import Caller, audit, calendar, listeners, zones
from bot.core.storage import Db, forgiven_days, outbox, places
from bot.core.storage.places import Place, PlaceChanges
from bot.engine import GAMES, LANGUAGES
from bot.errors import Refusal

_NO_ACCESS, _NO_PERMISSION = 50001, 50013


class Overview(NamedTuple):
    place: Place
    today: int
    local_time: datetime
    day_ends: int
    refused: dict[str, int]  # Discord's error code, by the kind of outbox entry


def overview(db: Db, caller: Caller) -> Overview:
    place = places.get(db, caller.place_id)
    today, local_time = calendar.today(place, caller.now), calendar.local_time(place, caller.now)
    return Overview(
        place, today, local_time, calendar.end_of(place, today), outbox.rejections(db, place.id)
    )


def forbidden(db: Db, place_id: int) -> dict[str, int | None]:
    """Return the kinds of entry that lacked a permission, each with its channel if it is known."""
    return {
        kind: storage.channel_that_refused(db, place_id, kind)
        for kind, code in outbox.rejections(db, place_id).items()
        if code in (_NO_ACCESS, _NO_PERMISSION)
    }


def forget_refusal(db: Db, place_id: int, kind: str) -> None:
    outbox.clear_rejection(db, place_id, kind)


def set_zone(db: Db, caller: Caller, text: str) -> None:
    audit.record(db, caller, codes.ZONE, zone=change_zone(db, caller, text))


def change_zone(db: Db, caller: Caller, text: str) -> str:
    """Change a place's time zone, and return its name.

    The day never turns back, and a day that ends early or is skipped may be missed.
    """
    zone, old = zones.find(text), places.get(db, caller.place_id)
    day = calendar.today(old, caller.now)
    new = _change(db, caller, zone=zone, earliest_day=day)
    if calendar.end_of(new, day) < calendar.end_of(old, day):
        forgiven_days.add_rest_days(db, old.id, range(day, calendar.today(new, caller.now) + 1))
        listeners.optional_days_changed(db, old.id, day, caller.now)
    return zone


def set_language(db: Db, caller: Caller, code: str) -> None:
    _change(db, caller, language=code)
    audit.record(db, caller, codes.LANGUAGE, language=LANGUAGES[code].name)


def set_locale(db: Db, caller: Caller, locale: str | None) -> None:
    _change(db, caller, locale=locale)
    audit.record(db, caller, codes.LOCALE, locale=locale)


def set_dailies(db: Db, caller: Caller, dailies: str) -> None:
    """Choose the games whose dailies the server plays, given in order with spaces between."""
    if not (dailies.split() and set(dailies.split()) <= set(GAMES)):
        raise Refusal("I don't know that button. Try `/help`.")
    _change(db, caller, dailies=dailies)
    audit.record(db, caller, codes.DAILIES, dailies=dailies)


def set_cheats(db: Db, caller: Caller, *, enabled: bool) -> None:
    _change(db, caller, cheats=enabled)
    audit.record(db, caller, codes.CHEATS_ON if enabled else codes.CHEATS_OFF)


def _change(db: Db, caller: Caller, **changes: Unpack[PlaceChanges]) -> Place:
    old = places.get(db, caller.place_id)
    places.update(db, old.id, **changes)
    new = places.get(db, old.id)
    for listener in listeners.SETTINGS_CHANGED:
        listener(db, old, new, caller.now)
    return new
