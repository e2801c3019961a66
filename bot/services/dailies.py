"""One puzzle a day for each game and place."""

from collections import Counter

from bot.engine import MODES, Refusal
from bot.services import Caller, calendar, keys, play, vocabulary
from bot.services.boards import Board
from bot.storage import Db, erasure, games, places
from bot.storage.games import Kind
from bot.storage.places import Puzzle

# The two games. They have dailies and contests; their variants are for practice.
GAMES = ("cinco", "wordle")


def start(
    db: Db, caller: Caller, mode: str, *, hard: bool = False, number: int | None = None
) -> Board:
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    number = today if number is None else number
    if not 1 <= number <= today:
        raise Refusal(f"Puzzles run from 1 to {today}, which is today's.")
    if row := games.attempt(db, place.id, caller.id, mode, number):
        notice = None
        if row.outcome:
            turn = calendar.end_of(place, today)
            notice = f"You've had your one attempt at this puzzle. A new one comes <t:{turn}:R>."
        elif hard and not row.hard:
            notice = "You began this puzzle without hard mode, and that stays with the game."
        return play.open_game(db, caller, row, notice)
    ranked = number == today
    if ranked and erasure.is_spent(db, keys.attempt_digest(db, caller.id, place.id, mode, number)):
        raise Refusal("You played today's puzzle before deleting your data. Come back tomorrow.")
    row = play.begin(
        db,
        caller,
        Kind.DAILY if ranked else Kind.ARCHIVE,
        MODES[mode],
        serve(db, place.id, mode, number),
        hard=hard,
        number=number,
        deadline=calendar.end_of(place, today) + calendar.GRACE if ranked else None,
    )
    return play.open_game(db, caller, row)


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
