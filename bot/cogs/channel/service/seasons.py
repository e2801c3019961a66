from bot.cogs.channel import codes
from bot.cogs.channel.service.podiums import Podium, podiums
from bot.cogs.channel.storage import day_posts
from bot.cogs.channel.storage.homes import Home
from bot.cogs.play.codes import GameKind
from bot.core.codes import GameChange, Period, Priority
from bot.core.service import calendar, restoring
from bot.core.storage import Db, places, posts
from bot.core.storage.games import GameRow
from bot.core.storage.places import Place
from bot.core.storage.posts import Post

_FINAL_RANKS = 10


def start_day(db: Db, place: Place, home: Home, now: int) -> None:
    """Post the last season's final table, if it has ended since the last day was begun."""
    has_just_ended = home.recapped_day < place.season_first_day - 1 < calendar.today(place, now)
    season, channel_id = place.season - 1, home.card_channel_id
    if has_just_ended and channel_id and _podiums(db, place.id, season):
        post = day_posts.final_of(db, place.id, season)
        post = post or day_posts.create(db, codes.SEASON_FINAL, place.id, channel_id, season)
        posts.enqueue_redraw(db, post, Priority.NEWS)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind == GameKind.DAILY and (post := day_posts.final_of(db, game.place_id, game.season)):
        posts.enqueue_redraw(db, post, Priority.CORRECTION)


def final_table(db: Db, post: Post) -> tuple[int, list[Podium]]:
    """Return the season that a post is about, and its podiums."""
    season = day_posts.number_of(db, post)
    return season, _podiums(db, post.place_id, season)


def last_end(db: Db, place_id: int) -> tuple[int, int | None]:
    """Return the last season's last day, and the earliest that its final may have been sent.

    That time is None unless a restore since then may have made the bot forget sending it.
    """
    place = places.get(db, place_id)
    ended = calendar.end_of(place, day := place.season_first_day - 1)
    return day, ended if ended < restoring.lost_time(db).stop else None


def _podiums(db: Db, place_id: int, season: int) -> list[Podium]:
    return podiums(db, place_id, Period.SEASON, season, max_rank=_FINAL_RANKS)
