"""This module keeps the daily card: one message a day that follows the dailies live."""

from functools import partial
from typing import NamedTuple

from bot.engine import MODES
from bot.enums import GameChange, GameKind, Ladder, OutboxKind, Period, Priority
from bot.errors import Refusal
from bot.services import recaps
from bot.services.common import Caller, Page, StepwiseRead, calendar, variants
from bot.services.common.calendar import MINUTE
from bot.services.common.paging import fetch_page
from bot.services.play.boards import Board, board_of
from bot.services.recaps import Recap, ScoreGroup
from bot.services.standings import milestones, scoring, tournament_tables
from bot.services.standings.leaderboards import Query
from bot.services.standings.milestones import Milestone
from bot.services.standings.podiums import Podium, podiums
from bot.services.standings.tournament_tables import TournamentTable
from bot.storage import (
    Db,
    cards,
    forgiven_days,
    games,
    mornings,
    outbox,
    places,
    players,
    posts,
    preferences,
    standings,
    tournaments,
)
from bot.storage import recaps as days
from bot.storage.forgiven_days import EVERYONE
from bot.storage.games import GameRow
from bot.storage.lists import planned_words
from bot.storage.mornings import MorningPing
from bot.storage.places import Place
from bot.storage.posts import Post

IDLE_DAYS = 3  # After this many days without play, a card waits for the day's first game.

# Discord bans a bot for too many refused requests, so a refused card waits this long.
_AFTER_A_REJECTION = 5 * MINUTE
_PODIUM_PERIODS = (Period.WEEK, Period.MONTH)
_MAX_DAYS_OFFLINE = 30
_ROWS_WITHOUT_LIMIT = 10
_ROWS_A_PAGE = 20  # Clients cut off a message that has more rows of tiles.


class CardDaily(NamedTuple):
    mode: str
    groups: list[ScoreGroup]
    average: float | None
    title: str | None  # of the plan that its word is from
    is_home: bool  # whether it is in the server's own language


class PeriodPodiums(NamedTuple):
    period: str
    first_day: int
    podiums: list[Podium]


class Card(NamedTuple):
    day: int
    current: bool
    streak: int
    dailies: list[CardDaily]
    recap: Recap | None
    # If so, that day's full results are just above, and the recap can be brief.
    recap_had_card: bool
    period_podiums: list[PeriodPodiums]
    milestones: list[Milestone]
    forgiven: dict[int, str]  # the cause for each day since the last card that is forgiven
    morning: MorningPing | None
    tournaments: list[TournamentTable]  # only while the card is today's


class DailyBoards(NamedTuple):
    mode: str
    other_modes: list[str]  # the other dailies that the viewer has finished
    page: Page[tuple[str, Board]]  # with their players' names


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    """Have every card that shows a changed daily drawn again."""
    if game.kind != GameKind.DAILY or not game.number:
        return
    place = places.get(db, game.place_id)
    if game.number == calendar.today(place, now):
        if place.cards and place.recap_channel_id:
            show(db, place, now)
        return
    if recaps.is_too_old_to_redraw(db, game, change, now):
        return
    # Redraw the game's own card, and the next week's and month's first, which have podiums.
    following = (calendar.days_around(game.number, period).stop for period in _PODIUM_PERIODS)
    for day in {game.number, *following}:
        if post := cards.first_sent_from(db, place.id, day):
            posts.enqueue_redraw(
                db, post, Priority.CARD if change is GameChange.FINISHED else Priority.CORRECTION
            )


def show(db: Db, place: Place, now: int) -> Post:
    """Have today's card posted or drawn again."""
    today = calendar.today(place, now)
    post = cards.of_day(db, place.id, today) or posts.create(
        db, place_id=place.id, channel_id=place.recap_channel_id, card=today
    )
    if post.channel_id != place.recap_channel_id:
        leave_behind(db, post)
        post = posts.update(db, post, channel_id=place.recap_channel_id, message_id=None)
    refused = OutboxKind.CARD in outbox.rejections(db, place.id)
    posts.enqueue_redraw(db, post, Priority.CARD, due_at=now + _AFTER_A_REJECTION if refused else 0)
    return post


def refresh(db: Db, place: Place, now: int) -> None:
    """Have today's card drawn again, if the server has one by now."""
    if home_channel(db, place.id) and cards.of_day(db, place.id, calendar.today(place, now)):
        show(db, place, now)


def turn_off(db: Db, place: Place, now: int) -> None:
    places.update(db, place.id, cards=False)
    if post := cards.of_day(db, place.id, calendar.today(place, now)):
        leave_behind(db, post)
        posts.update(db, post, message_id=None)


def leave_behind(db: Db, card: Post) -> None:
    """Have a card's message replaced by a notice, so that it keeps no names and isn't trusted."""
    if card.message_id:
        where = {"place_id": card.place_id, "channel_id": card.channel_id}
        notice = posts.create(db, message_id=card.message_id, **where)
        posts.enqueue_redraw(db, notice, Priority.CARD, with_cards=True)


def home_channel(db: Db, place_id: int) -> int | None:
    """Return the channel that the server's cards go to, or None if they are turned off."""
    place = places.get(db, place_id)
    return place.recap_channel_id if place.cards else None


def start_day(db: Db, place: Place, now: int) -> None:
    """Post today's card with yesterday's recap on it, unless the server has stopped playing."""
    today = calendar.today(place, now)
    recaps.catch_up(db, place, until=today - 2)
    last_day = cards.last_day_sent_before(db, place.id, today) or today
    last_card = cards.of_day(db, place.id, last_day) if last_day < today else None
    if last_card and tournaments.ending_from(db, place.id, last_day):
        # It drops the tournaments' leaders, whom a later void or deletion wouldn't correct.
        posts.enqueue_redraw(db, last_card, Priority.CORRECTION)
    has_news = (
        is_playing(db, place.id, today)
        or _period_podiums(db, place.id, today)
        or any(
            each.first_day == today and each.edition <= 1
            for each in tournaments.on_day(db, place.id, today)
        )
    )
    if place.recapped_day < today - 1 and has_news:
        recapped = today - 1 if days.anyone_played(db, place.id, today - 1) else None
        posts.update(db, show(db, place, now), day=recapped)


def is_playing(db: Db, place_id: int, today: int) -> bool:
    """Return whether anybody has played a daily lately.

    A forgiven day that had no card, as when the bot was offline all day, doesn't count as idle.
    """
    first = today - _MAX_DAYS_OFFLINE
    forgiven = forgiven_days.between(db, place_id, EVERYONE, first, today - 1)
    idle_days = 0
    for day in range(today, first, -1):
        if days.anyone_played(db, place_id, day):
            return True
        if day not in forgiven or cards.of_day(db, place_id, day):
            idle_days += 1
        if idle_days > IDLE_DAYS:
            break
    return False


def card(db: Db, post: Post, now: int) -> StepwiseRead[Card]:
    """Read everything that a card shows."""
    place, day = places.get(db, post.place_id), post.card or 0
    modes, home = recaps.modes_of(db, place.id, day), variants.chosen_dailies(place)
    summaries, titles = [], planned_words.titles(db, place.id, day)
    for mode in modes:
        groups = yield from recaps.groups(db, place.id, mode, day)
        average = scoring.daily_summary(db, place.id, mode, day).average
        summaries.append(CardDaily(mode, groups, average, titles.get(mode), mode in home))
    last_card = cards.last_day_sent_before(db, place.id, day)
    is_current = day == calendar.today(place, now)
    return Card(
        day=day,
        current=is_current,
        streak=days.server_streak(db, place, day) or days.server_streak(db, place, day - 1),
        dailies=summaries,
        recap=(yield from recaps.recap(db, place.id, post.day)) if post.day else None,
        recap_had_card=last_card == day - 1,
        period_podiums=_period_podiums(db, place.id, day),
        milestones=(yield from milestones.of_day(db, place, day, modes)),
        forgiven=forgiven_days.between(db, place.id, EVERYONE, last_card or day - 1, day),
        morning=mornings.get(db, place.id),
        tournaments=(yield from tournament_tables.current(db, place.id, now)) if is_current else [],
    )


def leaderboard_behind(db: Db, caller: Caller, day: int) -> Query | None:
    """Return the leaderboard that has what a card leaves out, or None if its day is over."""
    place = places.get(db, caller.place_id)
    if day < calendar.today(place, caller.now):
        return None
    if any(
        scoring.daily_summary(db, place.id, m, day).players for m in variants.chosen_dailies(place)
    ):
        return Query(ladder=Ladder.DAILY, period=Period.TODAY)
    for each in _period_podiums(db, place.id, day):
        return Query(ladder=Ladder.DAILY, period=f"last {each.period}")
    return Query()


def games_of(db: Db, place_id: int) -> list[str]:
    """Return the games whose dailies a place plays."""
    return places.get(db, place_id).games


def daily_boards(db: Db, caller: Caller, day: int, mode: str | None, page: int) -> DailyBoards:
    """Return everyone's finished boards of a daily, for a caller who has finished it too."""
    played = standings.modes_played(db, caller.place_id, caller.id)
    attempts = (games.attempt(db, caller.place_id, caller.id, key, day) for key in played)
    finished = [game.mode for game in attempts if game and game.outcome]
    if not finished and day < calendar.today(places.get(db, caller.place_id), caller.now):
        raise DailyNotFinished(
            "You can only see other players' boards for a daily that you have finished."
        )
    if not finished:
        raise DailyNotFinished(
            "Other players' boards would give the word away. Finish that daily first."
        )
    mode = mode if mode in finished else finished[0]
    theme = preferences.get(db, caller.id).theme
    page_size = _ROWS_A_PAGE // (MODES[mode].limit or _ROWS_WITHOUT_LIMIT)
    shown = fetch_page(partial(days.boards, db, caller.place_id, mode, day), page, page_size)
    boards = []
    for row in filter(None, (games.get(db, game_id) for game_id in shown.items)):
        board = board_of(db, row, None).for_everyone()
        board.theme = theme
        boards.append((players.name(db, row.place_id, row.player_id), board))
    others = [key for key in finished if key != mode][:7]
    return DailyBoards(mode, others, Page(boards, shown.number, shown.more))


class DailyNotFinished(Refusal):
    pass


def _period_podiums(db: Db, place_id: int, day: int) -> list[PeriodPodiums]:
    """Return last week's and last month's podiums, if this is the first card since then."""
    previous = cards.last_day_sent_before(db, place_id, day) or day - 1
    found = []
    for period in _PODIUM_PERIODS:
        last_day = calendar.days_around(day, period).start - 1
        ordinal = calendar.periods(last_day, 0)[period]
        if previous <= last_day and (best := podiums(db, place_id, period, ordinal)):
            found.append(PeriodPodiums(period, calendar.days_around(last_day, period).start, best))
    return found
