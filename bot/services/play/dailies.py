"""One puzzle a day for each game and place."""

from collections import Counter

from bot.engine import MODES
from bot.errors import Refusal
from bot.services import Caller
from bot.services.common import calendar, keys
from bot.services.play import opening, vocabulary
from bot.services.play.boards import Board
from bot.storage import Db, erasure, games, places
from bot.storage.places import Puzzle
from bot.terms import Kind

# The two games. They have dailies and contests; their variants are for practice.
GAMES = ("cinco", "wordle")


def start(
    db: Db, caller: Caller, mode: str, *, hard: bool = False, number: int | None = None
) -> Board:
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    number = today if number is None else number
    if not 1 <= number <= today:
        raise Refusal("Puzzles run from 1 to {today}, which is today's.", today=today)
    if row := games.attempt(db, place.id, caller.id, mode, number):
        notice = None
        if row.outcome:
            notice = Refusal(
                "You've had your one attempt at this puzzle. A new one comes <t:{time}:R>.",
                time=calendar.end_of(place, today),
            )
        elif hard and not row.hard:
            notice = Refusal(
                "You began this puzzle without hard mode, and that stays with the game."
            )
        return opening.send(db, caller, row, notice)
    ranked = number == today
    if ranked and erasure.is_spent(db, keys.attempt_digest(db, caller.id, place.id, mode, number)):
        raise Refusal("You played today's puzzle before deleting your data. Come back tomorrow.")
    row = opening.begin(
        db,
        caller,
        MODES[mode],
        serve(db, place.id, mode, number),
        kind=Kind.DAILY if ranked else Kind.ARCHIVE,
        hard=hard,
        number=number,
        deadline=calendar.end_of(place, today) + calendar.GRACE if ranked else None,
    )
    return opening.send(db, caller, row)


def serve(db: Db, place_id: int, mode: str, number: int) -> Puzzle:
    """A day's word: drawn from those served least, then stored so that it never changes."""
    if puzzle := places.puzzle(db, place_id, mode, number):
        return puzzle
    key, words = vocabulary.secrets(db, place_id, MODES[mode])
    served = Counter(places.served_secrets(db, place_id, mode))
    fewest = min(served[word] for word in words)
    fresh = [word for word in words if served[word] == fewest]
    puzzle = Puzzle(fresh[keys.daily_draw(db, place_id, mode, number) % len(fresh)], key)
    places.add_puzzle(db, place_id, mode, number, puzzle)
    return puzzle
