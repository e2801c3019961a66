"""A player's notes on a Cinco game."""

from bot.engine import Notes, capitals, normalise
from bot.errors import Refusal
from bot.services import Caller
from bot.services.play import opening
from bot.services.play.boards import Board
from bot.storage import Db, notes, preferences


def save(db: Db, caller: Caller, game_id: int, *, inside: str, outside: str, deduce: bool) -> Board:
    """Letters may be typed in any case, with anything between them."""
    row = opening.find(db, caller, game_id)
    noted = Notes(_letters(inside), _letters(outside))
    both = noted.inside & noted.outside
    if both:  # someone who has changed their mind need only type the letter on its new side
        before = notes.get(db, row.id, caller.id)
        both -= before.inside | before.outside
        noted = Notes(
            noted.inside - (noted.outside - before.outside),
            noted.outside - (noted.inside - before.inside),
        )
    notes.put(db, row.id, caller.id, noted)
    preferences.update(db, caller.id, deduce=deduce)
    board = opening.press(db, caller, row.id)
    if both:
        board.notice = Refusal(
            "You marked {letters} both in and out, so I noted neither.",
            letters=capitals(" ".join(sorted(both))),
        )
    return board


def _letters(text: str) -> frozenset[str]:
    return frozenset(filter(str.isalpha, normalise(text)))
