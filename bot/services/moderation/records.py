"""This module reads players' games for a moderator, on screen or for a spreadsheet."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.enums import GameKind
from bot.errors import Refusal
from bot.services.common import Caller, Page, Player, StepwiseRead, calendar
from bot.services.common.paging import fetch_page
from bot.services.play import vocabulary
from bot.services.standings import scoring
from bot.storage import Db, contests, games, places, players
from bot.storage.games import GameRow
from bot.storage.history import nyt
from bot.storage.moderation import evidence
from bot.storage.moderation.evidence import UnlikelyRun
from bot.storage.sql import HIGHEST_ID

EXPORT_SIZE = 20_000

_PAGE_SIZE = 5
_BATCH_SIZE = 100


class GameSummary(NamedTuple):
    """A summary is a game whose `secret` and `words` are blank while they would spoil a puzzle."""

    game: GameRow
    name: str
    points: int
    cheater: Player | None  # on a shared board it can be anyone
    opponent: str | None


_Writer = Callable[[list[GameSummary]], None]


class PlayerRecord(NamedTuple):
    player: Player
    excluded: bool
    runs: list[UnlikelyRun]
    has_reported: bool  # results of the Times's Wordle
    page: Page[GameSummary]


def record(db: Db, caller: Caller, player_id: int, page: int, *, in_question: bool) -> PlayerRecord:
    """Return a page of a player's games, or of just those behind the evidence against them."""
    runs = evidence.unlikely_runs(db, caller.place_id, player_id)
    fetch = partial(games.of_player, db, caller.place_id, player_id)
    if in_question and runs:
        spans = [(run.kind, run.mode, run.first_game_id, run.last_game_id) for run in runs]
        fetch = partial(games.lucky_wins, db, caller.place_id, player_id, spans)
    found = fetch_page(fetch, page, _PAGE_SIZE)
    return PlayerRecord(
        Player(player_id, players.name(db, caller.place_id, player_id)),
        excluded=player_id in players.excluded(db, caller.place_id),
        runs=runs,
        has_reported=bool(nyt.of_player(db, caller.place_id, player_id, 1)),
        page=Page(summaries(db, caller, list(found.items)), found.number, found.more),
    )


def export(db: Db, caller: Caller, page: int, write: _Writer) -> StepwiseRead[tuple[int, bool]]:
    """Pass one page of the server's games to `write`. Return how many, and if there are more."""
    before = HIGHEST_ID
    for _ in range(page):
        if not (before := games.id_back(db, caller.place_id, EXPORT_SIZE, before=before) or 0):
            break
        yield
    fetch = partial(games.of_place, db, caller.place_id)
    count, before = yield from _write_games(db, caller, fetch, write, before)
    if not count and page:
        raise Refusal("There are no games to export on that page.")
    if not count:
        raise Refusal("There are no games to export yet.")
    return count, bool(fetch(1, before=before))


def export_list(db: Db, caller: Caller, list_id: int, write: _Writer) -> StepwiseRead[int]:
    """Pass the latest games on a named list to `write`, and return how many there were."""
    fetch = partial(games.of_list, db, vocabulary.named_list(db, caller.place_id, list_id).id)
    count, _last_id = yield from _write_games(db, caller, fetch, write, HIGHEST_ID)
    if not count:
        raise Refusal("Nobody has played that list yet.")
    return count


def _write_games(
    db: Db, caller: Caller, fetch: Callable[..., list[GameRow]], write: _Writer, before: int
) -> StepwiseRead[tuple[int, int]]:
    """Write a file's worth of games, newest first. Return how many, and the last one's id."""
    count = 0
    while rows := games.limit_by_moves(fetch(min(_BATCH_SIZE, EXPORT_SIZE - count), before=before)):
        write(summaries(db, caller, [_with_all_guesses(db, row) for row in rows]))
        count, before = count + len(rows), rows[-1].id
        yield
    return count, before


def summaries(db: Db, caller: Caller, rows: list[GameRow]) -> list[GameSummary]:
    place_id = caller.place_id
    today = calendar.today(places.get(db, place_id), caller.now)
    in_play = games.dailies_in_play(db, place_id)
    live = {contest.id for contest in contests.live(db, place_id)}

    def spoils(game: GameRow) -> bool:
        if game.outcome is None or game.contest_id in live:
            return True
        if game.number is None:
            return False
        own = games.attempt(db, place_id, caller.id, game.mode, game.number)
        playing_it = own is not None and own.outcome is None
        return game.number >= today or (game.mode, game.number) in in_play or playing_it

    def summary(game: GameRow) -> GameSummary:
        cheater_id = games.cheater(db, game)
        cheater = Player(cheater_id, players.name(db, place_id, cheater_id)) if cheater_id else None
        contest = contests.get(db, game.contest_id) if game.contest_id else None
        opponent_id = contest.opponent_of(game.player_id) if contest else None
        return GameSummary(
            game._replace(secret="", words=None) if spoils(game) else game,
            name=players.name(db, place_id, game.player_id),
            points=scoring.points(game) if game.kind == GameKind.DAILY else 0,
            opponent=players.name(db, place_id, opponent_id) if opponent_id else None,
            cheater=cheater,
        )

    return list(map(summary, rows))


def _with_all_guesses(db: Db, row: GameRow) -> GameRow:
    if row.turns <= games.RECENT:
        return row
    return row._replace(words=" ".join(games.guesses_between(db, row.id, 0, row.turns)))
