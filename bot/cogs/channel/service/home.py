from typing import NamedTuple

from bot.cogs.admin.service import settings
from bot.cogs.channel import codes
from bot.cogs.channel.service import cards, champions, mornings, recaps, seasons
from bot.cogs.channel.storage import day_posts, homes
from bot.cogs.channel.storage.homes import Home as Home
from bot.core.codes import Priority
from bot.core.service import Caller, audit, calendar
from bot.core.storage import Db, jobs, outbox, places, posts
from bot.core.storage.jobs import Job
from bot.core.storage.places import Place

# The kinds of outbox entry that go to the home channel
POSTS = (codes.RECAP, codes.CARD, codes.MORNING, codes.SEASON_FINAL)


class Setup(NamedTuple):
    """The answers of the set-up form. None leaves a setting as it is."""

    channel_id: int | None
    zone: str | None
    cheats: bool | None = None
    quiet: bool | None = None
    language: str | None = None


def set_up(db: Db, caller: Caller, setup: Setup) -> None:
    """Change what differs, and post today's card."""
    old = places.get(db, caller.place_id)
    if setup.zone and setup.zone != old.zone:
        settings.set_zone(db, caller, setup.zone)
    if setup.cheats not in (None, old.cheats):
        settings.set_cheats(db, caller, enabled=bool(setup.cheats))
    if setup.quiet not in (None, old.quiet_elsewhere):
        places.update(db, old.id, quiet_elsewhere=bool(setup.quiet))
        audit.record(db, caller, codes.QUIET_ON if setup.quiet else codes.QUIET_OFF)
    if setup.language and setup.language != old.language:
        settings.set_language(db, caller, setup.language)
    if homes.get(db, old.id).card_channel_id != setup.channel_id:
        audit.record(db, caller, codes.HOME, channel=setup.channel_id)
    homes.update(db, old.id, cards=True)
    _post_in(db, old.id, setup.channel_id, caller.now)


def set_recap(db: Db, caller: Caller, channel_id: int | None) -> None:
    if channel_id is None:
        cards.turn_off(db, caller.place_id, caller.now)
    _post_in(db, caller.place_id, channel_id, caller.now)
    audit.record(
        db, caller, codes.RECAPS_ON if channel_id else codes.RECAPS_OFF, channel=channel_id
    )


def on_server_joined(db: Db, server_id: int, welcome_channel_id: int | None) -> None:
    if channel_id := welcome_channel_id:
        outbox.enqueue(
            db, codes.WELCOME, server_id, channel_id, queue=channel_id, priority=Priority.LIVE
        )
    jobs.schedule(db, Job(codes.START_DAY, server_id))


def on_settings_changed(db: Db, old: Place, new: Place, now: int) -> None:
    if new.zone != old.zone:
        jobs.schedule(db, Job(codes.START_DAY, new.id))
    elif new.dailies != old.dailies:
        cards.refresh(db, new.id, now)
        champions.update_holders(db, new, now)
    elif new.locale != old.locale:
        cards.show(db, new.id, now)


def on_account_changed(db: Db, now: int) -> None:
    for place_id in places.installed(db):
        cards.show(db, place_id, now)


def current(db: Db, caller: Caller) -> Home:
    return homes.get(db, caller.place_id)


def of_place(db: Db, place_id: int) -> Home:
    return homes.get(db, place_id)


def resume(db: Db, place_id: int, now: int) -> None:
    _post_in(db, place_id, homes.get(db, place_id).home_channel_id, now)


def _post_in(db: Db, place_id: int, channel_id: int | None, now: int) -> None:
    """Use that channel from now on, starting with whatever Discord refused in the last one."""
    old = homes.get(db, place_id)
    yesterday = calendar.today_in(db, place_id, now) - 1
    recapped = old.recapped_day if old.home_channel_id else yesterday
    homes.update(db, place_id, home_channel_id=channel_id, recapped_day=recapped)
    jobs.schedule(db, Job(codes.START_DAY, place_id))
    for outbox_kind in POSTS:
        outbox.clear_rejection(db, place_id, outbox_kind)
        outbox.retry_now(db, place_id, outbox_kind)
    missed = day_posts.recap_of(db, place_id, yesterday)
    if channel_id and missed and missed.kind == codes.RECAP and not missed.message_id:
        moved = posts.set_message(db, missed._replace(channel_id=channel_id), None)
        day_posts.enqueue_redraw(db, moved, Priority.NEWS)
    cards.show(db, place_id, now)


def start_day_step(db: Db, job: Job, now: int) -> Job | None:
    """Begin a server's day with its card, champions and morning ping, and again at midnight."""
    place, home = places.get(db, job.place_id), homes.get(db, job.place_id)
    if place.removed_at or not (home.home_channel_id or home.champion_role_id):
        return None
    today = calendar.today(place, now)
    if home.home_channel_id:
        (cards if home.cards else recaps).start_day(db, place, home, now)
    seasons.start_day(db, place, home, now)
    champions.update_holders(db, place, now)
    mornings.start_day(db, place, now)
    if home.home_channel_id:  # so that it stays 0 in a server that was never set up
        homes.update(db, place.id, recapped_day=max(home.recapped_day, today - 1))
    return job.again_at(calendar.end_of(place, today))
