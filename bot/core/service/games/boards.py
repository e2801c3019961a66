"""Making a Board: a game as one viewer may see it, with no secret to leak."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from bot.core.codes import RankStatus
from bot.core.seams import Seam
from bot.core.service.games import vocabulary
from bot.core.service.rules import RULES
from bot.core.storage import (
    Db,
    contests,
    games,
    named_lists,
    notes,
    players,
    preferences,
    word_lists,
)
from bot.core.storage.games import GameRow
from bot.core.storage.preferences import Preferences
from bot.engine import Mode, Notes, Turn
from bot.errors import Refusal

FIRST_GAMES = 3  # A player's first Cinco games also explain the counts in words.

_UNRANKED_BY_CHOICE = {
    RankStatus.CASUAL,
    RankStatus.SEEDED,
    RankStatus.WORD_LIST,
    RankStatus.SMALL_LIST,
    RankStatus.KNOWN_WORD,
    RankStatus.PAST_DAILY,
    RankStatus.HELPED,
}
T = TypeVar("T")

# Each reads something to tell the viewer of a finished game, which `Board.fact` then finds.
FINISH_NEWS: Seam[Callable[[Db, GameRow, int], object]] = Seam()


# Each says what else a player would lose with a ranked game that is under way.
STAKES: Seam[Callable[[Db, GameRow], str | None]] = Seam()


class ContestInfo(NamedTuple):
    id: int
    channel_id: int
    other: str  # the name of the player's opponent, or else of the host
    closed: bool
    winner_id: int | None


@dataclass(slots=True)
class Board:
    id: int
    owner_id: int | None  # a shared board is everyone's
    kind: str
    mode: Mode
    length: int
    limit: int | None
    guess_count: int  # `turns` has only the recent ones
    turns: tuple[Turn, ...]
    informative_turns: tuple[Turn, ...]  # earlier ones that still tell something about the letters
    outcome: str | None
    theme: str | None
    hard: bool
    public: bool
    seed: int | None
    number: int | None
    deadline: int | None
    cheated: bool
    hinted: bool
    rank_status: str
    voided: bool
    own_words: bool  # The word is from a server's list, whose alphabet we don't know.
    foreign: bool  # The word is in another alphabet, for which there is no keyboard.
    list_id: int | None
    list_name: str | None  # None if the list has been removed
    notice: Refusal | None  # why the request changed nothing
    secret: str | None = None  # only once the game is over, or to whoever cheated
    found: tuple[str, ...] = ()  # of its secret words
    possible: int = 1  # how many words its secret may still become
    contest: ContestInfo | None = None
    details: object = None  # from its kind's rules
    news: Sequence[object] = ()  # from `FINISH_NEWS`
    stakes: str = ""  # from `STAKES`, before the first and the last guess, and with a question
    credits: tuple[str, ...] = ()  # who made each guess on a shared board
    meaning: str | None = None  # the secret's definition, from a server's own list
    cheater: str | None = None  # who used the cheat code on a shared board
    extra_letters: str = ""  # letters of the server's list that the language's alphabet lacks
    notes: Notes = Notes()
    deduce: bool = False
    offers_hints: bool = False
    is_solo: bool = False  # whether it is in the player's own place, their DM with the bot
    explained: bool = False

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def unranked(self) -> bool:
        """Return whether the player's own choice of game, or of help, keeps it from counting."""
        return self.rank_status in _UNRANKED_BY_CHOICE

    @property
    def forfeit(self) -> bool:
        return self.rank_status == RankStatus.FORFEITED

    def for_everyone(self) -> "Board":
        """Return the board as the channel may see it: without notes, the secret or rude words."""
        return replace(
            self,
            turns=_masked(self.turns, self.mode),
            informative_turns=_masked(self.informative_turns, self.mode),
            theme=None if self.owner_id is None else self.theme,
            secret=vocabulary.masked(self.secret, self.mode) if self.secret and self.over else None,
            found=tuple(vocabulary.masked(word, self.mode) for word in self.found),
            notes=Notes(),
            news=(),
            stakes="",
            deduce=False,
            explained=True,
        )

    def fact(self, kind: type[T]) -> T | None:
        """Return the board's details or news of that type, if it has any."""
        return next((each for each in (self.details, *self.news) if isinstance(each, kind)), None)


def board_of(db: Db, row: GameRow, viewer_id: int | None, notice: Refusal | None = None) -> Board:
    """Return a game's board for one viewer, or for nobody in particular if there is no id."""
    game, rules = row.game, RULES[row.kind]
    word = game.word
    chosen = preferences.get(db, viewer_id) if viewer_id else Preferences()
    board = Board(
        id=row.id,
        owner_id=None if row.shared else row.player_id,
        kind=row.kind,
        mode=game.mode,
        length=len(word),
        limit=rules.guess_limit(game.mode),
        guess_count=row.turns,
        turns=game.turns,
        informative_turns=game.turns_of((row.informative_guesses or "").split()),
        outcome=row.outcome,
        theme=chosen.theme,
        hard=bool(row.hard),
        public=bool(row.public),
        seed=row.seed,
        number=row.number,
        deadline=row.deadline,
        cheated=bool(row.cheated),
        hinted=row.hints > 0,
        rank_status=row.rank_status,
        voided=bool(row.voided),
        own_words=not vocabulary.is_builtin(row.word_list),
        foreign=not word.isascii() and game.mode.language.is_foreign(word),
        found=game.found,
        possible=len(game.alternatives) + 1,
        list_id=row.list_id,
        list_name=named_lists.name_of(db, row.list_id) if row.list_id else None,
        notice=notice,
        contest=_contest_info(db, row),
        details=rules.details(db, row),
        offers_hints=rules.offers_hints(row),
        is_solo=row.place_id == row.player_id,
    )
    if board.mode.gives_counts and viewer_id and not board.over:
        board.notes, board.deduce = (
            notes.get(db, row.id, viewer_id),
            bool(chosen.deduce) and rules.has_aids,
        )
        real = [kind for kind, each in RULES.items() if each.has_aids]
        board.explained = (
            bool(row.shared) or games.count_before(db, row, real, FIRST_GAMES) < FIRST_GAMES
        )
    if viewer_id and not board.over and (notice or row.turns in (0, (board.limit or 0) - 1)):
        board.stakes = stakes_of(db, row)
    elif viewer_id and board.over:
        board.news = [read(db, row, viewer_id) for read in FINISH_NEWS]
    cheater_id = games.cheater(db, row)
    if row.shared:
        movers = games.movers(db, row)
        names = {mover: players.name(db, row.place_id, mover) for mover in set(movers)}
        board.turns = _masked(board.turns, board.mode)
        board.informative_turns = _masked(board.informative_turns, board.mode)
        board.credits = tuple(names[mover] for mover in movers)
        board.cheater = players.name(db, row.place_id, cheater_id) if cheater_id else None
    if board.over or (row.cheated and viewer_id == cheater_id):
        board.secret = row.secret if board.over else word
    if board.own_words and not board.foreign:
        board.extra_letters = vocabulary.extra_letters(db, row.word_list)
    if board.over:
        board.meaning = rules.meaning(db, row) or word_lists.meaning(db, row.word_list, row.secret)
    return board


def stakes_of(db: Db, row: GameRow) -> str:
    found = (find(db, row) for find in STAKES if row.rank_status == RankStatus.RANKED)
    return " ".join(filter(None, found))


def _contest_info(db: Db, row: GameRow) -> ContestInfo | None:
    if not (row.contest_id and (contest := contests.get(db, row.contest_id))):
        return None
    other = players.name(db, row.place_id, contest.opponent_of(row.player_id) or contest.host_id)
    is_closed = contest.closed_at is not None
    return ContestInfo(contest.id, contest.channel_id, other, is_closed, contest.winner_id)


def _masked(turns: tuple[Turn, ...], mode: Mode) -> tuple[Turn, ...]:
    return tuple(Turn(vocabulary.masked(word, mode), clue) for word, clue in turns)
