"""Keeping the daily card: one message a day that follows the dailies live."""

from collections.abc import Callable
from typing import NamedTuple

from bot.cogs.channel import codes
from bot.cogs.channel.service import milestones, recaps
from bot.cogs.channel.service.milestones import Milestone
from bot.cogs.channel.service.podiums import Podium, podiums, reported_podiums
from bot.cogs.channel.service.recaps import Recap, ScoreGroup
from bot.cogs.channel.storage import day_posts, homes
from bot.cogs.channel.storage.homes import Home
from bot.cogs.plans import storage as plans_storage
from bot.cogs.play import storage as play_storage
from bot.cogs.play.codes import GameKind
from bot.cogs.standings.codes import DAILY
from bot.cogs.standings.service import scoring
from bot.cogs.standings.service.leaderboards import Query
from bot.cogs.streaks.service import reading
from bot.core.codes import GameChange, Period, Priority
from bot.core.seams import Seam
from bot.core.service import Caller, StepwiseRead, calendar, variants
from bot.core.service import posts as posts_service
from bot.core.service.calendar import MINUTE
from bot.core.storage import Db, forgiven_days, games, outbox, places, players, posts
from bot.core.storage.forgiven_days import EVERYONE
from bot.core.storage.games import GameRow
from bot.core.storage.outbox import OutboxEntry
from bot.core.storage.places import Place
from bot.core.storage.posts import Post

IDLE_DAYS = 3  # After this many days without play, a card waits for the day's first game.

# Discord bans a bot for too many refused requests, so a refused card waits this long.
_AFTER_A_REJECTION = 5 * MINUTE
_PODIUM_PERIODS = (Period.WEEK, Period.MONTH)
_MAX_DAYS_OFFLINE = 30

# Each says whether something starts in a place on a day, for which even an idle one gets a card.
CARD_OCCASIONS: Seam[Callable[[Db, int, int], bool]] = Seam()


class CardDaily(NamedTuple):
    mode: str
    groups: list[ScoreGroup]
    title: str | None  # of the plan that its word is from
    is_home: bool  # whether it is in the server's own language


class PeriodPodiums(NamedTuple):
    period: str
    first_day: int
    podiums: list[Podium]


class Card(NamedTuple):
    place_id: int
    day: int
    streak: int
    dailies: list[CardDaily]
    period_podiums: list[PeriodPodiums]
    milestones: list[Milestone]
    forgiven: dict[int, str]  # the cause for each day since the last card that is forgiven


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    """Have every card that shows a changed daily drawn again."""
    if game.kind != GameKind.DAILY or not game.number:
        return
    if game.number == calendar.today_in(db, game.place_id, now):
        show(db, game.place_id, now)
    elif not recaps.is_too_old_to_redraw(db, game, change, now):
        # Besides its own, the first cards of the next week and month may have its podiums.
        following = (calendar.days_around(game.number, period).stop for period in _PODIUM_PERIODS)
        priority = Priority.PROMPT if change is GameChange.FINISHED else Priority.CORRECTION
        for day in {game.number, *following}:
            if post := day_posts.first_sent_from(db, game.place_id, day):
                day_posts.enqueue_redraw(db, post, priority)


def on_hiding_changed(db: Db, player_id: int, now: int) -> None:
    """Have the pictures with a player's boards drawn again, as after an exclusion."""
    for place_id in players.places_of(db, player_id):
        for game in recaps.recently_drawn(db, place_id, player_id, now):
            recaps.on_game_change(db, game, GameChange.EXCLUSION_CHANGED, now)
            on_game_change(db, game, GameChange.EXCLUSION_CHANGED, now)


def show(db: Db, place_id: int, now: int) -> Post | None:
    """Have today's card posted or drawn again, unless cards are turned off."""
    if not (channel_id := home_channel(db, place_id)):
        return None
    today = calendar.today_in(db, place_id, now)
    post = day_posts.card_of(db, place_id, today)
    post = post or day_posts.create(db, codes.CARD, place_id, channel_id, today)
    if post.channel_id != channel_id:
        _leave_behind(db, post)
        post = posts.set_message(db, post._replace(channel_id=channel_id), None)
    refused = codes.CARD in outbox.rejections(db, place_id)
    due_at = now + _AFTER_A_REJECTION if refused else 0
    day_posts.enqueue_redraw(db, post, Priority.PROMPT, due_at=due_at)
    return post


def refresh(db: Db, place_id: int, now: int) -> None:
    """Have today's card drawn again, if the server has one by now."""
    if _todays(db, place_id, now):
        show(db, place_id, now)


def turn_off(db: Db, place_id: int, now: int) -> None:
    homes.update(db, place_id, cards=False)
    if post := _todays(db, place_id, now):
        _leave_behind(db, post)
        posts.set_message(db, post, None)


def record_sent(db: Db, card: Post, message_id: int, entry: OutboxEntry) -> None:
    if home_channel(db, card.place_id) == card.channel_id:
        posts_service.record_sent(db, card, message_id, entry)
    else:  # it moved during the send
        _leave_behind(db, card._replace(message_id=message_id))


def home_channel(db: Db, place_id: int) -> int | None:
    """Return the channel that the server's cards go to, or None if they are turned off."""
    return homes.get(db, place_id).card_channel_id


def start_day(db: Db, place: Place, home: Home, now: int) -> None:
    """Turn the last card into its day's recap, and post today's unless nobody plays any more."""
    today = calendar.today(place, now)
    if home.recapped_day >= today - 1:
        return
    last_card = day_posts.last_sent_before(db, place.id, today)
    if last_card and (last_day := day_posts.number_of(db, last_card)) > home.recapped_day:
        day_posts.enqueue_redraw(db, last_card, Priority.NEWS)
        home = home._replace(recapped_day=last_day)
    recaps.catch_up(db, place, home, until=today - 1)
    if (
        is_playing(db, place.id, today)
        or _period_podiums(db, place.id, today)
        or any(starts(db, place.id, today) for starts in CARD_OCCASIONS)
    ):
        show(db, place.id, now)


def of_post(db: Db, post: Post, now: int) -> StepwiseRead[Card | Recap]:
    """Read what a card shows, which is a recap once its day is over."""
    day = day_posts.number_of(db, post)
    if day < calendar.today_in(db, post.place_id, now):
        return (yield from recaps.recap(db, post.place_id, day))
    return (yield from of_day(db, post.place_id, day))


def todays(db: Db, caller: Caller) -> StepwiseRead[Card]:
    today = calendar.today_in(db, caller.place_id, caller.now)
    return (yield from of_day(db, caller.place_id, today))


def of_day(db: Db, place_id: int, day: int, last_card: int | None = None) -> StepwiseRead[Card]:
    """Read a day's card. `last_card` is the day of the one before, if that was no post."""
    place = places.get(db, place_id)
    modes, home = recaps.modes_of(db, place.id, day), variants.chosen_dailies(place)
    summaries, titles = [], plans_storage.titles(db, place.id, day)
    for mode in modes:
        groups = yield from recaps.groups(db, place.id, mode, day)
        summaries.append(CardDaily(mode, groups, titles.get(mode), mode in home))
    last_card = last_card or day_posts.last_day_sent_before(db, place.id, day)
    return Card(
        place_id=place.id,
        day=day,
        streak=reading.of_server(db, place.id, day),
        dailies=summaries,
        period_podiums=_period_podiums(db, place.id, day, last_card),
        milestones=(yield from milestones.of_day(db, place, day, modes)),
        forgiven=forgiven_days.between(db, place.id, EVERYONE, last_card or day - 1, day),
    )


def _todays(db: Db, place_id: int, now: int) -> Post | None:
    return day_posts.card_of(db, place_id, calendar.today_in(db, place_id, now))


def _leave_behind(db: Db, card: Post) -> None:
    """Have a card's message replaced by a notice, so that it keeps no names and isn't trusted."""
    if card.message_id:
        notice = posts.create(
            db, codes.OLD_CARD, card.place_id, card.channel_id, message_id=card.message_id
        )
        day_posts.enqueue_redraw(db, notice, Priority.PROMPT)


def is_playing(db: Db, place_id: int, today: int) -> bool:
    """Return whether anybody has played a daily lately.

    A forgiven day that had no card, as when the bot was offline all day, doesn't count as idle.
    """
    first = today - _MAX_DAYS_OFFLINE
    forgiven = forgiven_days.between(db, place_id, EVERYONE, first, today - 1)
    idle_days = 0
    for day in range(today, first, -1):
        if play_storage.anyone_played(db, place_id, day):
            return True
        if day not in forgiven or day_posts.card_of(db, place_id, day):
            idle_days += 1
        if idle_days > IDLE_DAYS:
            break
    return False


def leaderboard_behind(db: Db, caller: Caller, day: int) -> Query | None:
    """Return the leaderboard that has what a card leaves out, or None if its day is over."""
    place = places.get(db, caller.place_id)
    if day < calendar.today(place, caller.now):
        return None
    last = games.last_finished(db, place.id, caller.id)
    own = last.mode if last and last.kind == GameKind.DAILY else None
    modes = [own] if own else variants.chosen_dailies(place)
    if any(scoring.count_players(db, place.id, mode, day) for mode in modes):
        return Query(own, DAILY, Period.TODAY)
    for each in _period_podiums(db, place.id, day):
        return Query(own, DAILY, f"last {each.period}")
    return Query(own)


def games_of(db: Db, place_id: int) -> list[str]:
    """Return the games whose dailies a place plays."""
    return places.get(db, place_id).games


def _period_podiums(
    db: Db, place_id: int, day: int, last_card: int | None = None
) -> list[PeriodPodiums]:
    """Return last week's and last month's podiums, if this is the first card since then."""
    previous = last_card or day_posts.last_day_sent_before(db, place_id, day) or day - 1
    found = []
    for period in _PODIUM_PERIODS:
        last_day = calendar.days_around(day, period).start - 1
        ordinal = calendar.periods(last_day, 0)[period]
        if previous > last_day:
            continue
        elsewhere = reported_podiums(db, place_id, period, ordinal, day)
        if best := podiums(db, place_id, period, ordinal) + elsewhere:
            found.append(PeriodPodiums(period, calendar.days_around(last_day, period).start, best))
    return found
