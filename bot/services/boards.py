"""A game as one viewer may see it. Whatever draws a Board has no secret to leak."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.engine import CHEAT_CODE, MODES, Mode, Turn
from bot.services import scoring, vocabulary
from bot.storage import Db, contests, games, players
from bot.storage.games import GameRow, Kind


class Company(NamedTuple):
    """The contest that a game is part of."""

    contest_id: int
    channel_id: int
    other: str  # who set the challenge or started the co-op, or the rival in a duel
    closed: bool
    winner_id: int | None


@dataclass(slots=True)
class Board:
    id: int
    owner_id: int | None  # a co-op is everyone's
    kind: str
    mode: Mode
    length: int
    turns: tuple[Turn, ...]
    secret: str | None  # only once the game is over, or to whoever cheated
    outcome: str | None
    theme: str | None
    hard: bool
    public: bool
    seed: int | None
    number: int | None
    deadline: int | None
    cheated: bool
    hinted: bool
    voided: bool
    points: int | None  # of a ranked daily
    streak: int
    company: Company | None = None
    credits: tuple[str, ...] = ()  # who made each guess of a co-op
    notice: str | None = None  # why the request changed nothing

    @property
    def over(self) -> bool:
        return self.outcome is not None

    def for_everyone(self) -> "Board":
        return replace(
            self,
            turns=tuple(Turn(vocabulary.masked(word), clue) for word, clue in self.turns),
            theme=None if self.owner_id is None else self.theme,
            secret=vocabulary.masked(self.secret) if self.secret and self.over else None,
        )


def board_of(db: Db, row: GameRow, viewer_id: int | None, notice: str | None = None) -> Board:
    game = row.game
    board = Board(
        id=row.id,
        owner_id=None if row.kind == Kind.COOP else row.player_id,
        kind=row.kind,
        mode=MODES[row.mode],
        length=len(row.secret),
        turns=game.turns,
        secret=None,
        outcome=row.outcome,
        theme=players.theme(db, viewer_id) if viewer_id else None,
        hard=game.hard,
        public=bool(row.public),
        seed=row.seed,
        number=row.number,
        deadline=row.deadline,
        cheated=game.cheated,
        hinted=row.hints > 0,
        voided=bool(row.voided),
        points=scoring.points(row) if row.kind == Kind.DAILY and row.ranked else None,
        streak=row.streak,
        notice=notice,
    )
    cheater_id = row.player_id
    if row.contest_id and (contest := contests.get(db, row.contest_id)):
        other_id = contest.guest_id if contest.host_id == row.player_id else None
        other = players.name(db, row.place_id, other_id or contest.host_id)
        closed = contest.closed_at is not None
        board.company = Company(contest.id, contest.channel_id, other, closed, contest.winner_id)
    if row.kind == Kind.COOP:
        movers = games.movers(db, row.id)
        board.turns = board.for_everyone().turns
        names = {mover: players.name(db, row.place_id, mover) for mover in set(movers)}
        board.credits = tuple(names[mover] for mover in movers)
        cheater_id = movers[game.guesses.index(CHEAT_CODE)] if game.cheated else cheater_id
    if board.over or (game.cheated and viewer_id == cheater_id):
        board.secret = row.secret
    return board
