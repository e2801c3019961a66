"""Recording the results that are posted in a server's results channel."""

import orjson

from bot.cogs.history import codes
from bot.cogs.history.readers.batch import ImportBatch, ImportEntry
from bot.cogs.history.storage import nyt, recording
from bot.core.service import Caller, audit, deletions
from bot.core.storage import Db, jobs, players
from bot.core.storage.jobs import Job
from bot.core.storage.outages import Outage

_MARGIN = 60  # seconds before an outage from which messages are read again
_DISCORD_EPOCH, _BITS_AFTER_TIME = 1_420_070_400, 22


def channels(db: Db) -> dict[int, int]:
    return recording.results_channels(db)


def choose_channel(db: Db, caller: Caller, channel_id: int | None) -> None:
    recording.set_channel(db, caller.place_id, channel_id, caller.now)
    jobs.cancel(db, codes.CATCH_UP_RESULTS, caller.place_id)
    action = codes.RECORDING_ON if channel_id else codes.RECORDING_OFF
    audit.record(db, caller, action, channel=channel_id)


def forget_channel(db: Db, place_id: int, channel_id: int, now: int) -> None:
    """Stop recording in a channel that has been deleted, unless another has been named since."""
    if recording.get(db, place_id).results_channel_id == channel_id:
        recording.set_channel(db, place_id, None, now)
        jobs.cancel(db, codes.CATCH_UP_RESULTS, place_id)


def log_failed_catch_up(db: Db, place_id: int, channel_id: int, now: int) -> None:
    if recording.get(db, place_id).results_channel_id == channel_id:
        nobody = Caller(0, "", place_id, channel_id, now, interaction_id=0)
        audit.record(db, nobody, codes.CATCH_UP_FAILED, channel=channel_id)


def catch_up(db: Db, outage: Outage) -> None:
    """Have every results channel read from an outage's start, but not from before it was named."""
    for place_id in recording.results_channels(db):
        start = max(outage.began - _MARGIN, recording.get(db, place_id).results_since)
        # A message's id begins with its time, in milliseconds since Discord's epoch.
        first_id = (start - _DISCORD_EPOCH) * 1000 << _BITS_AFTER_TIME
        if not jobs.find(db, codes.CATCH_UP_RESULTS, place_id):  # which is further back
            jobs.schedule(db, Job(codes.CATCH_UP_RESULTS, place_id, progress=first_id))


def days_to_shift(db: Db, place_id: int, recap: ImportBatch) -> int:
    """Return by how many days a recap's date is out, and remember that for the next one.

    A recap is posted at no fixed hour. Its streak rises by one a day, so it follows the last recap
    of the same streak. The first goes by the results that players have pasted.
    """
    puzzle, streak = recap.group_streak
    known = recording.get(db, place_id).group_streak_start
    if not streak:
        return 0
    if known is not None and abs(known - (puzzle - streak)) <= 1:
        return known - (puzzle - streak)

    def disagreements(shift: int) -> tuple[int, int]:
        stored = [
            (
                nyt.of_puzzle(db, place_id, entry.player_id or 0, puzzle + shift),
                orjson.loads(entry.results)[0][1],
            )
            for entry in recap.entries
        ]
        same = [result.guesses == guesses for result, guesses in stored if result]
        return same.count(False), -same.count(True)

    shift = min((0, 1, -1), key=disagreements) if disagreements(0)[0] else 0
    recording.set_group_streak_start(db, place_id, puzzle + shift - streak)
    return shift


def record(db: Db, place_id: int, entry: ImportEntry, shift: int, sent: float) -> bool:
    """Store a player's new results. Return whether any of them is stored now, as it was given."""
    if entry.player_id is None or deletions.happened_since(db, entry.player_id, sent):
        return False
    results = [
        (number + shift, guesses, hard) for number, guesses, hard in orjson.loads(entry.results)
    ]
    players.save_name_if_new(db, place_id, entry.player_id, entry.name)
    if nyt.add(db, place_id, entry.player_id, orjson.dumps(results).decode(), None):
        nyt.recount(db, place_id, entry.player_id)
    stored = ((nyt.of_puzzle(db, place_id, entry.player_id, number), n) for number, n, _ in results)
    return any(result and result.guesses == guesses for result, guesses in stored)
