from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.cogs.admin.service.settings import Overview
from bot.core.render import notices, text
from bot.core.seams import KeyedSeam
from bot.engine import ENGLISH, LANGUAGES, MODES
from bot.messages import LOCALE_NAMES, _


class FailedPost(NamedTuple):
    line: str  # with the `{cause}`
    advice: Mapping[int, str] = {}  # in place of the line, by Discord's error code


FAILED_POSTS: KeyedSeam[FailedPost] = KeyedSeam()


def zone(overview: Overview) -> str:
    clock = _(
        "It is {time} there, and daily #{number} ends {when}.",
        time=text.time_of_day(overview.local_time.time()),
        number=overview.today,
        when=text.relative_time(overview.day_ends),
    )
    return text.lines(_("**Time zone** `{zone}`", zone=overview.place.zone), text.small(clock))


def local_time(overview: Overview) -> str:
    line = _(
        "It is {time} in `{zone}`.",
        time=text.time_of_day(overview.local_time.time()),
        zone=overview.place.zone,
    )
    return text.small(line)


def games(overview: Overview) -> str:
    place = overview.place
    return text.lines(
        _("**Cheat code in dailies and races** on")
        if place.cheats
        else _("**Cheat code in dailies and races** off"),
        place.language != ENGLISH.code
        and _("**Words** in {language}", language=LANGUAGES[place.language].name),
    )


def failures(overview: Overview) -> dict[str, str]:
    """Return a warning for each kind of post that Discord refused."""
    return {
        kind: text.warning(
            _(failed.advice.get(code, failed.line), cause=notices.discord_error(code))
        )
        for kind, code in overview.refused.items()
        if (failed := FAILED_POSTS.get(kind))
    }


def dailies(games: Sequence[str]) -> str:
    """Say which dailies a server plays, and in which order."""
    first, *others = (MODES[base].name for base in games)
    if others:
        return _("Dailies: {first}, then {second}", first=first, second=others[0])
    return _("Dailies: only {game}", game=first)


def dailies_logged(fields: dict[str, Any]) -> str:
    names = ", ".join(MODES[base].name for base in fields["dailies"].split())
    return _("{actor} chose the server's dailies: {dailies}", actor=fields["actor"], dailies=names)


def locale_logged(fields: dict[str, Any]) -> str:
    actor, language = fields["actor"], LOCALE_NAMES.get(fields["locale"])
    if language is None:
        return _("{actor} made the posts follow the server's language", actor=actor)
    return _("{actor} set the language of the posts to {language}", actor=actor, language=language)
