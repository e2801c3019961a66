"""This module pings a role each morning, in servers whose admins have asked for that."""

from typing import NamedTuple

from bot.enums import AuditAction, JobKind, OutboxKind
from bot.errors import Refusal
from bot.services import cards
from bot.services.common import Caller, audit, calendar, variants
from bot.services.common.calendar import HOUR
from bot.storage import Db, jobs, mornings, outbox, places, recaps
from bot.storage.jobs import Job
from bot.storage.mornings import MorningPing as MorningPing
from bot.storage.places import Place

MAX_DELAY = 2 * HOUR  # A ping that would be later than this is left out.


class MorningView(NamedTuple):
    """This class has everything that a morning's message shows."""

    ping: MorningPing
    channel_id: int
    dailies: list[str]
    streak: int  # the server's


def current(db: Db, place_id: int) -> MorningPing | None:
    """Return a server's morning ping, or None if it is off."""
    ping = mornings.get(db, place_id)
    return ping if ping and ping.role_id else None


def turn_on(db: Db, caller: Caller, hour: int, role_id: int, *, offered: bool) -> None:
    place, old = places.get(db, caller.place_id), mornings.get(db, caller.place_id)
    if not cards.home_channel(db, place.id):
        raise Refusal("The ping goes to the home channel. Choose one in `/admin setup` first.")
    if role_id == place.champion_role_id:
        raise Refusal("That is the champion's role. Choose a role that is only for this ping.")
    today = calendar.today(place, caller.now)
    has_passed = caller.now >= calendar.at_hour(place, today, hour)
    done_day = max(old.done_day if old else 0, today if has_passed else today - 1)
    mornings.put(db, MorningPing(place.id, hour, role_id, offered, today, done_day))
    outbox.clear_rejection(db, place.id, OutboxKind.MORNING)
    audit.record(db, caller, AuditAction.MORNING_ON, role=role_id, hour=hour)
    start_day(db, place, caller.now)
    cards.refresh(db, place, caller.now)


def turn_off(db: Db, caller: Caller) -> None:
    if ping := current(db, caller.place_id):
        mornings.put(db, ping._replace(role_id=None))
        audit.record(db, caller, AuditAction.MORNING_OFF)
        cards.refresh(db, places.get(db, caller.place_id), caller.now)


def start_day(db: Db, place: Place, now: int) -> None:
    """Schedule today's ping, if the server has one."""
    if ping := current(db, place.id):
        due_at = calendar.at_hour(place, calendar.today(place, now), ping.hour)
        jobs.schedule(db, Job(JobKind.MORNING_PING, place.id, due_at=due_at))


def ping_step(db: Db, job: Job, now: int) -> None:
    """Enqueue today's ping, unless it has been sent or the server has stopped playing."""
    place, ping = places.get(db, job.place_id), current(db, job.place_id)
    today = calendar.today(place, now)
    if not ping or ping.done_day >= today or view(db, place.id, today, now) is None:
        return
    mornings.put(db, ping._replace(done_day=today))
    is_new = today <= ping.chosen_day + cards.IDLE_DAYS
    if is_new or cards.is_playing(db, place.id, today):
        queue = f"card {place.recap_channel_id}"  # so that it comes after the day's card
        outbox.enqueue(db, OutboxKind.MORNING, place.id, today, queue=queue)


def view(db: Db, place_id: int, day: int, now: int) -> MorningView | None:
    """Return a day's message, or None if this is not the time for it."""
    place, ping = places.get(db, place_id), current(db, place_id)
    channel_id = cards.home_channel(db, place_id)
    if not (ping and channel_id) or place.removed_at or day != calendar.today(place, now):
        return None
    if not 0 <= now - calendar.at_hour(place, day, ping.hour) < MAX_DELAY:
        return None
    streak = recaps.server_streak(db, place, day) or recaps.server_streak(db, place, day - 1)
    return MorningView(ping, channel_id, variants.chosen_dailies(place), streak)
