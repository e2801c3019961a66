"""This module renders a server's settings, and Discord's errors, for admins."""

from collections.abc import Sequence
from datetime import time

from bot.engine import ENGLISH, LANGUAGES, MODES
from bot.enums import OutboxKind
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.services.admin import Overview
from bot.services.outbox import UNREACHABLE

_FAILURES: dict[str, str] = {
    OutboxKind.CONTEST: N_("A game's message couldn't be updated: {cause}"),
    OutboxKind.CARD: N_("The daily card couldn't be posted: {cause}"),
    OutboxKind.SEASON: N_("The season's final leaderboard wasn't posted: {cause}"),
    OutboxKind.TOURNAMENT: N_("A tournament's final table wasn't posted: {cause}"),
    OutboxKind.NONSTOP: N_("A nonstop board couldn't be posted: {cause}"),
    OutboxKind.ROLE: N_("The champion's role couldn't be handed over: {cause}"),
    OutboxKind.MORNING: N_("The morning ping wasn't posted: {cause}"),
    OutboxKind.RECAP: N_("The last recap wasn't posted: {cause}"),
}
_DISCORD_ERRORS = {
    UNREACHABLE: N_("Discord is having trouble. Try again shortly."),
    10003: N_("The channel no longer exists."),
    10011: N_("The role no longer exists."),
    50001: N_("I can't see the channel."),
    50013: N_("I don't have permission to send messages there."),
    50083: N_("The thread is archived."),
    160005: N_("The thread is locked."),
}


def discord_error(code: int) -> str:
    """Explain one of Discord's error codes in a sentence."""
    fallback = N_("Discord refused it (error {code}).")
    return _(_DISCORD_ERRORS.get(code, fallback), code=code)


def settings(overview: Overview) -> str:
    """List the server's settings, with a warning for each delivery that Discord refused."""
    place, own = overview.place, overview.own_words
    clock = _(
        "It is {time} there, and daily #{number} ends {when}.",
        time=text.time_of_day(overview.local_time.time()),
        number=overview.today,
        when=text.relative_time(overview.day_ends),
    )
    quiet = place.quiet_elsewhere and place.recap_channel_id
    return text.lines(
        _("**Time zone** `{zone}`", zone=place.zone),
        text.small(clock),
        _channel_line(overview),
        quiet and text.small(_("In other channels, my replies are private.")),
        place.champion_role_id and _("**Champion's role** <@&{role}>", role=place.champion_role_id),
        place.cards
        and overview.morning
        and _(
            "**Morning ping** <@&{role}> at {time}",
            role=overview.morning.role_id,
            time=text.time_of_day(time(overview.morning.hour)),
        ),
        _("**Cheat code in dailies and races** on")
        if place.cheats
        else _("**Cheat code in dailies and races** off"),
        place.language != ENGLISH.code
        and _("**Words** in {language}", language=LANGUAGES[place.language].name),
        _("**Season** {season}", season=place.season_on(overview.today)),
        place.season_first_day > overview.today
        and text.small(_("Season {season} starts with the next puzzle.", season=place.season)),
        ngettext(
            "**Secret words** your own {count} word", "**Secret words** your own {count} words", own
        )
        if own
        else _("**Secret words** Cinco's own"),
        own
        and overview.own_language != place.language
        and _(
            "⚠️ Your words are only used for games in {language}. Upload others with"
            " `/admin words`.",
            language=LANGUAGES[overview.own_language].name,
        ),
        *failures(overview),
    )


def failures(overview: Overview) -> list[str]:
    return [_failure(kind, cause) for kind, cause in overview.refused.items() if kind in _FAILURES]


def dailies(games: Sequence[str]) -> str:
    """Say which dailies a server plays, and in which order."""
    first, *others = (MODES[base].name for base in games)
    if others:
        return _("Dailies: {first}, then {second}", first=first, second=others[0])
    return _("Dailies: only {game}", game=first)


def _channel_line(overview: Overview) -> str:
    channel = overview.place.recap_channel_id
    if channel is None:
        return _("**Recap** off")
    if overview.place.cards:
        return _("**Home channel** <#{channel}>", channel=channel)
    return _("**Recap** in <#{channel}>", channel=channel)


def _failure(kind: str, stored: str) -> str:
    """Return the warning for a kind of outbox entry that failed, given its stored cause."""
    if (kind, stored) == (OutboxKind.ROLE, "50013"):
        advice = _(
            "I can't give the champion's role. I need the Manage Roles permission, and my role"
            " must be above it."
        )
        return text.warning(advice)
    # Database format 1 stored an English sentence instead of Discord's error code.
    cause = discord_error(int(stored)) if stored.isdigit() else stored
    return text.warning(_(_FAILURES[kind], cause=cause))
