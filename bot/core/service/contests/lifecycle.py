"""Opening, joining and closing contests of every kind. Their words go through `guessing`."""

from collections.abc import Callable

from bot.core import codes
from bot.core.codes import ContestState, GameChange, Outcome, Priority, RankStatus
from bot.core.seams import Seam
from bot.core.service import Caller, attempts, listeners
from bot.core.service.games import active_game, ending, opening
from bot.core.service.games.boards import Board
from bot.core.service.rules import RULES
from bot.core.storage import Db, contests, games, jobs, players, posts
from bot.core.storage.contests import NO_HOST, Contest
from bot.core.storage.games import GameRow, GameSetup
from bot.core.storage.jobs import Job
from bot.core.storage.places import Puzzle
from bot.errors import Refusal

# A command posts its contest at once. The outbox does so only if the bot stops before it can.
FALLBACK_DELAY = 45  # seconds
_BATCH_SIZE = 15

# Each raises a Refusal if a channel can't have a live contest of that kind just now.
CHANNEL_CHECKS: Seam[Callable[[Db, int, str], None]] = Seam()


def create(
    db: Db,
    caller: Caller,
    kind: str,
    mode: str,
    puzzle: Puzzle,
    seconds: int,
    *,
    state: ContestState = ContestState.OPEN,
    guest_id: int | None = None,
    hosted: bool = True,
) -> Contest:
    """Store a contest in the caller's channel, with its post and the job that closes it.

    Unless it is `hosted`, it names nobody. A job passes `nobody(...)` for its caller.
    """
    rules, place_id, channel_id = RULES[kind], caller.place_id, caller.channel_id
    for check in CHANNEL_CHECKS if rules.is_live else ():
        check(db, channel_id, kind)
    if caller.id:
        players.save_name(db, place_id, caller.id, caller.name)
    contest = contests.create(
        db,
        kind,
        mode,
        puzzle,
        place_id=place_id,
        channel_id=channel_id,
        host_id=caller.id if hosted else NO_HOST,
        guest_id=guest_id,
        state=state,
        deadline=caller.now + seconds,
    )
    if not caller.answers_only:
        post = posts.create(db, rules.post_kind, place_id, channel_id, contest_id=contest.id)
        due_at = caller.now + FALLBACK_DELAY if caller.id else 0
        posts.enqueue_redraw(db, post, Priority.LIVE, due_at=due_at)
    jobs.schedule(db, Job(codes.CLOSE_CONTEST, place_id, contest.id, contest.deadline))
    return contest


def nobody(place_id: int, channel_id: int, now: int) -> Caller:
    """Return the caller that a job starts a contest as."""
    return Caller(NO_HOST, "", place_id, channel_id, now, 0)


def discard(db: Db, contest_id: int) -> None:
    """Delete a contest whose post Discord refused, so that nobody can know of it."""
    contests.delete(db, contest_id)


def create_game(db: Db, caller: Caller, contest: Contest, list_id: int | None = None) -> GameRow:
    puzzle = Puzzle(contest.secret, contest.word_list)
    setup = GameSetup(contest_id=contest.id, deadline=contest.deadline, list_id=list_id)
    return opening.create_game(
        db, caller, contest.kind, contest.mode, puzzle, RankStatus.CONTEST, **setup
    )


def join(db: Db, caller: Caller, contest_id: int) -> Board:
    """Return the caller's board in a contest, which starts now if its rules let them in."""
    row = enter(db, caller, find(db, caller, contest_id))
    if row.shared and not row.outcome:
        games.add_guesser(db, row, caller.id)
    return opening.board_for_new_message(db, caller, row)


def enter(db: Db, caller: Caller, contest: Contest) -> GameRow:
    """Return the caller's game in a contest. If they have none, its rules may refuse them one."""
    if row := active_game.game_in(db, contest, caller.id):
        return row
    RULES[contest.kind].admit(db, caller, contest)
    if row := active_game.game_in(db, contest, caller.id):  # the rules have started it
        return row
    redraw(db, contest.id)
    return create_game(db, caller, find_running(db, caller, contest.id))


def redraw(db: Db, contest_id: int, priority: Priority = Priority.LIVE) -> None:
    if post := posts.of_contest(db, contest_id):
        posts.enqueue_redraw(db, post, priority)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    """Redraw the game's contest, and close it if the game has decided it."""
    if not (game.contest_id and (contest := contests.get(db, game.contest_id))):
        return
    if change is GameChange.ERASED and not game.shared and now < contest.deadline:
        attempts.remember(db, game.player_id, contest.id, until=contest.deadline)
    if change is GameChange.ERASED:
        correct_posts(db, contest.id)
    if RULES[contest.kind].redraws_at(contest, now):
        redraw(db, contest.id, Priority.CORRECTION if contest.closed_at else Priority.LIVE)
    close_if_decided(db, contest, now)


def close_if_decided(db: Db, contest: Contest, now: int) -> None:
    if contest.closed_at is None and RULES[contest.kind].is_decided(db, contest):
        close(db, contest, now)


def on_contest_closed(db: Db, contest: Contest, now: int) -> None:
    notify(db, contest)


def notify(db: Db, contest: Contest) -> None:
    """Have those who were waiting told the news, since an edited post notifies nobody."""
    if RULES[contest.kind].waiting(contest) and posts.of_contest(db, contest.id):
        notice = posts.add_notice(db, contest)
        posts.enqueue_redraw(db, notice, Priority.LIVE, queue=contest.channel_id)


def correct_posts(db: Db, contest_id: int) -> None:
    redraw(db, contest_id, Priority.CORRECTION)
    for notice in posts.notices(db, contest_id):
        posts.enqueue_redraw(db, notice, Priority.CORRECTION, queue=notice.channel_id)


def interrupt(db: Db, contest: Contest, now: int) -> None:
    """End a contest so that its unfinished games count for nothing."""
    contests.update(db, contest.id, closed_at=now)  # so that ending its games doesn't decide it
    for game in games.unfinished_in(db, contest.id, -1):
        ending.finish(db, game, Outcome.INTERRUPTED, now)
    close(db, contest, now)


def close_step(db: Db, job: Job, now: int) -> Job | None:
    """Close a contest at its deadline, and then end its unfinished games a few at a time."""
    contest = contests.get(db, job.subject_id)
    if contest is None:
        return None
    if contest.closed_at is not None:
        for game in games.unfinished_in(db, contest.id, _BATCH_SIZE):
            ending.end_if_overdue(db, game, max(now, contest.closed_at))
    elif now < contest.deadline:  # accepting an invitation moves its deadline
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
    jobs.schedule(db, Job(codes.CLOSE_CONTEST, contest.place_id, contest.id))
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
