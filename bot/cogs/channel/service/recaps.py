"""Keeping the recap: the summary of a day, which is posted when the day ends."""

from functools import partial
from typing import NamedTuple

from bot.cogs.channel import codes
from bot.cogs.channel.service import boards
from bot.cogs.channel.service.boards import Grid
from bot.cogs.channel.storage import day_posts, recaps
from bot.cogs.channel.storage.homes import Home
from bot.cogs.channel.storage.recaps import DailyResult as DailyResult
from bot.cogs.channel.storage.recaps import DailyScore as DailyScore
from bot.cogs.plans import storage as plans_storage
from bot.cogs.play import storage as play_storage
from bot.cogs.play.codes import GameKind
from bot.cogs.play.service import dailies
from bot.cogs.standings.service import scoring
from bot.cogs.streaks import storage as streaks_storage
from bot.core.codes import GameChange, Priority
from bot.core.service import Page, StepwiseRead, calendar, restoring, variants
from bot.core.service.games import vocabulary
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, places
from bot.core.storage.games import GameRow
from bot.core.storage.places import Place
from bot.core.storage.posts import Post
from bot.engine import MODES

CATCH_UP_DAYS = 7

_NAMED = 200  # This many players are read by name, which is more than a message can show.
_PAGE_SIZE = 20
_MAX_OTHER_DAILIES = 4
_EXCLUSION_REDRAW_DAYS = 35


class ScoreGroup(NamedTuple):
    score: DailyScore
    players: int
    names: list[str]  # the first few players' names


class PuzzleRecap(NamedTuple):
    mode: str
    secret: str | None  # withheld while anyone is still playing it, or if it is planned again
    groups: list[ScoreGroup]  # best first
    grids: list[Grid]


class Recap(NamedTuple):
    day: int
    puzzles: list[PuzzleRecap]
    streak: int


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind != GameKind.DAILY or is_too_old_to_redraw(db, game, change, now):
        return
    if post := day_posts.sent_recap(db, game.place_id, game.puzzle_day):
        priority = Priority.NEWS if change is GameChange.FINISHED else Priority.CORRECTION
        day_posts.enqueue_redraw(db, post, priority)


def is_too_old_to_redraw(db: Db, game: GameRow, change: GameChange, now: int) -> bool:
    """Return whether to leave old posts alone. Only a deletion is worth editing years of them."""
    if change is not GameChange.EXCLUSION_CHANGED:
        return False
    today = calendar.today_in(db, game.place_id, now)
    return game.puzzle_day < today - _EXCLUSION_REDRAW_DAYS


def recently_drawn(db: Db, place_id: int, player_id: int, now: int) -> list[GameRow]:
    """Return a player's dailies of the past days whose posts are still worth editing."""
    today = calendar.today_in(db, place_id, now)
    return recaps.dailies_of(db, place_id, player_id, range(today - _EXCLUSION_REDRAW_DAYS, today))


def start_day(db: Db, place: Place, home: Home, now: int) -> None:
    yesterday = calendar.today(place, now) - 1
    catch_up(db, place, home, until=yesterday - 1)
    if home.recapped_day < yesterday:
        _post(db, place, home, yesterday)


def catch_up(db: Db, place: Place, home: Home, *, until: int) -> None:
    """Post recaps of the days that were played, and ended while the bot was off."""
    for day in range(max(home.recapped_day, until - CATCH_UP_DAYS + 1) + 1, until + 1):
        # The recap of a day that ended in the lost time may be out, and with more results.
        is_lost = calendar.end_of(place, day) in restoring.lost_time(db)
        if not is_lost and play_storage.anyone_played(db, place.id, day):
            _post(db, place, home, day)


def _post(db: Db, place: Place, home: Home, day: int) -> None:
    assert home.home_channel_id
    for mode in variants.chosen_dailies(place):
        dailies.puzzle_for(db, place.id, mode, day)
    post = day_posts.create(db, codes.RECAP, place.id, home.home_channel_id, day)
    priority = Priority.PROMPT if home.cards else Priority.NEWS
    day_posts.enqueue_redraw(db, post, priority, with_cards=bool(home.cards))


def of_post(db: Db, post: Post) -> StepwiseRead[Recap]:
    return (yield from recap(db, post.place_id, day_posts.number_of(db, post)))


def recap(db: Db, place_id: int, day: int) -> StepwiseRead[Recap]:
    puzzles = []
    for mode in modes_of(db, place_id, day):
        by_score = yield from groups(db, place_id, mode, day)
        puzzle = play_storage.puzzle(db, place_id, mode, day)
        live = (mode, day) in play_storage.dailies_in_play(db, place_id)
        is_secret = live or (
            puzzle and plans_storage.is_planned_after(db, place_id, puzzle.secret, day)
        )
        secret = vocabulary.masked(puzzle.secret, MODES[mode]) if puzzle and not is_secret else None
        grids = yield from boards.grids(db, place_id, mode, day)
        puzzles.append(PuzzleRecap(mode, secret, by_score, grids))
    return Recap(day, puzzles, streaks_storage.server_streak(db, place_id, day))


def modes_of(db: Db, place_id: int, day: int) -> list[str]:
    """Return the server's own dailies, and the most played of them in other languages."""
    place = places.get(db, place_id)
    home, served = variants.chosen_dailies(place), play_storage.modes_served(db, place_id, day)
    others = [mode for mode in served if mode not in home and MODES[mode].base in place.games]
    others.sort(key=lambda mode: -scoring.count_players(db, place_id, mode, day))
    return home + sorted(others[:_MAX_OTHER_DAILIES])


def groups(db: Db, place_id: int, mode: str, day: int) -> StepwiseRead[list[ScoreGroup]]:
    named = recaps.results(db, place_id, day, _NAMED, mode=mode)
    yield
    scores = recaps.scores(db, place_id, mode, day)
    yield
    return [
        ScoreGroup(score, players, [result.name for result in named if result.score == score])
        for score, players in scores.items()
    ]


def results(db: Db, place_id: int, day: int, page: int) -> Page[DailyResult]:
    return fetch_page(partial(recaps.results, db, place_id, day), page, _PAGE_SIZE)
