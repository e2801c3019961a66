"""The queue of what is owed to Discord: whose turn it is, and what became of each try."""

from bot.services.common.calendar import HOUR, MINUTE
from bot.storage import Db, errands
from bot.storage.errands import Errand, next_due

__all__ = ["UNREACHABLE", "Errand", "done", "failed", "next_due", "refused"]

UNREACHABLE = 503
_FIRST_WAIT = 10
_MOST_TRIES = 30  # about a day, or half an hour for something live


def done(db: Db, errand: Errand, now: int) -> None:
    errands.settle(db, errand, now)
    # Editing an old post says nothing of whether a newer one could now be sent.
    errands.clear_refusal(db, errand.place_id, errand.kind, up_to=errand.subject_id)


def refused(db: Db, errand: Errand, code: int, now: int) -> None:
    """Trying again wouldn't help, so it is left for the admins to see."""
    if errands.get(db, errand.kind, errand.place_id, errand.subject_id):  # unless it was erased
        errands.note_refusal(db, errand, code)
    errands.settle(db, errand, now)


def failed(db: Db, errand: Errand, now: int) -> None:
    """It may pass, so it is tried again, after twice as long each time."""
    if errand.failures >= _MOST_TRIES:
        refused(db, errand, UNREACHABLE, now)
    else:
        longest = MINUTE if errand.priority <= errands.Priority.CARD else HOUR
        errands.postpone(db, errand, now + min(longest, _FIRST_WAIT << errand.failures))
