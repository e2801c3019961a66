from typing import NamedTuple

from bot.cogs.channel.storage import day_posts
from bot.cogs.play import storage as play_storage
from bot.cogs.play.codes import GameKind
from bot.cogs.reminders import codes, storage
from bot.cogs.reminders.storage import Reminder as Reminder
from bot.cogs.streaks import storage as streaks_storage
from bot.cogs.streaks.service import reading
from bot.cogs.streaks.service.reading import CurrentStreak
from bot.core.codes import Forgiveness, GameChange
from bot.core.service import Caller, calendar
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db, blocks, forgiven_days, jobs, outbox, places, players
from bot.core.storage.forgiven_days import EVERYONE
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job
from bot.core.storage.outbox import OutboxEntry
from bot.core.storage.places import Place
from bot.core.storage.players import Member
from bot.engine import MODES

DEFAULT_HOUR = 18
MAX_IGNORED = 7

_FALLBACK_DELAY = 45


class ReminderView(NamedTuple):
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


class ReminderData(PersonalData):
    def export(self, db: Db, member: Member) -> Json:
        reminder = storage.of_member(db, *member)
        return {"reminder_hour": reminder.hour if reminder else None}

    def withdraw(self, db: Db, member: Member, now: int) -> None:
        stop(db, *member)


def start(db: Db, caller: Caller, hour: int | None, locale: str) -> Confirmation:
    """Turn the caller's reminder on, or change it. Without an hour, it keeps the one it has."""
    place = places.get(db, caller.place_id)
    players.save_name(db, place.id, caller.id, caller.name)
    old = storage.of_member(db, place.id, caller.id)
    if hour is None:
        hour = old.hour if old else DEFAULT_HOUR
    reminder = storage.save(db, place.id, caller.id, hour, locale)
    due_at = _next(place, hour, caller.now)
    jobs.schedule(db, Job(codes.SEND_REMINDER, place.id, reminder.id, due_at))
    if not reminder.channel_id:  # the command sends it; the outbox does only if the bot stops
        _enqueue(db, reminder, codes.REMINDER_TEST, due_at=caller.now + _FALLBACK_DELAY)
    first_dm = outbox.get(db, codes.REMINDER_TEST, place.id, reminder.id)
    return Confirmation(hour, place.zone, due_at, place.games, first_dm)


def stop(db: Db, place_id: int, player_id: int) -> None:
    storage.delete(db, place_id, player_id)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    begun = change is GameChange.STARTED and game.kind == GameKind.DAILY
    if begun and (reminder := storage.of_member(db, game.place_id, game.player_id)):
        storage.set_ignored(db, reminder.id, 0)


def send_step(db: Db, job: Job, now: int) -> Job | None:
    """Enqueue a reminder's DM if its player has yet to play today, and come back tomorrow."""
    if not (reminder := storage.get(db, job.subject_id)):
        return None
    place = places.get(db, reminder.place_id)
    today = calendar.today(place, now)
    # After downtime, one from an earlier day waits for today's hour.
    wanted = now >= calendar.at_hour(place, today, reminder.hour) and not _done(db, reminder, today)
    cause = forgiven_days.between(db, place.id, reminder.player_id, today, today).get(today)
    wanted &= cause != Forgiveness.TIME_OFF
    wanted &= not (place.removed_at or blocks.has(db, reminder.player_id))
    if wanted and reminder.ignored >= MAX_IGNORED:
        stop(db, place.id, reminder.player_id)
        return None
    if wanted:
        storage.set_ignored(db, reminder.id, reminder.ignored + 1)
        _enqueue(db, reminder, codes.REMINDER)
    return job.again_at(_next(place, reminder.hour, now))


def view(db: Db, reminder_id: int, now: int) -> ReminderView | None:
    if not (reminder := storage.get(db, reminder_id)):
        return None
    place = places.get(db, reminder.place_id)
    today = calendar.today(place, now)
    card = day_posts.card_of(db, place.id, today)
    return ReminderView(
        reminder,
        played=_done(db, reminder, today),
        streaks=_waiting_streaks(db, reminder, today),
        begun=_begun(db, reminder, today),
        games=place.games,
        day_ends=calendar.end_of(place, today),
        channel_id=place.home_channel_id,
        card_id=card.message_id if card and card.channel_id == place.home_channel_id else None,
    )


def save_dm_channel(db: Db, reminder: Reminder, channel_id: int) -> None:
    storage.set_dm_channel(db, reminder.id, channel_id)


def on_account_changed(db: Db, now: int) -> None:
    storage.forget_dm_channels(db)


def follow_zone(db: Db, old: Place, new: Place, now: int) -> None:
    if new.zone != old.zone:
        for hour in range(24):
            storage.reschedule(db, new.id, hour, _next(new, hour, now))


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
    modes = streaks_storage.lengths(db, place_id, player_id)
    attempts = (play_storage.attempt(db, place_id, player_id, mode, day) for mode in modes)
    return {game.mode for game in attempts if game and game.turns}


def _finished(db: Db, reminder: Reminder, day: int) -> dict[str, bool]:
    """Return, for each of the place's dailies that the player plays, if they have this day's."""
    who, place = (reminder.place_id, reminder.player_id), places.get(db, reminder.place_id)
    played = streaks_storage.lengths(db, *who)
    modes = [mode for base in place.games for mode in played if MODES[mode].base == base]
    attempts = {mode: play_storage.attempt(db, *who, mode, day) for mode in modes}
    return {mode: bool(game and game.outcome) for mode, game in attempts.items()}


def _next(place: Place, hour: int, now: int) -> int:
    today = calendar.today(place, now)
    at = calendar.at_hour(place, today, hour)
    return at if at > now else calendar.at_hour(place, today + 1, hour)


def _enqueue(db: Db, reminder: Reminder, kind: str, due_at: int = 0) -> None:
    queue = f"reminder {reminder.id}"
    outbox.enqueue(db, kind, reminder.place_id, reminder.id, queue=queue, due_at=due_at)
