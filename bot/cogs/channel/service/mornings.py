"""Pinging a role each morning, in servers whose admins have asked for that."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.cogs.channel import codes
from bot.cogs.channel.service import cards
from bot.cogs.channel.storage import homes, mornings
from bot.cogs.channel.storage.mornings import MorningPing as MorningPing
from bot.cogs.streaks.service import reading
from bot.core.service import Caller, audit, calendar, variants
from bot.core.service.calendar import HOUR
from bot.core.storage import Db, jobs, outbox, places
from bot.core.storage.jobs import Job
from bot.core.storage.places import Place
from bot.errors import Refusal

MAX_DELAY = 2 * HOUR  # A ping that would be later than this is left out.


class MorningView(NamedTuple):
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
    if role_id == homes.get(db, place.id).champion_role_id:
        raise Refusal("That is the champion's role. Choose a role that is only for this ping.")
    today = calendar.today(place, caller.now)
    has_passed = caller.now >= calendar.at_hour(place, today, hour)
    done_day = max(old.done_day if old else 0, today if has_passed else today - 1)
    confirmed = old.confirmed_channels if old and old.role_id == role_id else ""
    mornings.put(db, MorningPing(place.id, hour, role_id, offered, today, done_day, confirmed))
    outbox.clear_rejection(db, place.id, codes.MORNING)
    audit.record(db, caller, codes.MORNING_ON, role=role_id, hour=hour)
    start_day(db, place, caller.now)
    cards.refresh(db, place.id, caller.now)


def confirm(db: Db, caller: Caller, role_id: int, channel_ids: Iterable[int]) -> None:
    """Record an admin's word that the ping's role opens none of those hidden channels."""
    if (ping := current(db, caller.place_id)) and ping.role_id == role_id:
        mornings.put(db, ping._replace(confirmed_channels=" ".join(map(str, channel_ids))))
        cards.refresh(db, caller.place_id, caller.now)


def turn_off(db: Db, caller: Caller) -> None:
    if ping := current(db, caller.place_id):
        mornings.put(db, ping._replace(role_id=None))
        outbox.clear_rejection(db, caller.place_id, codes.MORNING)
        audit.record(db, caller, codes.MORNING_OFF)
        cards.refresh(db, caller.place_id, caller.now)


def start_day(db: Db, place: Place, now: int) -> None:
    """Schedule today's ping, if the server has one."""
    if ping := current(db, place.id):
        due_at = calendar.at_hour(place, calendar.today(place, now), ping.hour)
        jobs.schedule(db, Job(codes.MORNING_PING, place.id, due_at=due_at))


def ping_step(db: Db, job: Job, now: int) -> None:
    """Enqueue today's ping, unless it has been sent or the server has stopped playing."""
    place, ping = places.get(db, job.place_id), current(db, job.place_id)
    today = calendar.today(place, now)
    if not ping or ping.done_day >= today or view(db, place.id, today, now) is None:
        return
    mornings.put(db, ping._replace(done_day=today))
    is_new = today <= ping.chosen_day + cards.IDLE_DAYS
    if is_new or cards.is_playing(db, place.id, today):
        queue = f"card {place.home_channel_id}"  # so that it comes after the day's card
        outbox.enqueue(db, codes.MORNING, place.id, today, queue=queue)


def view(db: Db, place_id: int, day: int, now: int) -> MorningView | None:
    """Return a day's message, or None if this is not the time for it."""
    place, ping = places.get(db, place_id), current(db, place_id)
    channel_id = cards.home_channel(db, place_id)
    if not (ping and channel_id) or place.removed_at or day != calendar.today(place, now):
        return None
    if not 0 <= now - calendar.at_hour(place, day, ping.hour) < MAX_DELAY:
        return None
    streak = reading.of_server(db, place_id, day)
    return MorningView(ping, channel_id, variants.chosen_dailies(place), streak)
