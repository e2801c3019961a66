"""This module opens, joins and closes contests of every kind. Their guesses go through `play`."""

from typing import Any

from bot.engine import MODES
from bot.enums import ContestState, GameChange, JobKind, OutboxKind, Outcome, Priority
from bot.errors import Refusal
from bot.services.common import Caller, listeners
from bot.services.contests.rules import RULES
from bot.services.play import ending, opening
from bot.services.play.boards import Board
from bot.storage import Db, contests, games, jobs, outbox, players, posts
from bot.storage.contests import NO_HOST, Contest
from bot.storage.games import GameRow
from bot.storage.jobs import Job
from bot.storage.places import Puzzle

# A command posts its contest at once. The outbox does so only if the bot stops before it can.
FALLBACK_DELAY = 45  # seconds
_BATCH_SIZE = 15


def create(db: Db, puzzle: Puzzle, *, post_at: int = 0, **columns: Any) -> Contest:
    """Store a contest with its post and the job that closes it. It needs no host.

    `columns` must give its `kind`, `mode`, `place_id`, `channel_id` and `deadline`.
    """
    defaults = {"host_id": NO_HOST, "state": ContestState.OPEN}
    contest = contests.create(db, **defaults | puzzle._asdict() | columns)
    where = {"place_id": contest.place_id, "channel_id": contest.channel_id}
    post = posts.create(db, contest_id=contest.id, kind=RULES[contest.kind].post_kind, **where)
    posts.enqueue_redraw(db, post, Priority.LIVE, due_at=post_at)
    jobs.schedule(db, Job(JobKind.CLOSE_CONTEST, contest.place_id, contest.id, contest.deadline))
    return contest


def host(db: Db, caller: Caller, puzzle: Puzzle, seconds: int, **columns: Any) -> Contest:
    """Create a contest that lasts some seconds, with the caller as its host, in their channel."""
    players.save_name(db, caller.place_id, caller.id, caller.name)
    columns |= {"host_id": caller.id, "place_id": caller.place_id, "channel_id": caller.channel_id}
    post_at = caller.now + FALLBACK_DELAY
    return create(db, puzzle, post_at=post_at, deadline=caller.now + seconds, **columns)


def discard(db: Db, contest_id: int) -> None:
    """Delete a contest whose post Discord refused, so that nobody can know of it."""
    contests.delete(db, contest_id)


def create_game(db: Db, caller: Caller, contest: Contest, list_id: int | None = None) -> GameRow:
    mode, puzzle = MODES[contest.mode], Puzzle(contest.secret, contest.word_list)
    return opening.create_game(
        db,
        caller,
        mode,
        puzzle,
        contest.kind,
        contest_id=contest.id,
        deadline=contest.deadline,
        list_id=list_id,
    )


def join(db: Db, caller: Caller, contest_id: int) -> Board:
    """Return the caller's board in a contest, which starts now if its rules let them in."""
    contest = find(db, caller, contest_id)
    rules = RULES[contest.kind]
    if rules.one_board:
        row = next(iter(games.of_contest(db, contest.id)), None)
    else:
        row = games.in_contest(db, contest.id, caller.id)
    if row is None:
        rules.check_may_join(db, caller, contest)
        row = create_game(db, caller, find_running(db, caller, contest_id))
        redraw(db, contest.id)
    if row.shared and not row.outcome:
        games.add_guesser(db, row, caller.id)
    return opening.board_for_new_message(db, caller, row)


def redraw(db: Db, contest_id: int, priority: Priority = Priority.LIVE) -> None:
    if post := posts.of_contest(db, contest_id):
        posts.enqueue_redraw(db, post, priority)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    """Redraw the game's contest, and close it if the game has decided it."""
    if not (game.contest_id and (contest := contests.get(db, game.contest_id))):
        return
    if RULES[contest.kind].redraws_at(contest, now):
        redraw(db, contest.id, Priority.CORRECTION if contest.closed_at else Priority.LIVE)
    close_if_decided(db, contest, now)


def close_if_decided(db: Db, contest: Contest, now: int) -> None:
    if contest.closed_at is None and RULES[contest.kind].is_decided(db, contest):
        close(db, contest, now)


def on_contest_closed(db: Db, contest: Contest, now: int) -> None:
    """Have those who were waiting told how it ended, since an edited post notifies nobody."""
    if RULES[contest.kind].waiting(contest):
        kind, queue = OutboxKind.CONTEST_RESULT, contest.channel_id
        outbox.enqueue(db, kind, contest.place_id, contest.id, queue=queue, priority=Priority.LIVE)


def close_step(db: Db, job: Job, now: int) -> Job | None:
    """Close a contest at its deadline, and then end its unfinished games a few at a time."""
    contest = contests.get(db, job.subject_id)
    if contest is None:
        return None
    if contest.closed_at is not None:
        for game in games.unfinished_in(db, contest.id, _BATCH_SIZE):
            ending.end_if_overdue(db, game, max(now, contest.closed_at))
    elif now < contest.deadline:  # accepting a duel moves its deadline
        return job.again_at(contest.deadline)
    else:
        close(db, contest, now)
    return job if games.unfinished_in(db, contest.id, 1) else None


def close(db: Db, contest: Contest, now: int) -> None:
    if contest.state == ContestState.INVITED:
        cancel_invitation(db, contest, ContestState.EXPIRED, now)
        return
    redraw(db, contest.id)
    # It is marked closed first, so that ending its games doesn't close it again.
    contest = contests.update(db, contest.id, state=ContestState.CLOSED, closed_at=now)
    for game in games.unfinished_in(db, contest.id, _BATCH_SIZE):
        outcome = ending.timeout_outcome(db, game) if now >= contest.deadline else Outcome.STOPPED
        ending.finish(db, game, outcome, now)
    games.expire_in(db, contest.id, min(now, contest.deadline))  # the job ends any that are left
    jobs.schedule(db, Job(JobKind.CLOSE_CONTEST, contest.place_id, contest.id))
    winner_id = RULES[contest.kind].winner(db, contest)
    listeners.contest_closed(db, contests.update(db, contest.id, winner_id=winner_id), now)


def cancel_invitation(db: Db, invitation: Contest, state: ContestState, now: int) -> None:
    redraw(db, invitation.id)
    listeners.contest_closed(
        db, contests.update(db, invitation.id, state=state, closed_at=now), now
    )


def withdraw(db: Db, place_id: int, player_id: int, now: int) -> None:
    """Take a player who is deleting their data out of every contest, so that nobody waits."""
    for contest in contests.live(db, place_id):
        involved = player_id in (contest.host_id, contest.guest_id)
        game = games.in_contest(db, contest.id, player_id)
        if involved and contest.state == ContestState.INVITED:
            cancel_invitation(db, contest, ContestState.WITHDRAWN, now)
        elif involved and RULES[contest.kind].host_sets_word:
            close(db, contest, now)
        elif game and not (game.outcome or game.shared):
            ending.finish(db, game, Outcome.GAVE_UP, now)


def find(db: Db, caller: Caller, contest_id: int) -> Contest:
    contest = contests.get(db, contest_id)
    if contest is None or contest.place_id != caller.place_id:
        raise Refusal(opening.NOT_STORED)
    return contest


def find_running(db: Db, caller: Caller, contest_id: int) -> Contest:
    contest = find(db, caller, contest_id)
    if contest.closed_at is not None or caller.now >= contest.deadline:
        raise Refusal(RULES[contest.kind].over_message)
    return contest


def running(db: Db, caller: Caller, kind: str) -> list[Contest]:
    """Return the place's contests of a kind that are open and still have time."""
    live = contests.live(db, caller.place_id)
    return [contest for contest in live if contest.kind == kind and caller.now < contest.deadline]
