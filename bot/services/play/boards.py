"""This module makes a Board: a game as one viewer may see it, with no secret to leak."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.engine import MODES, Mode, Notes, Turn
from bot.engine.discovery import discovery_points
from bot.enums import ContestKind, GameKind, JobKind, Outcome, RankStatus
from bot.errors import Refusal
from bot.services.badges import awarding
from bot.services.badges.table import Badge
from bot.services.common import variants
from bot.services.play import vocabulary
from bot.services.standings import nonstop_scores, race_scores, scoring, tournament_scores
from bot.services.standings.scoring import DailySummary
from bot.services.standings.tournament_scores import TournamentMove
from bot.services.streaks import reading
from bot.services.streaks.reading import FreezeNews
from bot.storage import (
    Db,
    contests,
    games,
    jobs,
    nonstop,
    notes,
    places,
    players,
    preferences,
    races,
    ratings,
)
from bot.storage.contests import Contest
from bot.storage.games import GameRow
from bot.storage.lists import named_lists, planned_words, word_lists
from bot.storage.preferences import Preferences

FIRST_GAMES = 3  # A player's first Cinco games also explain the counts in words.

_UNRANKED_BY_CHOICE = {
    RankStatus.SEEDED,
    RankStatus.WORD_LIST,
    RankStatus.SMALL_LIST,
    RankStatus.KNOWN_WORD,
    RankStatus.PAST_DAILY,
    RankStatus.HELPED,
}


class RoundInfo(NamedTuple):
    """This class describes the round of a race that a game is part of."""

    race_id: int
    number: int
    rounds: int
    counts: bool
    race_is_over: bool
    team: int | None  # None unless the race has teams
    solved: int  # by how many players
    points: int


class NonstopInfo(NamedTuple):
    """This class describes a word in a nonstop channel."""

    in_a_row: int  # words solved, with this one if it is
    points: list[int]  # of each guess
    scorers: list[tuple[str, int]]  # by name, once the word has ended
    next_at: int | None  # when the next word comes, if it is yet to
    stopped: bool


class ContestInfo(NamedTuple):
    """This class describes the contest that a game is part of."""

    id: int
    channel_id: int
    other: str  # the name of the player's opponent, or else of the host
    closed: bool
    winner_id: int | None
    voided: bool  # a moderator has voided one of a duel's games, so it has no winner
    ruling: str | None  # whether a finished duel changed ratings
    rating: int | None  # the player's rating now, once a duel has finished
    rating_change: int | None
    round: RoundInfo | None
    nonstop: NonstopInfo | None


class DailyPlacing(NamedTuple):
    """A placing says how a finished daily compares with the others of that day."""

    rank: int | None
    summary: DailySummary
    unplayed: list[str]  # today's other dailies
    tournaments: list[TournamentMove]


@dataclass(slots=True)
class Board:
    id: int
    owner_id: int | None  # a shared board is everyone's
    kind: str
    mode: Mode
    length: int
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
    points: int | None  # set only for a ranked daily
    streak: int
    notice: Refusal | None  # why the request changed nothing
    secret: str | None = None  # only once the game is over, or to whoever cheated
    contest: ContestInfo | None = None
    credits: tuple[str, ...] = ()  # who made each guess on a shared board
    placing: DailyPlacing | None = None
    freezes: FreezeNews | None = None  # set only for a daily that was won
    badges: Sequence[Badge] = ()  # those that the viewer earned with this game
    meaning: str | None = None  # the secret's definition, from a server's own list
    cheater: str | None = None  # who used the cheat code on a shared board
    extra_letters: str = ""  # letters of the server's list that the language's alphabet lacks
    notes: Notes = Notes()
    deduce: bool = False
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
            notes=Notes(),
            badges=(),
            deduce=False,
            explained=True,
        )


def board_of(db: Db, row: GameRow, viewer_id: int | None, notice: Refusal | None = None) -> Board:
    """Return a game's board for one viewer, or for nobody in particular if there is no id."""
    game = row.game
    chosen = preferences.get(db, viewer_id) if viewer_id else Preferences()
    board = Board(
        id=row.id,
        owner_id=None if row.shared else row.player_id,
        kind=row.kind,
        mode=game.mode,
        length=len(row.secret),
        guess_count=row.turns,
        turns=game.turns,
        informative_turns=game.turns_of(row.informative_guesses.split())
        if row.informative_guesses
        else (),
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
        foreign=not row.secret.isascii() and game.mode.language.is_foreign(row.secret),
        list_id=row.list_id,
        list_name=named_lists.name_of(db, row.list_id) if row.list_id else None,
        points=scoring.points(row) if row.kind == GameKind.DAILY and row.ranked else None,
        streak=row.streak,
        notice=notice,
        contest=_contest_info(db, row),
    )
    if board.mode.gives_counts and viewer_id and not board.over:
        board.notes, board.deduce = notes.get(db, row.id, viewer_id), bool(chosen.deduce)
        board.explained = bool(row.shared) or games.count_before(db, row, FIRST_GAMES) < FIRST_GAMES
    if row.kind == GameKind.DAILY and board.over and viewer_id:
        board.placing = _placing(db, row, row.number or 0)
        board.freezes = reading.freeze_news(db, row) if row.streak else None
    if board.over and viewer_id:
        board.badges = awarding.earned_in(db, row, viewer_id)
    cheater_id = games.cheater(db, row)
    if row.shared:
        movers = games.movers(db, row)
        names = {mover: players.name(db, row.place_id, mover) for mover in set(movers)}
        board.turns = _masked(board.turns, board.mode)
        board.informative_turns = _masked(board.informative_turns, board.mode)
        board.credits = tuple(names[mover] for mover in movers)
        board.cheater = players.name(db, row.place_id, cheater_id) if cheater_id else None
    if board.over or (row.cheated and viewer_id == cheater_id):
        board.secret = row.secret
    if board.own_words and not board.foreign:
        board.extra_letters = vocabulary.extra_letters(db, row.word_list)
    if board.over and board.own_words:
        board.meaning = word_lists.meaning(db, row.word_list, row.secret)
    if (
        board.over
        and row.number
        and (planned := planned_words.get(db, row.place_id, row.mode, row.number))
    ):
        board.meaning = planned.meaning or board.meaning
    return board


def _placing(db: Db, row: GameRow, day: int) -> DailyPlacing:
    modes = variants.chosen_dailies(places.get(db, row.place_id), MODES[row.mode].language)
    attempts = {mode: games.attempt(db, row.place_id, row.player_id, mode, day) for mode in modes}
    unplayed = [mode for mode, game in attempts.items() if not (game and game.outcome)]
    return DailyPlacing(
        scoring.rank(db, row),
        scoring.daily_summary(db, row.place_id, row.mode, day),
        unplayed,
        tournament_scores.moves(db, row),
    )


def _masked(turns: tuple[Turn, ...], mode: Mode) -> tuple[Turn, ...]:
    return tuple(Turn(vocabulary.masked(word, mode), clue) for word, clue in turns)


def _contest_info(db: Db, row: GameRow) -> ContestInfo | None:
    if not (row.contest_id and (contest := contests.get(db, row.contest_id))):
        return None
    duel_games = games.of_contest(db, contest.id) if contest.guest_id else []
    rating = ratings.get(db, row.place_id, row.mode, row.player_id) if contest.ruling else None
    return ContestInfo(
        id=contest.id,
        channel_id=contest.channel_id,
        other=players.name(db, row.place_id, contest.opponent_of(row.player_id) or contest.host_id),
        closed=contest.closed_at is not None,
        winner_id=contest.winner_id,
        voided=any(game.voided for game in duel_games),
        ruling=contest.ruling,
        rating=round(rating.mu * ratings.RATING_SCALE) if rating else None,
        rating_change=row.rating_change,
        round=_round_info(db, row) if row.kind == ContestKind.ROUND else None,
        nonstop=_nonstop_info(db, row, contest) if row.kind == ContestKind.NONSTOP else None,
    )


def _nonstop_info(db: Db, row: GameRow, contest: Contest) -> NonstopInfo:
    scores = nonstop_scores.by_player(db, row) if row.outcome else {}
    next_word = jobs.find(db, JobKind.NEXT_WORD, row.place_id, contest.channel_id)
    is_newest = row.outcome and row == games.newest_shared_in_channel(db, contest.channel_id)
    in_a_row: dict[str | None, int] = {
        None: contest.solved_before,
        Outcome.WON: contest.solved_before + 1,
    }
    return NonstopInfo(
        in_a_row=in_a_row.get(row.outcome, 0),
        points=discovery_points(row.game.turns),
        scorers=[(players.name(db, row.place_id, id_), n) for id_, n in scores.items() if n],
        next_at=next_word.due_at if next_word and is_newest else None,
        stopped=bool(is_newest) and nonstop.get(db, contest.channel_id) is None,
    )


def _round_info(db: Db, row: GameRow) -> RoundInfo | None:
    its_round = races.get_round(db, row.contest_id)
    contest = contests.get(db, its_round.race_id) if its_round else None
    if not (its_round and contest):
        return None
    race = races.get(db, contest.id)
    _played, solved = games.count_in(db, its_round.id, row.place_id)
    return RoundInfo(
        race.id,
        its_round.number,
        race.rounds,
        counts=bool(its_round.counts),
        race_is_over=contest.closed_at is not None,
        team=races.team_of(db, race.id, row.player_id) if race.teams else None,
        solved=solved,
        points=0 if row.voided else race_scores.points(row),
    )
