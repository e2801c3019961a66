"""This module serves the dailies: one puzzle a day for each game and place."""

from collections.abc import Collection
from random import Random

from bot.engine import MODES
from bot.enums import GameChange, GameKind, JobKind
from bot.errors import Refusal
from bot.services.common import Caller, calendar, keys, listeners
from bot.services.play import opening, vocabulary
from bot.services.play.boards import Board
from bot.services.standings import tournament_scores
from bot.storage import Db, games, jobs, places, privacy
from bot.storage.jobs import Job
from bot.storage.lists import planned_words
from bot.storage.places import Puzzle

_MAX_DAYS_BEFORE_REPEAT = 730  # days


def start(
    db: Db,
    caller: Caller,
    mode: str,
    *,
    hard: bool = False,
    number: int | None = None,
    role_ids: Collection[int] = (),
) -> Board:
    """Return the caller's board for today's daily or a past one, starting it if need be.

    `role_ids` are the caller's roles, which decide their team in a tournament.
    """
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    number = today if number is None else number
    if not 1 <= number <= today:
        raise Refusal(
            "Pick a number from 1 to {today}. Today's daily is number {today}.", today=today
        )
    if row := games.attempt(db, place.id, caller.id, mode, number):
        notice = None
        if row.outcome and number < today:
            notice = Refusal("You have played this puzzle already.")
        elif row.outcome:
            notice = Refusal(
                "You have played this puzzle already. A new one comes <t:{time}:R>.",
                time=calendar.end_of(place, today),
            )
        elif hard and not row.turns:
            row = games.update(db, row.id, hard=True)
        elif hard and not row.hard:
            notice = Refusal(
                "You have already made a guess, so it's too late to turn on hard mode."
            )
        return opening.board_for_new_message(db, caller, row, notice)
    if number < today:
        puzzle = puzzle_for(db, place.id, mode, number, late=True)
        row = opening.create_game(
            db, caller, MODES[mode], puzzle, GameKind.ARCHIVE, hard=hard, number=number
        )
        return opening.board_for_new_message(db, caller, row)

    if privacy.was_attempted(db, keys.attempt_digest(db, caller.id, place.id, mode, number)):
        raise Refusal("You played today's puzzle before deleting your data. Come back tomorrow.")
    puzzle, deadline = (
        puzzle_for(db, place.id, mode, number),
        calendar.end_of(place, today) + calendar.GRACE,
    )
    columns = {"hard": hard, "number": number, "deadline": deadline}
    # A daily belongs to the season of its own day, even if it is finished on the next.
    row = opening.create_game(
        db, caller, MODES[mode], puzzle, GameKind.DAILY, season=place.season_on(today), **columns
    )
    tournament_scores.enter(db, row, role_ids)
    jobs.schedule(db, Job(JobKind.END_DAILY, place.id, row.id, due_at=deadline))
    row = listeners.game_changed(db, row, GameChange.STARTED, caller.now)
    return opening.board_for_new_message(db, caller, row)


def puzzle_for(db: Db, place_id: int, mode: str, number: int, *, late: bool = False) -> Puzzle:
    """Return a day's word, which is stored so that it never changes.

    Recent dailies aren't repeated, but half the list always stays possible, so that nobody can
    count words off. A puzzle that is first served `late`, after its day, plays no part in that.
    """
    if puzzle := places.puzzle(db, place_id, mode, number):
        return puzzle
    draw = keys.daily_seed(db, place_id, mode, number)
    key, words = vocabulary.candidates(db, place_id, MODES[mode], Random(draw))
    avoided = 0 if late else days_before_repeat(len(words))
    recent = places.last_dailies(db, place_id, mode, avoided, before=number)
    fresh = [word for word in words if word not in recent]
    # Otherwise a recap could name a planned word before its day.
    coming = planned_words.words_from(db, place_id, number) if not late else set()
    fresh = [word for word in fresh if word not in coming] or fresh
    planned = planned_words.get(db, place_id, mode, number)
    puzzle = Puzzle(planned.word if planned else fresh[draw % len(fresh)], key)
    places.add_puzzle(db, place_id, mode, number, puzzle, late=late)
    return puzzle


def days_before_repeat(size: int) -> int:
    """Return for how many dailies a word from a list of that size stays out."""
    return min(size // 2, _MAX_DAYS_BEFORE_REPEAT)
