"""Finding players whose luck a moderator may want to look at. It punishes nobody.

A job has the worker analyse games after they end: `load` reads a batch, `store` keeps each game's
odds, and `reassess` looks for an unlikely run among a player's recent games.
"""

from collections.abc import Container
from typing import NamedTuple

from bot.coach.report import CoachRequest
from bot.cogs.duels import storage as duels_storage
from bot.cogs.moderation import codes, storage
from bot.cogs.moderation.storage import GameEvidence, GameSeries
from bot.cogs.moderation.storage import HelpUsed as HelpUsed
from bot.cogs.moderation.storage import UnlikelyRun as UnlikelyRun
from bot.cogs.plans import storage as plans_storage
from bot.cogs.play import storage as play_storage
from bot.cogs.play.codes import GameKind
from bot.cogs.play.service import dailies
from bot.cogs.standings import storage as standings_storage
from bot.core.codes import GameChange
from bot.core.service import Caller, Page, StepwiseRead
from bot.core.service.games import vocabulary
from bot.core.service.paging import fetch_page, slice_page
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db, games, jobs, players
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job
from bot.core.storage.players import Member
from bot.engine import MODES
from bot.engine.evidence import WinChance, cheating_odds, unlikely_run
from bot.words import builtin

RECENT_GAMES = 200  # how many of a series' latest games are searched for a run

_BATCH_SIZE = 30
_GATHER_SECONDS = 15  # A finished game waits this long, so that others can share its batch.
_GUESSES = 20  # Later guesses are ignored, since hardly any word is left by then.
_ROUND_NUMBERS = (1000, 100, 50, 20, 10, 5, 3, 2)
_LARGE_LIST = 10_000  # Past this many words, a list's size changes nothing.
_PAGE_SIZE = 6
_SUSPECTS_A_PAGE = 2
_RECENT_WINS = 100
_TOP_DUELLISTS = 15
_FEWEST_INACTIVE_OPPONENTS = 2  # Wins over this many make a rating look farmed.


class UnanalysedGame(NamedTuple):
    game_id: int
    series: GameSeries
    request: CoachRequest
    ruled_out: frozenset[str]


class FarmedRating(NamedTuple):
    """A rating that rests on wins against opponents who have played almost nothing else."""

    player_id: int
    mode: str
    wins: int
    suspect_wins: int
    inactive_opponents: int


class ModerationReport(NamedTuple):
    suspects: Page[tuple[str, list[UnlikelyRun | FarmedRating]]]  # each with their name
    excluded: int  # how many players are
    complete: bool  # every game has been analysed


class EvidenceData(PersonalData):
    def export(self, db: Db, member: Member) -> Json:
        runs = [
            {"kind": run.kind, "first_game": run.first_game_id, "last_game": run.last_game_id}
            for run in storage.unlikely_runs(db, *member)
        ]
        return {"unlikely_runs": runs}

    def export_game(self, db: Db, game: GameRow) -> Json:
        odds = storage.odds_of(db, game.id)
        return {"words_possible_at_win": storage.won_among(db, game.id), "cheating_odds": odds}


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if change is GameChange.VOID_CHANGED and storage.odds_of(db, game.id):
        reassess(db, GameSeries(game.place_id, game.player_id, game.kind, game.mode))
    if change is not GameChange.FINISHED:
        return
    if game.cheated or game.hints:
        player_id = games.cheater(db, game) or game.player_id
        storage.record_help(
            db, game.place_id, player_id, cheated=game.cheated, hinted=game.hints > 0
        )
    if storage.any_unanalysed(db, game.place_id):
        pending = jobs.find(db, codes.ANALYSE_GAMES, game.place_id)
        due_at = pending.due_at if pending else now + _GATHER_SECONDS
        jobs.schedule(db, Job(codes.ANALYSE_GAMES, game.place_id, due_at=due_at))


def next_batch(db: Db, place_id: int) -> list[int]:
    return storage.unanalysed(db, place_id, _BATCH_SIZE)


def analyse_separately(db: Db, place_id: int, game_ids: list[int]) -> None:
    """Give each game of a failed batch its own job, so that only the bad one keeps failing."""
    for game_id in game_ids:
        jobs.schedule(db, Job(codes.ANALYSE_GAMES, place_id, game_id))


def load(db: Db, game_ids: list[int]) -> StepwiseRead[list[UnanalysedGame]]:
    """Read what the worker needs in order to analyse some games."""
    lists: dict[str, str | tuple[str, ...]] = {}
    found = []
    for game in filter(None, (games.get(db, game_id) for game_id in game_ids)):
        key = game.word_list
        if key not in lists:
            lists[key] = vocabulary.for_coach(db, key)
        guesses = tuple(games.guesses_between(db, game.id, 0, _GUESSES))
        # A planned word has a theme, which makes a quick win no matter of luck.
        if game.number and plans_storage.get(db, game.place_id, game.mode, game.number):
            guesses = ()
        if not MODES[game.mode].has_one_secret:
            guesses = ()
        request = CoachRequest(game.mode, game.game.word, bool(game.hard), guesses, lists[key])
        series = GameSeries(game.place_id, game.player_id, game.kind, game.mode)
        found.append(
            UnanalysedGame(game.id, series, request, _recent_secrets(db, game, lists[key]))
        )
        yield
    return found


def store(db: Db, chances_by_game: dict[int, list[WinChance]]) -> None:
    for game_id, chances in chances_by_game.items():
        won_among = next((chance.possible_words for chance in chances if chance.won), None)
        storage.put_evidence(db, GameEvidence(game_id, cheating_odds(chances), won_among))


def to_reassess(db: Db, all_series: set[GameSeries]) -> StepwiseRead[list[GameSeries]]:
    """Return the series that may need a change, so that the writer is spared the rest."""
    found = []
    for series in all_series:
        if _unlikely_run(db, series) or storage.unlikely_runs(
            db, series.place_id, series.player_id
        ):
            found.append(series)
        yield
    return found


def reassess(db: Db, series: GameSeries) -> None:
    storage.set_unlikely_run(db, series, _unlikely_run(db, series))


def findings(
    db: Db, caller: Caller, page: int, urgent: Container[int] = ()
) -> StepwiseRead[ModerationReport]:
    """Return who is worth a look and not yet excluded, `urgent` first."""
    place_id, excluded = caller.place_id, players.excluded(db, caller.place_id)
    suspects = yield from by_player(db, caller)
    ordered = sorted(suspects, key=lambda player_id: player_id not in urgent)
    named = [(players.name(db, place_id, each), suspects[each]) for each in ordered]
    return ModerationReport(
        suspects=slice_page(named, page, _SUSPECTS_A_PAGE),
        excluded=sum(1 for player_id in excluded if player_id > 0),
        complete=not storage.any_unanalysed(db, place_id),
    )


def helped(db: Db, caller: Caller, page: int) -> Page[HelpUsed]:
    """Return who used help openly, or is excluded."""
    return fetch_page(lambda *span: storage.helped(db, caller.place_id, *span), page, _PAGE_SIZE)


def farmed_ratings(
    db: Db, caller: Caller, player_id: int | None = None
) -> StepwiseRead[list[FarmedRating]]:
    """Return the leading duellists' ratings that look farmed, or only one player's."""
    place_id, found = caller.place_id, []
    for mode in duels_storage.rated_modes(db, place_id):
        for leader in standings_storage.page(
            db, place_id, duels_storage.ranking_query(mode), _TOP_DUELLISTS, 0
        ):
            if player_id not in (None, leader.player_id):
                continue
            suspect_wins, inactive_opponents = duels_storage.wins_over_inactive_players(
                db, place_id, leader.player_id, mode, _RECENT_WINS
            )
            wins = min(leader.wins, _RECENT_WINS)
            if inactive_opponents >= _FEWEST_INACTIVE_OPPONENTS and 2 * suspect_wins > wins:
                found.append(
                    FarmedRating(leader.player_id, mode, wins, suspect_wins, inactive_opponents)
                )
            yield
        yield
    return found


def by_player(db: Db, caller: Caller) -> StepwiseRead[dict[int, list[UnlikelyRun | FarmedRating]]]:
    """Return why each player who is not yet excluded is worth a look."""
    excluded = players.excluded(db, caller.place_id)
    runs = storage.unlikely_runs(db, caller.place_id)
    farmed = yield from farmed_ratings(db, caller)
    found: dict[int, list[UnlikelyRun | FarmedRating]] = {}
    for findings in (runs, farmed):
        for each in findings:
            if each.player_id not in excluded:
                found.setdefault(each.player_id, []).append(each)
    return found


def _recent_secrets(db: Db, game: GameRow, words: str | tuple[str, ...]) -> frozenset[str]:
    """Return recent dailies' words, which anyone who knows the rules can rule out."""
    if game.kind != GameKind.DAILY:
        return frozenset()
    mode = MODES[game.mode]
    size = len(
        builtin.secrets(words, mode)
        if isinstance(words, str)
        else mode.secrets(words[:_LARGE_LIST])
    )
    count = dailies.days_before_repeat(size)
    return frozenset(
        play_storage.last_dailies(db, game.place_id, game.mode, count, before=game.puzzle_day)
    )


def _unlikely_run(db: Db, series: GameSeries) -> UnlikelyRun | None:
    """Return the stretch of a series' recent games that luck can hardly explain, if any."""
    recent = storage.recent_evidence(db, series, RECENT_GAMES)
    if not (found := unlikely_run([game.evidence for game in recent])):
        return None
    run = recent[found.start : found.stop]

    def wins(among: int) -> int:
        return sum((game.won_among or 0) >= among for game in run)

    # Describe it by the largest round number of words among which most of its wins came.
    among = next(many for many in _ROUND_NUMBERS if wins(many) > wins(min(_ROUND_NUMBERS)) / 2)
    first, last = run[0].game_id, run[-1].game_id
    return UnlikelyRun(*series, found.evidence, len(run), wins(among), among, first, last)
