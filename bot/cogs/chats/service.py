"""A chat's card and settings, and the results that it has yet to hear of."""

from typing import NamedTuple

from bot.cogs.admin.service import settings
from bot.cogs.channel.service import cards, recaps
from bot.cogs.channel.service.cards import Card
from bot.cogs.channel.service.recaps import Recap, ScoreGroup
from bot.cogs.chats import storage
from bot.cogs.play import storage as play_storage
from bot.core.service import Caller, StepwiseRead, calendar
from bot.core.service.games import active_game
from bot.core.storage import Db, contests, games, places, posts
from bot.core.storage.places import Place
from bot.engine import ENGLISH


class ChatCard(NamedTuple):
    card: Card
    has_zone: bool


def call_up(db: Db, caller: Caller, locale: str) -> list[int]:
    """Return the days to show: today, after yesterday if this is today's first card."""
    place, chat = places.get(db, caller.place_id), storage.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    if place.locale is None:  # Otherwise each press would put the card in another language.
        places.update(db, place.id, locale=locale)
    if chat.card_day == today:
        return [today]
    storage.put(db, chat._replace(card_day=today, previous_day=chat.card_day))
    return [today - 1, today] if play_storage.anyone_played(db, place.id, today - 1) else [today]


def day(db: Db, caller: Caller, number: int) -> StepwiseRead[ChatCard | Recap]:
    place, chat = places.get(db, caller.place_id), storage.get(db, caller.place_id)
    if number < calendar.today(place, caller.now):
        return (yield from recaps.recap(db, place.id, number))
    card = yield from cards.of_day(db, place.id, number, chat.previous_day)
    return ChatCard(card, bool(chat.has_zone) or place.zone != Place(0).zone)


def standings(db: Db, caller: Caller, mode: str, number: int) -> StepwiseRead[list[ScoreGroup]]:
    return (yield from recaps.groups(db, caller.place_id, mode, number))


def place_of(db: Db, caller: Caller) -> Place:
    return places.get(db, caller.place_id)


def set_up(db: Db, caller: Caller, zone: str, language: str | None, locale: str | None) -> Place:
    """Set a chat's time zone and languages, or a player's own time zone."""
    settings.change_zone(db, caller, zone)
    if caller.answers_only:
        places.update(db, caller.place_id, language=language or ENGLISH.code, locale=locale)
        storage.put(db, storage.get(db, caller.place_id)._replace(has_zone=True))
    return places.get(db, caller.place_id)


def take_untold(db: Db, caller: Caller) -> int | None:
    """Return the contest whose game the caller has finished here, only once."""
    game = active_game.latest(db, caller)
    if not (game and game.outcome and game.contest_id) or game.shared or game.posted:
        return None
    contest = contests.get(db, game.contest_id)
    if not contest or contest.channel_id != caller.channel_id or posts.of_contest(db, contest.id):
        return None
    games.update(db, game.id, posted=True)
    return contest.id
