"""What a shared message may show. A contest's word gets in only once the contest has closed."""

from dataclasses import dataclass

from bot.engine import MODES, Clue, Mode, Refusal
from bot.services import play, recaps, vocabulary
from bot.services.boards import Board, board_of
from bot.services.recaps import Recap
from bot.storage import Db, contests, games, places, players, posts
from bot.storage.contests import State
from bot.storage.games import GameRow, Kind
from bot.storage.posts import Post


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    clues: tuple[Clue | None, ...]
    outcome: str | None
    cheated: bool
    board: Board | None  # in a finished duel, or a co-op


@dataclass(frozen=True, slots=True)
class Spectacle:
    id: int
    kind: str
    mode: Mode
    state: str
    deadline: int
    closed_at: int | None
    host: str
    guest: str | None
    guest_id: int | None
    winner: str | None
    secret: str | None
    entrants: tuple[Entrant, ...]
    ruling: str | None


def subject(db: Db, post: Post) -> Spectacle | Recap:
    if post.day is not None:
        return recaps.recap(db, post.place_id, post.day)
    contest = contests.get(db, post.contest_id or 0)
    if contest is None:
        raise Refusal(play.NOT_STORED)
    closed = contest.state == State.CLOSED
    with_boards = contest.kind == Kind.COOP or (contest.kind == Kind.DUEL and closed)
    rows = games.of_contest(db, contest.id)
    if contest.kind == Kind.CHALLENGE:
        excluded = players.excluded(db, contest.place_id)
        rows = [row for row in rows if not row.voided and row.player_id not in excluded]

    def name(player_id: int) -> str:
        return players.name(db, post.place_id, player_id)

    def entrant(row: GameRow) -> Entrant:
        clues = tuple(turn.clue for turn in row.game.turns)
        board = board_of(db, row, None).for_everyone() if with_boards else None
        return Entrant(name(row.player_id), clues, row.outcome, row.game.cheated, board)

    return Spectacle(
        id=contest.id,
        kind=contest.kind,
        mode=MODES[contest.mode],
        state=contest.state,
        deadline=contest.deadline,
        closed_at=contest.closed_at,
        host=name(contest.host_id),
        guest=name(contest.guest_id) if contest.guest_id else None,
        guest_id=contest.guest_id,
        winner=name(contest.winner_id) if contest.winner_id else None,
        secret=vocabulary.masked(contest.secret) if closed else None,
        entrants=tuple(map(entrant, rows)),
        ruling=contest.ruling,
    )


def drawn(db: Db, post: Post, message_id: int | None, now: int, failure: str | None = None) -> None:
    """Note that a post is up to date, or why it can't be."""
    posts.mark_drawn(db, post, message_id, now)
    new_recap = post.day is not None and post.message_id is None
    if new_recap and places.get(db, post.place_id).recap_channel_id:
        places.update(db, post.place_id, recap_error=failure)
