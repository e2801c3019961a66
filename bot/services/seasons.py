"""This module starts a new season with the next puzzle, and posts the old one's final table."""

from bot.enums import AuditAction, GameChange, GameKind, OutboxKind, Period, Priority
from bot.errors import Refusal
from bot.services import cards
from bot.services.common import Caller, audit, calendar
from bot.services.standings.podiums import Podium, podiums
from bot.storage import Db, places, posts
from bot.storage.games import GameRow
from bot.storage.places import Place

_FINAL_RANKS = 10


def start_next(db: Db, caller: Caller, season: int) -> None:
    """Have a season begin tomorrow, so that no day is split between two."""
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    if place.season_first_day > today:
        raise Refusal("Season {season} starts with the next puzzle already.", season=place.season)
    if season != place.season + 1:
        raise Refusal("Season {season} has begun already.", season=season)
    places.update(db, place.id, season=season, season_first_day=today + 1)
    audit.record(db, caller, AuditAction.SEASON, season=season)


def start_day(db: Db, place: Place, now: int) -> None:
    """Post the last season's final table, if it has ended since the last day was begun."""
    has_just_ended = place.recapped_day < place.season_first_day - 1 < calendar.today(place, now)
    season, channel_id = place.season - 1, cards.home_channel(db, place.id)
    if has_just_ended and channel_id and final_table(db, place.id, season):
        where = {"place_id": place.id, "channel_id": channel_id}
        post = posts.of_season(db, place.id, season) or posts.create(
            db, kind=OutboxKind.SEASON, season=season, **where
        )
        posts.enqueue_redraw(db, post, Priority.NEWS)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind == GameKind.DAILY and (post := posts.of_season(db, game.place_id, game.season)):
        posts.enqueue_redraw(db, post, Priority.CORRECTION)


def final_table(db: Db, place_id: int, season: int) -> list[Podium]:
    return podiums(db, place_id, Period.SEASON, season, max_rank=_FINAL_RANKS)
