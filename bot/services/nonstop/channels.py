"""This module lets an admin make a channel nonstop, change its words and stop it."""

from bot.engine import LANGUAGES, MODES
from bot.enums import AuditAction, JobKind, OutboxKind
from bot.errors import Refusal
from bot.services.common import Caller, audit
from bot.services.contests import lifecycle
from bot.services.nonstop import words
from bot.services.play import vocabulary
from bot.storage import Db, contests, games, jobs, nonstop, outbox, places
from bot.storage.jobs import Job
from bot.storage.nonstop import NonstopChannel as NonstopChannel

MAX_CHANNELS = 5
PAUSES = (5, 10, 30, 60, 300, 3600)  # seconds
USUAL_PAUSE = 10


def all_ids(db: Db) -> set[int]:
    return nonstop.channel_ids(db)


def listed(db: Db, caller: Caller) -> list[NonstopChannel]:
    return nonstop.of_place(db, caller.place_id)


def find(db: Db, caller: Caller, channel_id: int) -> NonstopChannel:
    channel = nonstop.get(db, channel_id)
    if channel is None or channel.place_id != caller.place_id:
        raise Refusal("That channel is no longer nonstop.")
    return channel


def start(db: Db, caller: Caller, channel_id: int, game: str | None) -> None:
    """Make a channel nonstop. If it is already, change its game or bring its board back."""
    if existing := nonstop.get(db, channel_id):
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
    nonstop.put(db, channel)
    outbox.clear_rejection(db, caller.place_id, OutboxKind.NONSTOP)
    words.start(db, channel, caller.now)
    audit.record(db, caller, AuditAction.NONSTOP_ON, channel=channel_id)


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
    nonstop.put(db, channel)
    if channel != old:
        audit.record(db, caller, AuditAction.NONSTOP_CHANGED, channel=channel.channel_id)
    game = words.newest_game(db, channel.channel_id)
    if not (game and game.contest_id):
        return
    if game.outcome:
        job = Job(JobKind.NEXT_WORD, channel.place_id, channel.channel_id)
        jobs.schedule(db, job.again_at((game.finished_ms or 0) // 1000 + channel.pause))
    elif not game.turns:
        contests.update(db, game.contest_id, mode=mode.key, **puzzle._asdict())
        games.update(db, game.id, mode=mode.key, list_id=channel.list_id, **puzzle._asdict())
    lifecycle.redraw(db, game.contest_id)


def stop(db: Db, caller: Caller, channel_id: int) -> None:
    nonstop.delete(db, find(db, caller, channel_id).channel_id)
    jobs.cancel(db, JobKind.NEXT_WORD, caller.place_id, channel_id)
    game = words.newest_game(db, channel_id)
    if contest := contests.get(db, game.contest_id or 0) if game else None:
        lifecycle.redraw(db, contest.id)
        if contest.closed_at is None:
            lifecycle.close(db, contest, caller.now)
    audit.record(db, caller, AuditAction.NONSTOP_OFF, channel=channel_id)
