"""Whom a moderator may want to look at. Nothing follows from it by itself.

Games are weighed in the worker after they end: `batch` reads some, `store` keeps their weights,
`assess` looks for unlikely runs and `conclude` keeps those.
"""

from typing import NamedTuple

from bot.coach.report import Case
from bot.engine import MODES
from bot.engine.evidence import Chance, cheating_odds, unlikely_run
from bot.enums import GameKind
from bot.services.common import Caller, Page, StepwiseRead
from bot.services.common.change import GameChange
from bot.services.common.paging import fetch_page
from bot.services.play import dailies, vocabulary
from bot.storage import Db, games, places, players, ratings, standings
from bot.storage.games import GameRow
from bot.storage.lists import word_lists
from bot.storage.moderation import audit_log, evidence
from bot.storage.moderation.audit_log import HelpUsed as HelpUsed
from bot.storage.moderation.evidence import GameEvidence, GameSeries
from bot.storage.moderation.evidence import UnlikelyRun as UnlikelyRun
from bot.storage.moderation.evidence import next_place as next_place
from bot.words import builtin

RECENT_GAMES = 200  # of each kind and mode, in which a run is looked for

_BATCH = 30
_GUESSES = 20  # of a game, after which hardly any word is left to be lucky with
_MANY_WORDS = (1000, 100, 50, 20, 10, 5, 3, 2)
_PLENTY = 10_000  # words, past which a list's size changes nothing
_PAGE_SIZE = 6
_MOST_SUSPECTS = 5
_TOP_DUELLISTS = 15
_FEEDERS = 2  # rivals, from which a rating that mostly rests on them is named


class UnanalysedGame(NamedTuple):
    game_id: int
    series: GameSeries
    case: Case
    ruled_out: frozenset[str]


class FarmedRating(NamedTuple):
    """A duel rating that is built on rivals who have played nothing else."""

    player_id: int
    mode: str
    wins: int
    fed: int
    feeders: int


class ModerationReport(NamedTuple):
    declared: Page[HelpUsed]
    unlikely: list[tuple[str, list[UnlikelyRun | FarmedRating]]]  # by player, with their name
    more_unlikely: int
    complete: bool  # every game has been weighed


def react(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if change is GameChange.VOID_CHANGED:  # weighing it again has its player assessed again
        evidence.forget(db, game.id)
    elif change is GameChange.FINISHED and (game.cheated or game.hints):
        player_id = games.cheater(db, game) or game.player_id
        audit_log.note_help(
            db, game.place_id, player_id, cheated=game.cheated, hinted=game.hints > 0
        )


def batch(db: Db, place_id: int) -> StepwiseRead[list[UnanalysedGame]]:
    lists: dict[str, str | tuple[str, ...]] = {}
    found = []
    for game_id in evidence.unanalysed(db, place_id, _BATCH):
        if not (game := games.get(db, game_id)):
            continue
        key = game.word_list
        if key not in lists:
            lists[key] = (
                key if vocabulary.is_builtin(key) else tuple(word_lists.text(db, key).split())
            )
        own_daily = game.kind == GameKind.DAILY and not vocabulary.is_builtin(key)
        # The first release went through a server's list in turn, so its last words were certain.
        knowable = own_daily and not game.started_ranked
        guesses = (
            ()
            if knowable or game.list_id
            else tuple(games.guesses_between(db, game.id, 0, _GUESSES))
        )
        case = Case(game.mode, game.secret, bool(game.hard), guesses, lists[key])
        series = GameSeries(place_id, game.player_id, game.kind, game.mode)
        found.append(UnanalysedGame(game.id, series, case, _counted_off(db, game, lists[key])))
        if len(found) % 5 == 0:
            yield
    return found


def store(db: Db, weighed: list[tuple[int, list[Chance]]]) -> None:
    evidence.put(
        db,
        [
            GameEvidence(
                game_id, cheating_odds(chances), next((c.among for c in chances if c.won), None)
            )
            for game_id, chances in weighed
        ],
    )


def assess(
    db: Db, all_series: set[GameSeries]
) -> StepwiseRead[dict[GameSeries, UnlikelyRun | None]]:
    """Only those whose standing has changed."""
    changed = {}
    for series in all_series:
        runs = evidence.suspects(db, series.place_id, series.player_id)
        before = any(run[: len(series)] == series for run in runs)
        recent = evidence.recent(db, series, RECENT_GAMES)
        run = unlikely_run([game.evidence for game in recent])
        if run or before:
            changed[series] = run and _describe(series, run.evidence, recent[run.start : run.stop])
        yield
    return changed


def conclude(db: Db, changed: dict[GameSeries, UnlikelyRun | None]) -> None:
    for series, suspect in changed.items():
        evidence.set_suspect(db, series, suspect)


def findings(db: Db, caller: Caller, page: int) -> StepwiseRead[ModerationReport]:
    """Players who are excluded have been looked at already."""
    place_id, excluded = caller.place_id, players.excluded(db, caller.place_id)
    unlikely: list[UnlikelyRun | FarmedRating] = [
        run for run in evidence.suspects(db, place_id) if run.player_id not in excluded
    ]
    for mode in ratings.modes(db, place_id):
        for leader in standings.page(db, place_id, ratings.board(mode), _TOP_DUELLISTS, 0):
            fed, feeders = ratings.wins_over_inactive_players(db, place_id, leader.player_id, mode)
            if feeders >= _FEEDERS and 2 * fed > leader.wins:
                unlikely.append(FarmedRating(leader.player_id, mode, leader.wins, fed, feeders))
            yield
    by_player: dict[int, list[UnlikelyRun | FarmedRating]] = {}
    for finding in unlikely:
        by_player.setdefault(finding.player_id, []).append(finding)
    named = list(by_player.items())[:_MOST_SUSPECTS]
    return ModerationReport(
        declared=fetch_page(lambda *span: audit_log.helped(db, place_id, *span), page, _PAGE_SIZE),
        unlikely=[(players.name(db, place_id, player_id), theirs) for player_id, theirs in named],
        more_unlikely=len(by_player) - len(named),
        complete=not evidence.unanalysed(db, place_id, 1),
    )


def _counted_off(db: Db, game: GameRow, words: str | tuple[str, ...]) -> frozenset[str]:
    """Recent dailies' words, which anyone who knows the rules can rule out."""
    if game.kind != GameKind.DAILY:
        return frozenset()
    mode = MODES[game.mode]
    size = len(
        builtin.secrets(words, mode) if isinstance(words, str) else mode.secrets(words[:_PLENTY])
    )
    count = dailies.days_before_repeat(size)
    return frozenset(
        places.last_dailies(db, game.place_id, game.mode, count, before=game.number or 0)
    )


def _describe(series: GameSeries, weight: float, run: list[GameEvidence]) -> UnlikelyRun:
    """By the largest round number of words among which a good share of the run was won."""

    def wins(among: int) -> int:
        return sum((game.won_among or 0) >= among for game in run)

    among = next(many for many in _MANY_WORDS if 2 * wins(many) > wins(_MANY_WORDS[-1]))
    return UnlikelyRun(
        *series, weight, len(run), wins(among), among, run[0].game_id, run[-1].game_id
    )
