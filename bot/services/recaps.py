"""The summary of a day, posted when it ends."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.services.common import calendar
from bot.services.common.change import Change
from bot.services.play import dailies, vocabulary
from bot.storage import Db, games, places, players, posts
from bot.storage.games import GameRow
from bot.terms import Kind, Outcome

CATCH_UP_DAYS = 7


class Result(NamedTuple):
    name: str
    outcome: str | None
    guesses: int
    cheated: bool


@dataclass(frozen=True, slots=True)
class PuzzleRecap:
    mode: str
    secret: str | None  # withheld while anyone is still playing it
    results: tuple[Result, ...]  # best first


@dataclass(frozen=True, slots=True)
class Recap:
    day: int
    puzzles: tuple[PuzzleRecap, ...]
    streak: int


def react(db: Db, game: GameRow, change: Change, now: int) -> None:
    if game.kind == Kind.DAILY and game.number:
        posts.touch_recap(db, game.place_id, game.number)


def queue_due(db: Db, now: int) -> None:
    for place in places.with_recaps(db):
        yesterday = calendar.today(place, now) - 1
        if yesterday <= place.recapped_day or place.recap_channel_id is None:
            continue
        for day in range(max(place.recapped_day, yesterday - CATCH_UP_DAYS) + 1, yesterday + 1):
            if day == yesterday or games.of_day(db, place.id, day):
                for mode in dailies.GAMES:
                    dailies.serve(db, place.id, mode, day)
                posts.add_recap(db, place.id, place.recap_channel_id, day)
        places.update(db, place.id, recapped_day=yesterday)


def recap(db: Db, place_id: int, day: int) -> Recap:
    played = games.of_day(db, place_id, day)
    excluded = players.excluded(db, place_id)
    in_play = games.dailies_in_play(db, place_id)

    def summarise(mode: str) -> PuzzleRecap:
        puzzle = places.puzzle(db, place_id, mode, day)
        results = [
            Result(
                players.name(db, place_id, row.player_id),
                row.outcome,
                row.turns,
                bool(row.cheated),
            )
            for row in played
            if row.mode == mode and not row.voided and row.player_id not in excluded
        ]
        results.sort(key=lambda r: (not r.outcome, r.cheated, r.outcome != Outcome.WON, r.guesses))
        secret = vocabulary.masked(puzzle.secret) if puzzle and (mode, day) not in in_play else None
        return PuzzleRecap(mode, secret, tuple(results))

    return Recap(day, tuple(map(summarise, dailies.GAMES)), _server_streak(db, place_id, day))


def _server_streak(db: Db, place_id: int, day: int) -> int:
    """Days in a row, up to this one, on which somebody honestly won a daily."""
    rest, streak = places.rest_days(db, place_id), 0
    while (won := games.anyone_won(db, place_id, day)) or day in rest:
        streak += won
        day -= 1
    return streak
