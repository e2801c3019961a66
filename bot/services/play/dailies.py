"""One puzzle a day for each game and place."""

from random import Random

from bot.engine import MODES
from bot.errors import Refusal
from bot.services import Caller, reactions
from bot.services.common import calendar, keys
from bot.services.common.change import Change
from bot.services.play import opening, vocabulary
from bot.services.play.boards import Board
from bot.storage import Db, erasure, games, places
from bot.storage.places import Puzzle
from bot.terms import Kind

_LONGEST_MEMORY = 730  # days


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
        if row.outcome and number < today:
            notice = Refusal("You've had your one attempt at this puzzle.")
        elif row.outcome:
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
        serve(db, place.id, mode, number, late=not ranked),
        kind=Kind.DAILY if ranked else Kind.ARCHIVE,
        hard=hard,
        number=number,
        deadline=calendar.end_of(place, today) + calendar.GRACE if ranked else None,
    )
    if ranked:
        reactions.react(db, row, Change.BEGUN, caller.now)
    return opening.send(db, caller, row)


def serve(db: Db, place_id: int, mode: str, number: int, *, late: bool = False) -> Puzzle:
    """A day's word, stored so that it never changes.

    Recent dailies aren't repeated, but half the list always stays possible, so that nobody can
    count words off. A puzzle first served `late`, from the archive, plays no part in that.
    """
    if puzzle := places.puzzle(db, place_id, mode, number):
        return puzzle
    draw = keys.daily_draw(db, place_id, mode, number)
    key, words = vocabulary.candidates(db, place_id, MODES[mode], Random(draw))
    avoided = 0 if late else min(len(words) // 2, _LONGEST_MEMORY)
    recent = places.last_dailies(db, place_id, mode, avoided)
    fresh = [word for word in words if word not in recent]
    puzzle = Puzzle(fresh[draw % len(fresh)], key)
    places.add_puzzle(db, place_id, mode, number, puzzle, late=late)
    return puzzle
