"""Reading what a contest's post may show. The secret is hidden until it closes."""

from typing import NamedTuple

from bot.core.codes import ContestState
from bot.core.service import Caller
from bot.core.service.games import vocabulary
from bot.core.service.games.boards import Board, board_of
from bot.core.service.games.opening import NOT_STORED
from bot.core.service.rules import RULES, Rules
from bot.core.storage import Db, contests, games, players, posts
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.core.storage.posts import Post
from bot.engine import MODES, Clue, Mode
from bot.errors import Refusal


class Entrant(NamedTuple):
    name: str
    guesses: int
    clues: tuple[Clue | None, ...]
    outcome: str | None
    cheated: bool
    voided: bool
    board: Board | None  # None unless the rules let the guesses be shown


class ContestView(NamedTuple):
    contest: Contest  # Its secret is blank until it has closed.
    rules: Rules
    mode: Mode
    host: str
    guest: str
    winner: str | None
    entrants: tuple[Entrant, ...]
    players: int  # everyone who played; `entrants` may list only the best
    solvers: int
    details: object  # from its rules


def view(db: Db, contest_id: int | None) -> ContestView | None:
    contest = contests.get(db, contest_id)
    if contest is None:
        return None
    rules = RULES[contest.kind]
    listed = rules.listed(db, contest)
    if rules.one_board and not listed:  # its server is being erased
        return None

    def name(player_id: int) -> str:
        return players.name(db, contest.place_id, player_id)

    def entrant(row: GameRow) -> Entrant:
        return Entrant(
            name=name(row.player_id),
            guesses=row.turns,
            clues=tuple(turn.clue for turn in row.game.turns),
            outcome=row.outcome,
            cheated=bool(row.cheated),
            voided=bool(row.voided),
            board=board_of(db, row, None).for_everyone() if rules.shows_words(contest) else None,
        )

    played, solved = games.count_in(db, contest.id, contest.place_id)
    secret = vocabulary.masked(contest.secret, MODES[contest.mode])
    return ContestView(
        contest=contest._replace(secret=secret if contest.state == ContestState.CLOSED else ""),
        rules=rules,
        mode=MODES[contest.mode],
        host=name(contest.host_id),
        guest=name(contest.guest_id) if contest.guest_id else "",
        winner=name(contest.winner_id) if contest.winner_id else None,
        entrants=tuple(map(entrant, listed)),
        players=played,
        solvers=solved,
        details=rules.post_details(db, contest),
    )


def of_notice(db: Db, notice: Post) -> ContestView | None:
    return view(db, posts.subject_of(db, notice))


def for_caller(db: Db, caller: Caller, contest_id: int) -> ContestView:
    found = view(db, contest_id)
    if found is None or found.contest.place_id != caller.place_id:
        raise Refusal(NOT_STORED)
    return found
