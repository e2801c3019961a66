"""Opening, joining and closing a contest of any kind. Its guesses go through `play`."""

from bot.engine import MODES
from bot.enums import ContestState, Outcome
from bot.errors import Refusal
from bot.services.common import Caller, keys
from bot.services.common.change import GameChange
from bot.services.contests.rules import RULES
from bot.services.play import ending, opening
from bot.services.play.boards import Board
from bot.storage import Db, contests, games, players, posts
from bot.storage.contests import Contest
from bot.storage.games import GameRow
from bot.storage.outbox import Priority
from bot.storage.places import Puzzle

_FALLBACK_DELAY = 45
_STOPPED_AT_ONCE = 40


def create(
    db: Db,
    caller: Caller,
    puzzle: Puzzle,
    *,
    kind: str,
    mode: str,
    seconds: int,
    guest_id: int | None = None,
) -> Contest:
    players.save_name(db, caller.place_id, caller.id, caller.name)
    contest = contests.create(
        db,
        place_id=caller.place_id,
        channel_id=caller.channel_id,
        kind=kind,
        mode=mode,
        host_id=caller.id,
        guest_id=guest_id,
        pair=guest_id and keys.pair_digest(db, caller.place_id, mode, caller.id, guest_id),
        state=ContestState.INVITED if guest_id else ContestState.OPEN,
        deadline=caller.now + seconds,
        **puzzle._asdict(),
    )
    post = posts.create(
        db, place_id=caller.place_id, channel_id=caller.channel_id, contest_id=contest.id
    )
    # The command posts it at once. The queue does so only if the bot stops before it can.
    posts.enqueue_redraw(db, post, Priority.LIVE, due_at=caller.now + _FALLBACK_DELAY)
    return contest


def discard(db: Db, contest_id: int) -> None:
    """Take back a contest that nobody could be told of."""
    contests.delete(db, contest_id)


def create_game(db: Db, caller: Caller, contest: Contest) -> GameRow:
    return opening.create_game(
        db,
        caller,
        MODES[contest.mode],
        Puzzle(contest.secret, contest.word_list),
        kind=contest.kind,
        contest_id=contest.id,
        deadline=contest.deadline,
    )


def join(db: Db, caller: Caller, contest_id: int) -> Board:
    """The caller's board in a contest, begun now if they have none and its rules allow."""
    contest = find(db, caller, contest_id)
    rules = RULES[contest.kind]
    row = games.in_contest(db, contest.id, contest.host_id if rules.one_board else caller.id)
    if row is None:
        rules.admit(db, caller, contest)
        row = create_game(db, caller, find_running(db, caller, contest_id))
        redraw(db, contest.id)
    if row.shared and not row.outcome:
        games.add_guesser(db, row, caller.id)
    return opening.board_for_new_message(db, caller, row)


def redraw(db: Db, contest_id: int, priority: Priority = Priority.LIVE) -> None:
    if post := posts.of_contest(db, contest_id):
        posts.enqueue_redraw(db, post, priority)


def react(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if not (game.contest_id and (contest := contests.get(db, game.contest_id))):
        return
    rules = RULES[contest.kind]
    redraw(db, contest.id, Priority.CORRECTION if contest.closed_at else Priority.LIVE)
    if change in (GameChange.VOID_CHANGED, GameChange.EXCLUSION_CHANGED):
        rules.revise(db, contest)
    elif contest.closed_at is None and rules.decided(db, contest):
        close(db, contest, now)


def close(db: Db, contest: Contest, now: int) -> None:
    if contest.state == ContestState.INVITED:
        cancel_invitation(db, contest, ContestState.EXPIRED, now)
        return
    redraw(db, contest.id)
    # Closed first, so that ending its games doesn't close it again.
    contest = contests.update(db, contest.id, state=ContestState.CLOSED, closed_at=now)
    cut_short = Outcome.TIMED_OUT if now >= contest.deadline else Outcome.STOPPED
    for game in games.unfinished_in(db, contest.id, _STOPPED_AT_ONCE):
        ending.finish(db, game, cut_short, now)
    games.expire_in(db, contest.id, now)  # the scheduler ends any others, a few at a time
    RULES[contest.kind].conclude(db, contest)


def cancel_invitation(db: Db, invitation: Contest, state: ContestState, now: int) -> None:
    contests.update(db, invitation.id, state=state, closed_at=now)
    redraw(db, invitation.id)


def withdraw(db: Db, place_id: int, player_id: int, now: int) -> None:
    """Leave nobody waiting for a player who is deleting their data."""
    for contest in contests.live(db, place_id):
        involved = player_id in (contest.host_id, contest.guest_id)
        game = games.in_contest(db, contest.id, player_id)
        if involved and contest.state == ContestState.INVITED:
            cancel_invitation(db, contest, ContestState.DECLINED, now)
        elif involved and RULES[contest.kind].hosted:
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
        raise Refusal(RULES[contest.kind].over)
    return contest


def running(db: Db, caller: Caller, kind: str) -> list[Contest]:
    """The place's contests of a kind, after closing any whose time is up."""
    found = []
    for contest in contests.live(db, caller.place_id):
        if caller.now >= contest.deadline:
            close(db, contest, caller.now)
        elif contest.kind == kind:
            found.append(contest)
    return found
