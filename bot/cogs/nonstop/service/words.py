"""Giving a nonstop channel one word after another, and playing what people type there."""

from collections.abc import Container
from contextlib import suppress

from bot.cogs.nonstop import codes, storage
from bot.cogs.nonstop.service import chat, scores
from bot.cogs.nonstop.storage import NonstopChannel
from bot.core.codes import Priority, RankStatus
from bot.core.service import Caller, guessing, rules
from bot.core.service import posts as posts_service
from bot.core.service.calendar import DAY
from bot.core.service.contests import lifecycle
from bot.core.service.games import active_game, opening, vocabulary
from bot.core.service.games.boards import Board, board_of
from bot.core.service.posts import record_sent
from bot.core.storage import Db, games, jobs, named_lists, posts, word_lists
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameSetup
from bot.core.storage.jobs import Job
from bot.core.storage.outbox import OutboxEntry
from bot.core.storage.places import Puzzle
from bot.core.storage.posts import Post
from bot.engine import MODES, Mode
from bot.errors import Refusal

_NO_DEADLINE = 100 * 365 * DAY
_UNREPEATED = 200  # A word doesn't come again within this many, while the list has others.
_MAX_DRAWS = 20


def draw(db: Db, channel: NonstopChannel) -> tuple[Mode, Puzzle]:
    """Draw a channel's next word. If its list has gone, it gets the server's usual words."""
    mode, used = MODES[channel.mode], storage.recent_secrets(db, channel.channel_id, _UNREPEATED)
    for named in named_lists.of_place(db, channel.place_id):
        if named.id == channel.list_id:
            with suppress(Refusal):  # its words may have been replaced by ones that don't fit
                return vocabulary.listed_puzzle(db, named.word_list, mode.base, None, used)
    for _ in range(_MAX_DRAWS):
        puzzle = vocabulary.random_puzzle(db, channel.place_id, mode, used)
        if not chat.is_talk(puzzle.secret, mode.language):  # which nobody could win by typing
            break
        used.append(puzzle.secret)
    return mode, puzzle


def start(db: Db, channel: NonstopChannel, now: int, solved_before: int = 0) -> None:
    mode, puzzle = draw(db, channel)
    nobody = lifecycle.nobody(channel.place_id, channel.channel_id, now)
    contest = lifecycle.create(db, nobody, codes.NONSTOP, mode.key, puzzle, _NO_DEADLINE)
    storage.set_solved_before(db, contest.id, solved_before)
    setup = GameSetup(contest_id=contest.id, list_id=channel.list_id)
    opening.create_game(db, nobody, contest.kind, mode.key, puzzle, RankStatus.CONTEST, **setup)


def on_contest_closed(db: Db, contest: Contest, now: int) -> None:
    if contest.kind == codes.NONSTOP and (channel := storage.get(db, contest.channel_id)):
        job = Job(codes.NEXT_WORD, contest.place_id, contest.channel_id, now + channel.pause)
        jobs.schedule(db, job)


def next_word_step(db: Db, job: Job, now: int) -> None:
    channel, last = storage.get(db, job.subject_id), storage.newest_game(db, job.subject_id)
    if channel and last and last.outcome:
        start(db, channel, now, scores.run_after(db, last))
        # The last word's post still counts down to this one.
        if (post := posts.of_contest(db, last.contest_id)) and post.message_id:
            posts.enqueue_redraw(db, post, Priority.CORRECTION)


def play_typed(db: Db, caller: Caller, typed: str, *, may_react: bool) -> None:
    """Play a message that is one word, if it has the right length. A refused one gets a reaction.

    The caller's `interaction_id` is the message's id.
    """
    game = (
        storage.newest_game(db, caller.channel_id) if storage.get(db, caller.channel_id) else None
    )
    if game is None:
        return
    mode = MODES[game.mode]
    word = mode.language.fold(typed)
    if word not in vocabulary.Dictionary(db, game.word_list, mode):
        word = mode.language.without_foreign_accents(word)
    if len(word) != mode.length or not mode.language.is_letters(word):
        return
    # The secret has no say in this, or being ignored would be a free guess.
    is_listed = game.list_id and word_lists.has(db, game.word_list, word)
    if chat.is_talk(word, mode.language) and not is_listed:
        return
    notice = guessing.guess(db, caller, word, game.id).notice
    must_wait = game.outcome or isinstance(notice, rules.NotYourTurn)
    if must_wait or not notice:
        active_game.record_touch(db, caller, game.id)
    if notice and may_react:
        reaction = codes.REACT_WAIT if must_wait else codes.REACT_REFUSED
        posts_service.react(db, reaction, caller.place_id, caller.channel_id, caller.interaction_id)


def redraw_board(db: Db, channel_id: int) -> None:
    """Have a channel's open board redrawn, which posts it again if it is out of sight or gone."""
    game = storage.newest_game(db, channel_id)
    if game and game.contest_id and not game.outcome:
        lifecycle.redraw(db, game.contest_id)


def is_unposted(db: Db, channel_id: int) -> bool:
    """Return whether a channel's newest board has no message."""
    game = storage.newest_game(db, channel_id)
    post = posts.of_contest(db, game.contest_id) if game else None
    return bool(post and not post.message_id)


def restore_board(db: Db, channel_id: int, deleted_ids: Container[int]) -> None:
    """Have a channel's open board posted again if it was among these deleted messages."""
    game = storage.newest_game(db, channel_id)
    post = posts.of_contest(db, game.contest_id) if game else None
    if post and post.message_id in deleted_ids:
        redraw_board(db, channel_id)


def board_of_post(db: Db, post: Post) -> tuple[Board, bool] | None:
    """Return the board that a post shows, and whether it is its channel's newest."""
    for game in games.of_contest(db, post.contest_id):
        is_newest = game == storage.newest_game(db, post.channel_id)
        return board_of(db, game, None).for_everyone(), is_newest
    return None


def record_moved(db: Db, post: Post, message_id: int, entry: OutboxEntry) -> None:
    """Store a board's new message, and have the one that it replaces deleted."""
    record_sent(db, post, message_id, entry)
    if post.message_id not in (None, message_id):
        old = posts.create(
            db, codes.OLD_BOARD, post.place_id, post.channel_id, message_id=post.message_id
        )
        posts.enqueue_redraw(db, old, Priority.PROMPT)
