"""This module gives a nonstop channel one word after another, and plays what people type there."""

from collections.abc import Container
from contextlib import suppress

from bot.engine import MODES, Mode
from bot.enums import ContestKind, JobKind, OutboxKind, Outcome, Priority
from bot.errors import Refusal
from bot.services import reactions
from bot.services.common import Caller
from bot.services.common.calendar import DAY
from bot.services.contests import lifecycle
from bot.services.play import active_game, guessing, opening, turns, vocabulary
from bot.services.play.boards import Board, board_of
from bot.services.posts import record_sent
from bot.storage import Db, contests, games, jobs, nonstop, posts
from bot.storage.contests import NO_HOST, Contest
from bot.storage.games import GameRow
from bot.storage.jobs import Job
from bot.storage.lists import named_lists
from bot.storage.nonstop import NonstopChannel
from bot.storage.outbox import OutboxEntry
from bot.storage.places import Puzzle
from bot.storage.posts import Post

_NO_DEADLINE = 100 * 365 * DAY
_UNREPEATED = 200  # A word doesn't come again within this many, while the list has others.


def draw(db: Db, channel: NonstopChannel) -> tuple[Mode, Puzzle]:
    """Draw a channel's next word. If its list has gone, it gets the server's usual words."""
    mode, used = MODES[channel.mode], nonstop.recent_secrets(db, channel.channel_id, _UNREPEATED)
    for named in named_lists.of_place(db, channel.place_id):
        if named.id == channel.list_id:
            with suppress(Refusal):  # its words may have been replaced by ones that don't fit
                return vocabulary.listed_puzzle(db, named.word_list, mode.base, None, used)
    return mode, vocabulary.random_puzzle(db, channel.place_id, mode, used)


def start(db: Db, channel: NonstopChannel, now: int, solved_before: int = 0) -> None:
    mode, puzzle = draw(db, channel)
    contest = lifecycle.create(
        db,
        puzzle,
        kind=ContestKind.NONSTOP,
        mode=mode.key,
        place_id=channel.place_id,
        channel_id=channel.channel_id,
        deadline=now + _NO_DEADLINE,
        solved_before=solved_before,
    )
    nobody = Caller(NO_HOST, "", channel.place_id, channel.channel_id, now, 0)
    opening.create_game(
        db, nobody, mode, puzzle, contest.kind, contest_id=contest.id, list_id=channel.list_id
    )


def newest_game(db: Db, channel_id: int) -> GameRow | None:
    game = games.newest_shared_in_channel(db, channel_id)
    return game if game and game.kind == ContestKind.NONSTOP else None


def on_contest_closed(db: Db, contest: Contest, now: int) -> None:
    if contest.kind == ContestKind.NONSTOP and (channel := nonstop.get(db, contest.channel_id)):
        job = Job(JobKind.NEXT_WORD, contest.place_id, contest.channel_id, now + channel.pause)
        jobs.schedule(db, job)


def next_word_step(db: Db, job: Job, now: int) -> None:
    channel, last = nonstop.get(db, job.subject_id), newest_game(db, job.subject_id)
    contest = contests.get(db, last.contest_id or 0) if last else None
    if channel and last and last.outcome and contest:
        start(db, channel, now, contest.solved_before + 1 if last.outcome == Outcome.WON else 0)


def play_typed(db: Db, caller: Caller, typed: str, *, may_react: bool) -> None:
    """Play a message that is one word, if it has the right length. A refused one gets a reaction.

    The caller's `interaction_id` is the message's id.
    """
    game = newest_game(db, caller.channel_id) if nonstop.get(db, caller.channel_id) else None
    if game is None:
        return
    mode = MODES[game.mode]
    word = mode.language.fold(typed)
    if word not in vocabulary.Dictionary(db, game.word_list, mode):
        word = mode.language.without_foreign_accents(word)
    if len(word) != mode.length or not mode.language.is_letters(word):
        return
    notice = guessing.guess(db, caller, word, game.id).notice
    must_wait = game.outcome or isinstance(notice, turns.NotYourTurn)
    if must_wait or not notice:
        active_game.record_touch(db, caller, game.id)
    if notice and may_react:
        reaction = OutboxKind.REACT_WAIT if must_wait else OutboxKind.REACT_REFUSED
        reactions.add(db, caller.place_id, caller.channel_id, caller.interaction_id, reaction)


def redraw_board(db: Db, channel_id: int) -> None:
    """Have a channel's open board redrawn, which posts it again if it is out of sight or gone."""
    game = newest_game(db, channel_id)
    if game and game.contest_id and not game.outcome:
        lifecycle.redraw(db, game.contest_id)


def restore_board(db: Db, channel_id: int, deleted_ids: Container[int]) -> None:
    """Have a channel's open board posted again if it was among these deleted messages."""
    game = newest_game(db, channel_id)
    post = posts.of_contest(db, game.contest_id or 0) if game else None
    if post and post.message_id in deleted_ids:
        redraw_board(db, channel_id)


def board_of_post(db: Db, post: Post) -> tuple[Board, bool] | None:
    """Return the board that a post shows, and whether it is its channel's newest."""
    played = games.of_contest(db, post.contest_id or 0)
    if not played:
        return None
    return board_of(db, played[0], None).for_everyone(), played[0] == newest_game(
        db, post.channel_id
    )


def record_moved(db: Db, post: Post, message_id: int, entry: OutboxEntry) -> None:
    """Store a board's new message, and have the one that it replaces deleted."""
    record_sent(db, post, message_id, entry)
    if post.message_id not in (None, message_id):
        where = {"place_id": post.place_id, "channel_id": post.channel_id}
        old = posts.create(db, kind=OutboxKind.OLD_BOARD, message_id=post.message_id, **where)
        posts.enqueue_redraw(db, old, Priority.CARD)
