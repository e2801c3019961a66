"""Recording the results that are posted in a server's results channel."""

from collections.abc import Collection, Mapping

import orjson

from bot.cogs.history import codes
from bot.cogs.history.readers import rules
from bot.cogs.history.readers.games import GAMES, WORDLE
from bot.cogs.history.readers.messages import IdOrName
from bot.cogs.history.readers.results import ResultCollector, Score, Terms, UnreadReason
from bot.cogs.history.readers.rules import AppRecap, Paste
from bot.cogs.history.service import placing
from bot.cogs.history.service.placing import DAY_ZERO
from bot.cogs.history.storage import pastes, recording, reported
from bot.cogs.history.storage.pastes import StoredPaste
from bot.cogs.history.storage.reported import Key, Result
from bot.core.service import Caller, Player, audit, calendar, deletions, listeners, zones
from bot.core.storage import Db, jobs, places, players
from bot.core.storage.jobs import Job
from bot.core.storage.outages import Outage
from bot.core.storage.places import Place
from bot.core.storage.players import Member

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


def terms(db: Db, place_id: int, now: int) -> Terms:
    place = places.get(db, place_id)
    zone = None if place.zone == Place(place_id).zone else zones.clock_of(place.zone)
    # Tomorrow's puzzle is out somewhere already.
    newest = DAY_ZERO + calendar.today(place, now) + 1
    return Terms(newest, zone, recording.games_off(db, place_id))


def passed_over(db: Db, caller: Caller) -> dict[str, int]:
    return recording.passed_over(db, caller.place_id)


def record_pastes(
    db: Db, place_id: int, author: Player, message_id: int, read: ResultCollector
) -> bool | None:
    """Store what a message says now, in place of what it said before any edit.

    Return whether all of its results count, or None if none was meant for us.
    """
    member = Member(place_id, author.id)
    if deletions.happened_since(db, author.id, _time_of(message_id)):
        return None
    off = recording.games_off(db, place_id)  # whose results are kept as they are
    earlier = [key for key in pastes.in_message(db, message_id) if key.game not in off]
    for key in earlier:
        pastes.remove(db, key, message_id)
    scores = {}
    for puzzle, score in read.results.get(author.id, {}).items():
        players.save_name_if_new(db, place_id, *author)
        key, paste = Key(*member, *puzzle), read.pastes[author.id, puzzle]
        pastes.add(db, key, StoredPaste(message_id, *score, paste.starts_line))
        scores[key] = score.value
    settled = {key: _settle(db, key) for key in {*earlier, *scores}}
    placing.changed(db, member, ((key.game, key.number) for key in settled))
    counting = [settled[key] == score for key, score in scores.items()]
    for (reason, game), times in read.unread.items():
        if reason in (UnreadReason.IMPOSSIBLE, UnreadReason.OFF):
            recording.count_passed_over(db, place_id, game, times)
            counting += [False] * (reason is UnreadReason.IMPOSSIBLE)
    return all(counting) if counting else None


def _settle(db: Db, key: Key) -> int | None:
    """Bring a result into line with its pastes, and return the score that then counts."""
    if paste := pastes.counting(db, key):
        result = _stored_with(db, key, Score(paste.score, bool(paste.hard)))
        if result.import_id is None and not result.voided:
            hard = paste.hard and result.recapped in (None, paste.score)
            reported.set_sources(db, result, pasted=paste.score, hard=hard)
    elif unfounded := reported.of_puzzle(db, key):
        reported.set_sources(db, unfounded, pasted=None)
    settled = reported.of_puzzle(db, key)
    return settled.score if settled and not settled.voided else None


def record_recap(db: Db, place_id: int, recap: AppRecap, names: Mapping[int, str]) -> bool:
    """Store a recap's scores. While its streak is young, that may date the earlier ones anew."""
    old_start = recording.get(db, place_id).group_streak_start
    run = recording.recaps(db, place_id)
    if old_start is None or not (run and rules.continues_streak(run[-1], recap)):
        run = []
    run = [each for each in run if each.streak != recap.streak][: rules.DATING_RECAPS]
    start, moved = old_start or 0, []

    def find_paste(player: IdOrName, number: int) -> Paste | None:
        paste = pastes.counting(db, Key(place_id, int(player), WORDLE, number))
        return paste and Paste(paste.score, bool(paste.starts_line), _time_of(paste.message_id))

    if len(run) < rules.DATING_RECAPS:
        known = [_with_scores(db, place_id, each, start) for each in run]
        start = rules.start_of([*known, recap], find_paste)
        moved = known if start != old_start else []
    for each in moved:
        for result in reported.recapped(db, place_id, (old_start or 0) + each.streak):
            reported.set_sources(db, result, recapped=None)
            placing.changed(db, Member(place_id, result.player_id), [(WORDLE, result.number)])
    recording.set_group_streak_start(db, place_id, start)
    recording.set_recaps(db, place_id, [*run, recap])
    return any([_apply(db, place_id, each, start, names) for each in (*moved, recap)])  # noqa: C419


def _with_scores(db: Db, place_id: int, recap: AppRecap, start: int) -> AppRecap:
    results = reported.recapped(db, place_id, start + recap.streak)
    return recap._replace(scores=[(each.player_id, each.recapped or 0) for each in results])


def _apply(db: Db, place_id: int, recap: AppRecap, start: int, names: Mapping[int, str]) -> bool:
    listed = ((int(player), guesses) for player, guesses in recap.scores)
    scores = {id_: n for id_, n in listed if not deletions.happened_since(db, id_, recap.sent)}
    for player_id, guesses in scores.items():
        key = Key(place_id, player_id, WORDLE, start + recap.streak)
        players.save_name_if_new(db, place_id, player_id, names.get(player_id, ""))
        is_new = reported.of_puzzle(db, key) is None
        result = _stored_with(db, key, Score(guesses))
        if result.import_id is None:
            pasted, hard = (
                None if is_new else result.pasted,
                result.hard and result.score == guesses,
            )
            reported.set_sources(db, result, recapped=guesses, pasted=pasted, hard=hard)
        placing.changed(db, Member(place_id, player_id), [(WORDLE, key.number)])
    return bool(scores)


def _stored_with(db: Db, key: Key, score: Score) -> Result:
    """Return a puzzle's result, which gets this score only if it is new."""
    reported.add(
        db,
        key.place_id,
        key.player_id,
        orjson.dumps([(key.number, *score, key.game)]).decode(),
        None,
    )
    result = reported.of_puzzle(db, key)
    assert result
    return result


def _time_of(message_id: int) -> float:
    return (message_id >> _BITS_AFTER_TIME) / 1000 + _DISCORD_EPOCH


def has_results(db: Db, message_id: int) -> bool:
    return bool(pastes.in_message(db, message_id))


def choose_games(db: Db, caller: Caller, on: Collection[str]) -> None:
    off = recording.games_off(db, caller.place_id)
    for key, game in GAMES.items():
        if (key in on) == (key in off):
            recording.set_off(db, caller.place_id, key, is_off=key not in on)
            audit.record(db, caller, codes.GAME_ON if key in on else codes.GAME_OFF, name=game.name)
    listeners.today_changed(db, caller.place_id, caller.now)


def games_off(db: Db, caller: Caller) -> list[str]:
    return recording.games_off(db, caller.place_id)
