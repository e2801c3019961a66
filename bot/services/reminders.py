"""This module reminds players who ask for it, by DM, on days when they haven't played yet."""

from typing import NamedTuple

from bot.engine import MODES
from bot.enums import GameChange, GameKind, JobKind, OutboxKind
from bot.services.common import Caller, calendar
from bot.services.streaks import reading
from bot.services.streaks.reading import CurrentStreak
from bot.storage import (
    Db,
    cards,
    forgiven_days,
    games,
    jobs,
    outbox,
    places,
    players,
    reminders,
    streaks,
)
from bot.storage.forgiven_days import EVERYONE
from bot.storage.games import GameRow
from bot.storage.jobs import Job
from bot.storage.outbox import OutboxEntry
from bot.storage.places import Place
from bot.storage.reminders import Reminder as Reminder

DEFAULT_HOUR = 18
MAX_IGNORED = 7

_FALLBACK_DELAY = 45


class ReminderView(NamedTuple):
    """This class has everything that a reminder's DM shows."""

    reminder: Reminder
    played: bool
    streaks: dict[str, CurrentStreak]  # those that today's dailies would extend, by mode
    begun: set[str]  # the modes whose streak is lost unless today's game is finished
    games: list[str]  # whose dailies the place plays
    day_ends: int
    channel_id: int | None
    card_id: int | None


class Confirmation(NamedTuple):
    hour: int
    zone: str
    due_at: int
    games: list[str]
    # A new reminder sends one at once, to show whether DMs arrive.
    first_dm: OutboxEntry | None


def start(db: Db, caller: Caller, hour: int | None, locale: str) -> Confirmation:
    """Turn the caller's reminder on, or change it. Without an hour, it keeps the one it has."""
    place = places.get(db, caller.place_id)
    players.save_name(db, place.id, caller.id, caller.name)
    old = reminders.of_member(db, place.id, caller.id)
    if hour is None:
        hour = old.hour if old else DEFAULT_HOUR
    reminder = reminders.save(db, place.id, caller.id, hour, locale)
    due_at = _next(place, hour, caller.now)
    jobs.schedule(db, Job(JobKind.SEND_REMINDER, place.id, reminder.id, due_at))
    if not reminder.channel_id:  # the command sends it; the outbox does only if the bot stops
        _enqueue(db, reminder, OutboxKind.REMINDER_TEST, due_at=caller.now + _FALLBACK_DELAY)
    first_dm = outbox.get(db, OutboxKind.REMINDER_TEST, place.id, reminder.id)
    return Confirmation(hour, place.zone, due_at, place.games, first_dm)


def stop(db: Db, place_id: int, player_id: int) -> None:
    reminders.delete(db, place_id, player_id)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    begun = change is GameChange.STARTED and game.kind == GameKind.DAILY
    if begun and (reminder := reminders.of_member(db, game.place_id, game.player_id)):
        reminders.update(db, reminder.id, ignored=0)


def send_step(db: Db, job: Job, now: int) -> Job | None:
    """Enqueue a reminder's DM if its player has yet to play today, and come back tomorrow."""
    if not (reminder := reminders.get(db, job.subject_id)):
        return None
    place = places.get(db, reminder.place_id)
    today = calendar.today(place, now)
    # After downtime, one from an earlier day waits for today's hour.
    wanted = now >= calendar.at_hour(place, today, reminder.hour) and not _done(db, reminder, today)
    if place.removed_at or (wanted and reminder.ignored >= MAX_IGNORED):
        stop(db, place.id, reminder.player_id)
        return None
    if wanted:
        reminders.update(db, reminder.id, ignored=reminder.ignored + 1)
        _enqueue(db, reminder, OutboxKind.REMINDER)
    return job.again_at(_next(place, reminder.hour, now))


def view(db: Db, reminder_id: int, now: int) -> ReminderView | None:
    if not (reminder := reminders.get(db, reminder_id)):
        return None
    place = places.get(db, reminder.place_id)
    today = calendar.today(place, now)
    card = cards.of_day(db, place.id, today)
    return ReminderView(
        reminder,
        played=_done(db, reminder, today),
        streaks=_waiting_streaks(db, reminder, today),
        begun=_begun(db, reminder, today),
        games=place.games,
        day_ends=calendar.end_of(place, today),
        channel_id=place.recap_channel_id,
        card_id=card.message_id if card and card.channel_id == place.recap_channel_id else None,
    )


def save_dm_channel(db: Db, reminder: Reminder, channel_id: int) -> None:
    reminders.update(db, reminder.id, channel_id=channel_id)


def follow_zone(db: Db, place: Place, now: int) -> None:
    for hour in range(24):
        reminders.reschedule(db, place.id, hour, _next(place, hour, now))


def _done(db: Db, reminder: Reminder, day: int) -> bool:
    """Return whether the player has finished a daily that day, and has no streak left to extend."""
    return any(_finished(db, reminder, day).values()) and not _waiting_streaks(db, reminder, day)


def _waiting_streaks(db: Db, reminder: Reminder, day: int) -> dict[str, CurrentStreak]:
    who = (reminder.place_id, reminder.player_id)
    unfinished = [mode for mode, finished in _finished(db, reminder, day).items() if not finished]
    current = {mode: reading.current(db, *who, mode, day) for mode in unfinished}
    return {mode: streak for mode, streak in current.items() if streak.length}


def _begun(db: Db, reminder: Reminder, day: int) -> set[str]:
    """Return the dailies that the player has begun, unless running out of time is forgiven."""
    place_id, player_id = reminder.place_id, reminder.player_id
    if any(forgiven_days.between(db, place_id, id_, day, day) for id_ in (EVERYONE, player_id)):
        return set()
    modes = streaks.lengths(db, place_id, player_id)
    return {mode for mode in modes if games.attempt(db, place_id, player_id, mode, day)}


def _finished(db: Db, reminder: Reminder, day: int) -> dict[str, bool]:
    """Return, for each of the place's dailies that the player plays, if they have this day's."""
    who, place = (reminder.place_id, reminder.player_id), places.get(db, reminder.place_id)
    played = streaks.lengths(db, *who)
    modes = [mode for base in place.games for mode in played if MODES[mode].base == base]
    attempts = {mode: games.attempt(db, *who, mode, day) for mode in modes}
    return {mode: bool(game and game.outcome) for mode, game in attempts.items()}


def _next(place: Place, hour: int, now: int) -> int:
    today = calendar.today(place, now)
    at = calendar.at_hour(place, today, hour)
    return at if at > now else calendar.at_hour(place, today + 1, hour)


def _enqueue(db: Db, reminder: Reminder, kind: OutboxKind, due_at: int = 0) -> None:
    queue = f"reminder {reminder.id}"
    outbox.enqueue(db, kind, reminder.place_id, reminder.id, queue=queue, due_at=due_at)
