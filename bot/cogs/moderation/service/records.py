"""Reading players' games for a moderator, on screen or for a spreadsheet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.cogs.history.storage import reported
from bot.cogs.moderation import storage
from bot.cogs.moderation.storage import UnlikelyRun
from bot.cogs.play import storage as play_storage
from bot.cogs.play.codes import GameKind
from bot.cogs.standings.service import scoring
from bot.core.codes import HIGHEST_ID, Outcome
from bot.core.service import Caller, Page, Player, StepwiseRead, calendar
from bot.core.service.games import vocabulary
from bot.core.service.paging import fetch_page
from bot.core.storage import Db, contests, games, players
from bot.core.storage.games import GameRow
from bot.engine import MODES
from bot.errors import Refusal
from bot.messages import N_

GAMES_PER_EXPORT = 20_000

_NO_SUCH_PAGE = N_("There are no games to export on that page.")
_PAGE_SIZE = 4
_SUSPICIOUS_A_PAGE = 2  # The reasons come above them.
_BATCH_SIZE = 100


class GameSummary(NamedTuple):
    """A game as a moderator sees it, with its words blanked if they would spoil it."""

    game: GameRow
    name: str
    points: int
    cheater: Player | None  # who used the cheat code, who may not be the game's owner
    opponent: str | None
    won_among: int | None


_Writer = Callable[[list[GameSummary]], None]


class PlayerRecord(NamedTuple):
    player: Player
    excluded: bool
    runs: list[UnlikelyRun]
    has_reported_results: bool  # whether they have any New York Times results
    page: Page[GameSummary]


@dataclass(slots=True)
class ListResult:
    """The finished games of one player, or of one word, on a practice list."""

    name: str
    played: int = 0
    wins: int = 0  # without the cheat code
    guesses: int = 0  # in those wins

    def add(self, game: GameRow) -> None:
        self.played += 1
        if game.outcome == Outcome.WON and not game.cheated:
            self.wins += 1
            self.guesses += game.turns


def player_record(
    db: Db, caller: Caller, player_id: int, page: int, *, suspicious_only: bool
) -> PlayerRecord:
    """Return a page of a player's games, or of only the lucky wins in their unlikely runs."""
    runs = storage.unlikely_runs(db, caller.place_id, player_id)
    fetch, size = partial(games.of_player, db, caller.place_id, player_id), _PAGE_SIZE
    if suspicious_only and runs:
        spans = [(run.kind, run.mode, run.first_game_id, run.last_game_id) for run in runs]
        fetch = partial(storage.lucky_wins, db, caller.place_id, player_id, spans)
        size = _SUSPICIOUS_A_PAGE
    found = fetch_page(fetch, page, size)
    return PlayerRecord(
        Player(player_id, players.name(db, caller.place_id, player_id)),
        excluded=player_id in players.excluded(db, caller.place_id),
        runs=runs,
        has_reported_results=bool(reported.of_player(db, caller.place_id, player_id, 1)),
        page=Page(summaries(db, caller, list(found.items)), found.number, found.more),
    )


def export(db: Db, caller: Caller, page: int, write: _Writer) -> StepwiseRead[tuple[int, bool]]:
    """Pass one page of the server's games to `write`. Return how many, and if there are more."""
    before = HIGHEST_ID
    for _ in range(page):
        last_id = storage.nth_older_id(db, caller.place_id, GAMES_PER_EXPORT, before=before)
        if last_id is None:
            raise Refusal(_NO_SUCH_PAGE)
        before = last_id
        yield
    fetch = partial(games.of_place, db, caller.place_id)
    count, before = yield from _write_games(db, caller, fetch, write, before)
    if not count:
        raise Refusal(_NO_SUCH_PAGE if page else N_("There are no games to export yet."))
    return count, bool(fetch(1, before=before))


def export_list(db: Db, caller: Caller, list_id: int, write: _Writer) -> StepwiseRead[int]:
    """Pass the latest games on a named list to `write`, and return how many there were."""
    fetch = partial(storage.of_list, db, vocabulary.named_list(db, caller.place_id, list_id).id)
    count, _last_id = yield from _write_games(db, caller, fetch, write, HIGHEST_ID)
    if not count:
        raise Refusal("Nobody has played that list yet.")
    return count


def list_results(
    db: Db, caller: Caller, list_id: int
) -> StepwiseRead[tuple[list[ListResult], list[ListResult]]]:
    """Sum a list's games by player, the most wins first, and by word, the hardest first."""
    by_player: dict[int, ListResult] = {}
    by_word: dict[str, ListResult] = {}

    def add(found: list[GameSummary]) -> None:
        for game, name, *_ in found:
            if word := MODES[game.mode].language.capitals(game.secret):  # unless it is in play
                by_word.setdefault(word, ListResult(word)).add(game)
                if not game.shared:
                    by_player.setdefault(game.player_id, ListResult(name)).add(game)

    yield from export_list(db, caller, list_id, add)
    return (
        sorted(by_player.values(), key=lambda row: (-row.wins, row.guesses)),
        sorted(
            by_word.values(), key=lambda row: (row.wins / row.played, -row.guesses / row.played)
        ),
    )


def _write_games(
    db: Db, caller: Caller, fetch: Callable[..., list[GameRow]], write: _Writer, before: int
) -> StepwiseRead[tuple[int, int]]:
    """Write a file's worth of games, newest first. Return how many, and the last one's id."""
    count = 0
    while rows := games.take_within_move_budget(
        fetch(min(_BATCH_SIZE, GAMES_PER_EXPORT - count), before=before)
    ):
        write(summaries(db, caller, [_with_all_guesses(db, row) for row in rows]))
        count, before = count + len(rows), rows[-1].id
        yield
    return count, before


def summaries(db: Db, caller: Caller, rows: list[GameRow]) -> list[GameSummary]:
    place_id = caller.place_id
    today = calendar.today_in(db, place_id, caller.now)
    in_play = play_storage.dailies_in_play(db, place_id)
    live = {contest.id for contest in contests.live(db, place_id)}

    def spoils(game: GameRow) -> bool:
        if game.outcome is None or game.contest_id in live:
            return True
        if game.number is None:  # With a deadline of its own, others may have it to play as well.
            return not game.contest_id and caller.now < (game.deadline or 0)
        own = play_storage.attempt(db, place_id, caller.id, game.mode, game.number)
        playing_it = own is not None and own.outcome is None
        return game.number >= today or (game.mode, game.number) in in_play or playing_it

    def summary(game: GameRow) -> GameSummary:
        cheater_id = games.cheater(db, game)
        cheater = Player(cheater_id, players.name(db, place_id, cheater_id)) if cheater_id else None
        contest = contests.get(db, game.contest_id)
        opponent_id = contest.opponent_of(game.player_id) if contest else None
        return GameSummary(
            game._replace(secret="", words=None) if spoils(game) else game,
            name=players.name(db, place_id, game.player_id),
            points=scoring.points(game) if game.kind == GameKind.DAILY else 0,
            opponent=players.name(db, place_id, opponent_id) if opponent_id else None,
            cheater=cheater,
            won_among=storage.won_among(db, game.id),
        )

    return list(map(summary, rows))


def _with_all_guesses(db: Db, row: GameRow) -> GameRow:
    if row.turns <= games.RECENT_MOVES:
        return row
    return row._replace(words=" ".join(games.guesses_between(db, row.id, 0, row.turns)))
