"""What a contest's post may show. Its word gets in only once it has closed."""

from dataclasses import dataclass

from bot.engine import MODES, Clue, Mode
from bot.enums import ContestState
from bot.services.contests.rules import RULES, ContestRules
from bot.services.play import vocabulary
from bot.services.play.boards import Board, board_of
from bot.storage import Db, contests, games, players
from bot.storage.games import GameRow


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    guesses: int
    clues: tuple[Clue | None, ...]
    outcome: str | None
    cheated: bool
    voided: bool
    board: Board | None  # where the rules let the words be shown


@dataclass(frozen=True, slots=True)
class ContestView:
    id: int
    rules: ContestRules
    mode: Mode
    state: str
    deadline: int
    closed_at: int | None
    host: str
    guest: str
    guest_id: int | None
    winner: str | None
    secret: str | None
    entrants: tuple[Entrant, ...]
    players: int  # of whom the entrants may be only the best
    solvers: int
    ruling: str | None


def view(db: Db, contest_id: int) -> ContestView | None:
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
    return ContestView(
        id=contest.id,
        rules=rules,
        mode=MODES[contest.mode],
        state=contest.state,
        deadline=contest.deadline,
        closed_at=contest.closed_at,
        host=name(contest.host_id),
        guest=name(contest.guest_id) if contest.guest_id else "",
        guest_id=contest.guest_id,
        winner=name(contest.winner_id) if contest.winner_id else None,
        secret=vocabulary.masked(contest.secret, MODES[contest.mode])
        if contest.state == ContestState.CLOSED
        else None,
        entrants=tuple(map(entrant, listed)),
        players=played,
        solvers=solved,
        ruling=contest.ruling,
    )
