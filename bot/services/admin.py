"""This module reads and changes a server's settings."""

from datetime import datetime
from typing import NamedTuple

from bot.engine import GAMES, LANGUAGES
from bot.enums import AuditAction, JobKind, OutboxKind, Priority
from bot.errors import Refusal
from bot.services import cards, champions, forgiving, mornings, reminders
from bot.services.common import Caller, audit, calendar, zones
from bot.services.play import vocabulary
from bot.storage import Db, forgiven_days, games, jobs, outbox, places, posts
from bot.storage.jobs import Job
from bot.storage.lists import word_lists
from bot.storage.mornings import MorningPing
from bot.storage.places import Place


class Overview(NamedTuple):
    """An overview has everything that the settings screen shows."""

    place: Place
    today: int
    local_time: datetime
    day_ends: int
    own_words: int | None
    own_language: str  # the language that the server's own words are played in
    morning: MorningPing | None
    refused: dict[str, str]  # the cause, by the kind of outbox entry


class Setup(NamedTuple):
    """A setup has the answers of the set-up form. None leaves a setting as it is."""

    channel_id: int | None
    zone: str | None
    cheats: bool | None = None
    quiet: bool | None = None
    language: str | None = None


def overview(db: Db, caller: Caller) -> Overview:
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    builtin_list = vocabulary.is_builtin(place.word_list)
    own_words = None if builtin_list else word_lists.text(db, place.word_list).count(" ") - 1
    return Overview(
        place=place,
        today=today,
        local_time=calendar.local_time(place, caller.now),
        day_ends=calendar.end_of(place, today),
        own_words=own_words,
        own_language=word_lists.language_of(place.word_list),
        morning=mornings.current(db, place.id),
        refused=outbox.rejections(db, place.id),
    )


def only_public_channel(db: Db, place_id: int) -> int | None:
    """Return the home channel if the server keeps public replies to it, or else None."""
    place = places.get(db, place_id)
    return place.recap_channel_id if place.quiet_elsewhere else None


def set_up(db: Db, caller: Caller, setup: Setup) -> Overview:
    """Change what differs, and post today's card."""
    old = places.get(db, caller.place_id)
    if setup.zone not in (None, old.zone):
        set_zone(db, caller, setup.zone or "")
    if setup.cheats not in (None, old.cheats):
        set_cheats(db, caller, enabled=bool(setup.cheats))
    if setup.quiet not in (None, old.quiet_elsewhere):
        places.update(db, old.id, quiet_elsewhere=setup.quiet)
        audit.record(db, caller, AuditAction.QUIET_ON if setup.quiet else AuditAction.QUIET_OFF)
    if setup.language not in (None, old.language):
        places.update(db, old.id, language=setup.language)
        audit.record(
            db, caller, AuditAction.LANGUAGE, language=LANGUAGES[setup.language or ""].name
        )
    if not (old.cards and old.recap_channel_id == setup.channel_id):
        audit.record(db, caller, AuditAction.HOME, channel=setup.channel_id)
    places.update(db, old.id, cards=True)
    _post_in(db, caller, setup.channel_id)
    return overview(db, caller)


def set_zone(db: Db, caller: Caller, text: str) -> Overview:
    """Change the server's time zone.

    The day never turns back, and a day that ends early or is skipped can't break a streak.
    """
    zone = zones.find(text)
    old = places.get(db, caller.place_id)
    day = calendar.today(old, caller.now)
    new = old._replace(zone=zone, earliest_day=day)
    places.update(db, old.id, zone=zone, earliest_day=day)
    jobs.schedule(db, Job(JobKind.START_DAY, old.id))
    new_end = calendar.end_of(new, day)
    if new_end < calendar.end_of(old, day):
        forgiven_days.add_rest_days(db, old.id, range(day, calendar.today(new, caller.now) + 1))
        forgiving.recount_everyone(db, old.id, day, caller.now)
    reminders.follow_zone(db, new, caller.now)
    games.extend_dailies(db, old.id, day, new_end + calendar.GRACE)
    audit.record(db, caller, AuditAction.ZONE, zone=zone)
    return overview(db, caller)


def set_recap(db: Db, caller: Caller, channel_id: int | None) -> Overview:
    if channel_id is None:
        cards.turn_off(db, places.get(db, caller.place_id), caller.now)
    _post_in(db, caller, channel_id)
    action = AuditAction.RECAPS_ON if channel_id else AuditAction.RECAPS_OFF
    audit.record(db, caller, action, channel=channel_id)
    return overview(db, caller)


def _post_in(db: Db, caller: Caller, channel_id: int | None) -> None:
    """Use that channel from now on, starting with whatever Discord refused in the last one."""
    place = places.get(db, caller.place_id)
    yesterday = calendar.today(place, caller.now) - 1
    recapped = place.recapped_day if place.recap_channel_id else yesterday
    places.update(db, place.id, recap_channel_id=channel_id, recapped_day=recapped)
    jobs.schedule(db, Job(JobKind.START_DAY, place.id))
    for outbox_kind in (OutboxKind.RECAP, OutboxKind.CARD):
        outbox.clear_rejection(db, place.id, outbox_kind)
        outbox.retry_now(db, place.id, outbox_kind)
    missed = posts.of_day(db, place.id, yesterday)
    if channel_id and missed and not (missed.message_id or missed.card):
        posts.enqueue_redraw(db, posts.update(db, missed, channel_id=channel_id), Priority.NEWS)
    if channel_id and place.cards:
        cards.show(db, places.get(db, place.id), caller.now)


def set_locale(db: Db, caller: Caller, locale: str | None) -> Overview:
    places.update(db, caller.place_id, locale=locale)
    place = places.get(db, caller.place_id)
    if place.cards and place.recap_channel_id:
        cards.show(db, place, caller.now)
    return overview(db, caller)


def set_dailies(db: Db, caller: Caller, dailies: str) -> Overview:
    """Choose the games whose dailies the server plays, given in order with spaces between."""
    if not (dailies.split() and set(dailies.split()) <= set(GAMES)):
        raise Refusal("I don't know that button. Try `/help`.")
    places.update(db, caller.place_id, dailies=dailies)
    audit.record(db, caller, AuditAction.DAILIES, dailies=dailies)
    place = places.get(db, caller.place_id)
    cards.refresh(db, place, caller.now)
    champions.update_holders(db, place, caller.now)
    return overview(db, caller)


def set_cheats(db: Db, caller: Caller, *, enabled: bool) -> Overview:
    places.update(db, caller.place_id, cheats=enabled)
    audit.record(db, caller, AuditAction.CHEATS_ON if enabled else AuditAction.CHEATS_OFF)
    return overview(db, caller)
