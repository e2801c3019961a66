"""Letting an admin make a channel nonstop, change its words and stop it."""

from bot.cogs.nonstop import codes, storage
from bot.cogs.nonstop.service import words
from bot.cogs.nonstop.storage import NonstopChannel as NonstopChannel
from bot.core.service import Caller, audit
from bot.core.service.contests import lifecycle
from bot.core.service.games import vocabulary
from bot.core.storage import Db, contests, jobs, outbox, places
from bot.core.storage.jobs import Job
from bot.engine import LANGUAGES, MODES
from bot.errors import Refusal

MAX_CHANNELS = 5
PAUSES = (5, 10, 30, 60, 300, 3600)  # seconds
USUAL_PAUSE = 10


def all_ids(db: Db) -> set[int]:
    return storage.channel_ids(db)


def unposted(db: Db, place_id: int) -> dict[int, bool]:
    """Return whether each of a server's nonstop channels lacks its open board, by their ids."""
    return {
        each.channel_id: words.is_unposted(db, each.channel_id)
        for each in storage.of_place(db, place_id)
    }


def listed(db: Db, caller: Caller) -> list[NonstopChannel]:
    return storage.of_place(db, caller.place_id)


def find(db: Db, caller: Caller, channel_id: int) -> NonstopChannel:
    channel = storage.get(db, channel_id)
    if channel is None or channel.place_id != caller.place_id:
        raise Refusal("That channel is no longer nonstop.")
    return channel


def start(db: Db, caller: Caller, channel_id: int, game: str | None) -> None:
    """Make a channel nonstop. If it is already, change its game or bring its board back."""
    if existing := storage.get(db, channel_id):
        old = MODES[existing.mode]
        mode = MODES[game or old.base].variant(old.language, old.length)
        change(db, caller, existing._replace(mode=mode.key))
        return
    if len(listed(db, caller)) >= MAX_CHANNELS:
        raise Refusal(
            "This server has {most} nonstop channels, which is the limit. Stop one in "
            "`/admin nonstop`.",
            most=MAX_CHANNELS,
        )
    language = LANGUAGES[places.get(db, caller.place_id).language]
    mode = MODES[game or "wordle"].variant(language)
    channel = NonstopChannel(channel_id, caller.place_id, mode.key, None, USUAL_PAUSE)
    storage.put(db, channel)
    outbox.clear_rejection(db, caller.place_id, codes.BOARD)
    words.start(db, channel, caller.now)
    audit.record(db, caller, codes.NONSTOP_ON, channel=channel_id)


def change(db: Db, caller: Caller, channel: NonstopChannel) -> None:
    """Store a channel's settings. They apply to its open word only if nobody has guessed at it."""
    old = find(db, caller, channel.channel_id)
    if channel.list_id:  # A list settles the language, and is refused if no word in it fits.
        named = vocabulary.named_list(db, caller.place_id, channel.list_id)
        drawn, _puzzle = vocabulary.listed_puzzle(
            db, named.word_list, MODES[channel.mode].base, None
        )
        channel = channel._replace(mode=drawn.variant(drawn.language).key)
    mode, puzzle = words.draw(db, channel)
    storage.put(db, channel)
    if channel != old:
        audit.record(db, caller, codes.NONSTOP_CHANGED, channel=channel.channel_id)
    game = storage.newest_game(db, channel.channel_id)
    if not (game and game.contest_id):
        return
    if game.outcome:
        job = Job(codes.NEXT_WORD, channel.place_id, channel.channel_id)
        jobs.schedule(db, job.again_at(int(game.ended_at) + channel.pause))
    elif not game.turns:
        storage.replace_word(db, game, mode.key, puzzle, channel.list_id)
    lifecycle.redraw(db, game.contest_id)


def stop(db: Db, caller: Caller, channel_id: int) -> None:
    _end(db, find(db, caller, channel_id), caller.now)
    audit.record(db, caller, codes.NONSTOP_OFF, channel=channel_id)


def forget(db: Db, channel_id: int, now: int) -> None:
    """End play in a channel that has been deleted."""
    if channel := storage.get(db, channel_id):
        _end(db, channel, now)


def _end(db: Db, channel: NonstopChannel, now: int) -> None:
    storage.delete(db, channel.channel_id)
    jobs.cancel(db, codes.NEXT_WORD, channel.place_id, channel.channel_id)
    outbox.clear_rejection(db, channel.place_id, codes.BOARD)
    game = storage.newest_game(db, channel.channel_id)
    if contest := contests.get(db, game.contest_id) if game else None:
        lifecycle.redraw(db, contest.id)
        if contest.closed_at is None:
            lifecycle.close(db, contest, now)


def check_free(db: Db, channel_id: int, kind: str) -> None:
    """Refuse another live game in a nonstop channel, since both would want its words."""
    if kind != codes.NONSTOP and storage.get(db, channel_id):
        raise Refusal("This channel is nonstop, so it always has a shared board. Just guess there.")
