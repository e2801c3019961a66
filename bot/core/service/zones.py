"""Finding a time zone from a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.errors import Refusal

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?(00|30|45))?")
_FILLER = re.compile(r"^us (?=\w)| (?:standard|daylight|summer|time|zone)\b")
_WIDEST_OFFSET = 14
# Abbreviations stand for a region's clocks all year. Of two meanings, the commoner is taken.
_NICKNAMES = {
    "America/Los_Angeles": "pst, pdt, pt, pacific, california, san francisco, seattle",
    "America/Denver": "mst, mdt, mt, mountain",
    "America/Chicago": "cst, cdt, ct, central, texas, houston, dallas",
    "America/New_York": "est, edt, et, eastern, nyc, boston, philadelphia, washington, miami",
    "America/Anchorage": "akst, akdt, alaska",
    "America/Toronto": "ottawa",
    "America/Halifax": "ast, adt, atlantic",
    "America/Sao_Paulo": "brt, rio de janeiro, brasilia",
    "Pacific/Honolulu": "hst, hawaii",
    "Europe/London": "bst, uk, britain, united kingdom, england, scotland, wales, manchester",
    "Europe/Lisbon": "wet, west",
    "Europe/Berlin": "cet, cest, munich, hamburg, frankfurt",
    "Europe/Amsterdam": "holland",
    "Europe/Prague": "czechia",
    "Europe/Madrid": "barcelona",
    "Europe/Rome": "milan",
    "Europe/Athens": "eet, eest",
    "Europe/Kyiv": "ukraine",
    "Europe/Moscow": "msk, saint petersburg",
    "Africa/Johannesburg": "sast, cape town",
    "Africa/Lagos": "wat",
    "Africa/Nairobi": "eat",
    "Asia/Dubai": "uae",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore, bengaluru, chennai",
    "Asia/Ho_Chi_Minh": "hanoi",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Hong_Kong": "hkt",
    "Asia/Shanghai": "beijing",
    "Asia/Seoul": "kst, korea, south korea",
    "Asia/Tokyo": "jst, osaka",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Sydney": "aest, aedt",
    "Pacific/Auckland": "nzst, nzdt, wellington",
    "UTC": "utc, gmt",
}
# Countries with no one clock that most of their people keep, and the cities to choose from.
_WIDE_COUNTRIES = {
    "us, usa, united states, america": "New York, Chicago, Denver, Los Angeles",
    "canada": "Halifax, Toronto, Winnipeg, Edmonton, Vancouver",
    "mexico": "Mexico City, Cancun, Tijuana",
    "brazil": "São Paulo, Manaus",
    "russia": "Moscow, Yekaterinburg, Novosibirsk, Vladivostok",
    "indonesia": "Jakarta, Makassar, Jayapura",
    "australia": "Sydney, Brisbane, Adelaide, Perth",
}

MAX_ZONE_LENGTH = 64


def find(text: str) -> str:
    """Return the name under which a zone is stored, or raise a Refusal."""
    wanted = _FILLER.sub("", _key(text).partition(",")[0]).replace(" and ", " & ").strip()
    wanted = re.sub(r"\.5$", ":30", wanted)
    if (offset := _OFFSET.fullmatch(wanted)) and int(offset[2]) <= _WIDEST_OFFSET:
        # Not tzdata's own GMT+2, which is two hours *behind* Greenwich.
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    for names, cities in _WIDE_COUNTRIES.items():
        if wanted in names.split(", "):
            raise Refusal(
                "That country has several time zones. Name a city: {cities}.", cities=cities
            )
    if wanted not in _by_name():
        raise Refusal(
            "I don't know that time zone. Try a big city near you, your country, or an offset "
            "such as `UTC+2`."
        )
    return _by_name()[wanted]


def suggest(text: str) -> list[str]:
    wanted = _key(text)
    try:
        exact = [find(text)]
    except Refusal:
        exact = []
    first = exact if wanted else ["UTC"]
    return list(dict.fromkeys(first + [zone for key, zone in _by_name().items() if wanted in key]))


@cache
def clock_of(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name.lower()) if ":" in name else None:
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(span if offset[1] == "+" else -span)
    return ZoneInfo(name)


@cache
def _by_name() -> dict[str, str]:
    """Return zones by every name that they go by. Common usage overrides tzdata's old names."""
    # A system's own list can have stray files in it, and Factory is no real zone either.
    listed = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    zones = sorted(set(listed) - {"Factory"})
    current, countries = _table("zone.tab"), _table("iso3166.tab")
    main_zones = {country: zone for country, _, zone, *_ in reversed(current)}
    return {
        **{_key(zone): zone for zone in zones},
        **{_key(zone.rpartition("/")[2]): zone for zone in zones if "/" in zone},
        **{_key(zone.rpartition("/")[2]): zone for _, _, zone, *_ in current},
        **{_key(name): main_zones[code] for code, name in countries if code in main_zones},
        **{name: zone for zone, names in _NICKNAMES.items() for name in names.split(", ")},
    }


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _key(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.replace("−", "-")).encode("ascii", "ignore").decode()
    return " ".join(plain.lower().replace("_", " ").split())
