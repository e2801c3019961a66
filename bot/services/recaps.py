"""This module keeps the recap: the summary of a day, which is posted when the day ends."""

from functools import partial
from typing import NamedTuple

from bot.engine import MODES
from bot.enums import GameChange, GameKind, Priority
from bot.services.common import Page, StepwiseRead, calendar, variants
from bot.services.common.paging import fetch_page
from bot.services.play import dailies, vocabulary
from bot.services.standings import scoring
from bot.storage import Db, games, places, posts, recaps
from bot.storage.games import GameRow
from bot.storage.lists import planned_words
from bot.storage.places import Place
from bot.storage.recaps import DailyResult as DailyResult
from bot.storage.recaps import DailyScore as DailyScore

CATCH_UP_DAYS = 7

_NAMED = 200  # This many players are read by name, which is more than a message can show.
_PAGE_SIZE = 20
_MAX_OTHER_DAILIES = 4
_EXCLUSION_REDRAW_DAYS = 35


class ScoreGroup(NamedTuple):
    """A score group has the players who got the same score."""

    score: DailyScore
    players: int
    names: list[str]  # the first few players' names


class PuzzleRecap(NamedTuple):
    mode: str
    secret: str | None  # withheld while anyone is still playing it, or if it is planned again
    groups: list[ScoreGroup]  # best first


class Recap(NamedTuple):
    day: int
    puzzles: list[PuzzleRecap]
    streak: int


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind != GameKind.DAILY or is_too_old_to_redraw(db, game, change, now):
        return
    if post := posts.sent_recap(db, game.place_id, game.number or 0):
        priority = Priority.NEWS if change is GameChange.FINISHED else Priority.CORRECTION
        posts.enqueue_redraw(db, post, priority)


def is_too_old_to_redraw(db: Db, game: GameRow, change: GameChange, now: int) -> bool:
    """Return whether to leave old posts alone. Only a deletion is worth editing years of them."""
    if change is not GameChange.EXCLUSION_CHANGED:
        return False
    return (game.number or 0) < calendar.today(
        places.get(db, game.place_id), now
    ) - _EXCLUSION_REDRAW_DAYS


def start_day(db: Db, place: Place, now: int) -> None:
    yesterday = calendar.today(place, now) - 1
    catch_up(db, place, until=yesterday - 1)
    if place.recapped_day < yesterday:
        _post(db, place, yesterday)


def catch_up(db: Db, place: Place, *, until: int) -> None:
    """Post recaps of the days that were played, and ended while the bot was off."""
    for day in range(max(place.recapped_day, until - CATCH_UP_DAYS + 1) + 1, until + 1):
        if recaps.anyone_played(db, place.id, day):
            _post(db, place, day)


def _post(db: Db, place: Place, day: int) -> None:
    for mode in variants.chosen_dailies(place):
        dailies.puzzle_for(db, place.id, mode, day)
    post = posts.create(db, place_id=place.id, channel_id=place.recap_channel_id, day=day)
    priority = Priority.CARD if place.cards else Priority.NEWS
    posts.enqueue_redraw(db, post, priority, with_cards=bool(place.cards))


def recap(db: Db, place_id: int, day: int) -> StepwiseRead[Recap]:
    puzzles = []
    for mode in modes_of(db, place_id, day):
        by_score = yield from groups(db, place_id, mode, day)
        puzzle = places.puzzle(db, place_id, mode, day)
        live = (mode, day) in games.dailies_in_play(db, place_id)
        is_secret = live or (
            puzzle and planned_words.is_planned_after(db, place_id, puzzle.secret, day)
        )
        secret = vocabulary.masked(puzzle.secret, MODES[mode]) if puzzle and not is_secret else None
        puzzles.append(PuzzleRecap(mode, secret, by_score))
    return Recap(day, puzzles, recaps.server_streak(db, places.get(db, place_id), day))


def modes_of(db: Db, place_id: int, day: int) -> list[str]:
    """Return the server's own dailies, and the most played of them in other languages."""
    place = places.get(db, place_id)
    home, served = variants.chosen_dailies(place), places.modes_served(db, place_id, day)
    others = [mode for mode in served if mode not in home and MODES[mode].base in place.games]
    others.sort(key=lambda mode: -scoring.daily_summary(db, place_id, mode, day).players)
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
