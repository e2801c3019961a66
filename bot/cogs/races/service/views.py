"""Reading what a race's posts and screens show. A live round's word is never in it."""

from typing import NamedTuple

from bot.cogs.badges.service import awarding
from bot.cogs.badges.service.table import Badge
from bot.cogs.races import storage
from bot.cogs.races.service import lobby, rounds, scores
from bot.cogs.races.service.scores import RaceStanding
from bot.cogs.races.storage import Race as Race
from bot.cogs.races.storage import Round, RoundResult
from bot.core.codes import Outcome
from bot.core.service import Caller, Page, StepwiseRead
from bot.core.service.games import vocabulary
from bot.core.service.games.boards import Board, board_of
from bot.core.service.paging import slice_page
from bot.core.storage import Db, contests, games, named_lists, players, word_lists
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.engine import MODES, Mode
from bot.engine.marks import Clue

_LISTED = 6  # players on a live round's post
_RIVALS = 2  # other players on a racer's own board
_PAGE_SIZE = 20
_RACES_A_STEP = 200


class RaceView(NamedTuple):
    race: Race
    contest: Contest
    list_name: str | None
    starter: str
    table: list[RaceStanding]
    rounds_played: int


class Progress(NamedTuple):
    """How far one player is in a round, without any letter."""

    name: str
    outcome: str | None
    guesses: int
    cheated: bool
    last_clue: Clue | None


class RoundEnd(NamedTuple):
    secret: str
    mode: Mode
    meaning: str | None
    gains: dict[int, int]  # the points that the round gave, by player
    cheaters: set[int]
    next_at: int | None  # when the race goes on, unless it has already


class RoundView(NamedTuple):
    race: Race
    round: Round
    mode: Mode
    deadline: int
    players: list[Progress]  # the best few of those who have made a guess
    solved: int
    guessing: int  # everyone who has made a guess
    table: list[RaceStanding]  # after the round, or before it while it is live
    end: RoundEnd | None  # None while it is live
    previous_word: str | None
    is_newest: bool


class Field(NamedTuple):
    """How the race stands, for one racer's board."""

    place: int | None  # None until somebody has scored
    players: int
    solved: int
    rivals: list[Progress]  # the best few of the others in this round


class OwnRound(NamedTuple):
    number: int
    board: Board
    points: int


class OwnRace(NamedTuple):
    place: int | None
    players: int
    rounds: list[OwnRound]
    badges: list[Badge]


def view(db: Db, contest_id: int | None) -> RaceView | RoundView | None:
    """Return what the post of a race or of a round shows."""
    contest = contests.get(db, contest_id)
    if contest is None:
        return None
    if this_round := storage.get_round(db, contest_id):
        race_contest = contests.get(db, this_round.race_id)  # None if its server is being erased
        return race_contest and _round_view(db, contest, this_round, race_contest)
    race = storage.get(db, contest.id)
    return RaceView(
        race,
        contest,
        list_name=named_lists.name_of(db, race.list_id) if race.list_id else None,
        starter=players.name(db, race.place_id, lobby.starter(db, race.id) or 0),
        table=scores.standings(db, race.id),
        rounds_played=storage.rounds_played(db, race.id),
    )


def newest(db: Db, caller: Caller, race_id: int) -> tuple[RaceView | RoundView | None, bool]:
    """Return the newest of a race's posts, and whether the caller can still guess in it."""
    race = lobby.find(db, caller, race_id)
    started = storage.rounds(db, race.id)
    if race.closed_at or not started:
        return view(db, race.id), False
    game = games.in_contest(db, started[-1].id, caller.id)
    return view(db, started[-1].id), game is not None and game.is_open(caller.now)


def field(db: Db, this_round: Round, game: GameRow) -> Field | None:
    """Return how the race stands, unless the racer is alone or this round is an earlier one."""
    race_id, round_id = this_round.race_id, this_round.id
    if this_round != storage.rounds(db, race_id)[-1]:
        return None
    # Until the racer has finished, the others' points for this round would only push them down.
    table = scores.standings(db, race_id, round_id if game.outcome else round_id - 1)
    if len(table) <= 1:
        return None
    names = {row.player_id: row.name for row in table}
    results = _results(db, this_round, names)
    others = [result for result in results if result.player_id != game.player_id]
    return Field(
        scores.place_of(table, game.player_id) if table[0].points else None,
        len(table),
        solved=sum(1 for result in results if scores.points(result)),
        rivals=[_progress(db, result, names[result.player_id]) for result in others[:_RIVALS]],
    )


def places(db: Db, caller: Caller, race_id: int, page: int) -> Page[tuple[int, RaceStanding]]:
    table = scores.standings(db, lobby.find(db, caller, race_id).id)
    return slice_page(list(enumerate(table, 1)), page, _PAGE_SIZE)


def own_race(db: Db, caller: Caller, race_id: int) -> OwnRace:
    table = scores.standings(db, lobby.find(db, caller, race_id).id)
    finished, badges = [], []
    for number, game_id in storage.game_ids(db, race_id, caller.id).items():
        if (game := games.get(db, game_id)) and game.outcome:
            finished.append(
                OwnRound(
                    number, board_of(db, game, None), 0 if game.voided else scores.points(game)
                )
            )
            badges += awarding.earned_in(db, game, caller.id).badges
    return OwnRace(scores.place_of(table, caller.id), len(table), finished, badges)


def _round_view(db: Db, contest: Contest, this_round: Round, race_contest: Contest) -> RoundView:
    race, mode = storage.get(db, this_round.race_id), MODES[contest.mode]
    all_rounds, names = storage.rounds(db, race.id), storage.names(db, race.id)
    results = _results(db, this_round, names)
    is_newest = this_round == all_rounds[-1] and race_contest.closed_at is None
    end = previous_word = None
    if contest.closed_at is not None:
        end = RoundEnd(
            vocabulary.masked(contest.secret, mode),
            mode,
            word_lists.meaning(db, contest.word_list, contest.secret),
            {result.player_id: scores.points(result) for result in results},
            {
                result.player_id
                for result in results
                if result.outcome == Outcome.WON and result.cheated
            },
            rounds.next_round_at(race, this_round, contest.closed_at) if is_newest else None,
        )
    else:
        # A short list's words come again, and then naming the last one could give this one away.
        earlier = storage.secrets(db, race.id)[-2:-1]
        previous_word = next(
            (vocabulary.masked(w, mode) for w in earlier if w != contest.secret), None
        )
    return RoundView(
        race,
        this_round,
        mode,
        contest.deadline,
        players=[_progress(db, result, names[result.player_id]) for result in results[:_LISTED]],
        solved=sum(1 for result in results if scores.points(result)),
        guessing=len(results),
        table=scores.standings(db, race.id, contest.id if end else contest.id - 1),
        end=end,
        previous_word=previous_word,
        is_newest=is_newest,
    )


def _results(db: Db, this_round: Round, names: dict[int, str]) -> list[RoundResult]:
    """Return the named players' results in a round, best first."""
    found = storage.results(db, this_round.race_id, this_round.id, this_round.id)
    return sorted((each for each in found if each.player_id in names), key=_best_first)


def _best_first(result: RoundResult) -> tuple[int, ...]:
    if points := scores.points(result):
        return (0, -points, result.turns, -(result.spare_ms or 0))
    return (1, result.outcome is not None, -result.turns)


def _progress(db: Db, result: RoundResult, name: str) -> Progress:
    game = None if result.outcome else games.get(db, result.game_id)
    last_clue = game.game.turns_of(game.guesses[-1:])[0].clue if game else None
    return Progress(name, result.outcome, result.turns, bool(result.cheated), last_clue)


def races_won(db: Db, caller: Caller, player_id: int) -> StepwiseRead[list[bool]]:
    """Return, for each race that a player has played, whether they won it."""
    won: list[bool] = []
    after = 0
    while some := storage.record_of(
        db, caller.place_id, player_id, after=after, limit=_RACES_A_STEP
    ):
        won += [is_win for _id, is_win in some]
        after = some[-1][0]
        yield
    return won
