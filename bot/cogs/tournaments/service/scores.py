"""Keeping each tournament's table in step with the dailies that are played in it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.service import scoring
from bot.cogs.tournaments import codes, storage
from bot.cogs.tournaments.codes import TournamentState
from bot.cogs.tournaments.storage import Total, Tournament
from bot.core.codes import GameChange
from bot.core.service import calendar
from bot.core.storage import Db, forgiven_days, jobs
from bot.core.storage.forgiven_days import EVERYONE
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job

_TIE_BREAK_ROOM = 100  # more than the points of any one day
_BATCH_SIZE = 50


class TournamentMove(NamedTuple):
    tournament: Tournament
    points: int
    rank: int
    rank_before: int | None  # None if they had no points
    counts: bool  # whether the day is among their best


class TournamentMoves(NamedTuple):
    moves: list[TournamentMove]


def total(points_by_day: Mapping[int, int], counted: int) -> Total:
    """Add up a player's best days. The next best one breaks ties."""
    best_first = sorted(points_by_day.values(), reverse=True)
    points, next_best = sum(best_first[:counted]), sum(best_first[counted : counted + 1])
    return Total(len(best_first), points, points * _TIE_BREAK_ROOM + next_best)


def dropped_days(points_by_day: Mapping[int, int], counted: int) -> set[int]:
    """Return the days that are not among a player's best. Of equal days, the later is dropped."""
    return set(sorted(points_by_day, key=lambda day: (-points_by_day[day], day))[counted:])


def create(db: Db, place_id: int, name: str, mode: str, days: range, best: int) -> Tournament:
    """Store a tournament with the job that ends it."""
    tournament = storage.create(db, place_id, name, mode, days, best)
    _follow_calendar(db, tournament)
    return storage.get(db, tournament.id) or tournament


def on_optional_days_changed(db: Db, place_id: int, first_day: int, now: int) -> None:
    for tournament in storage.ending_from(db, place_id, first_day):
        _follow_calendar(db, tournament)


def _follow_calendar(db: Db, tournament: Tournament) -> None:
    """Bring a tournament into line with the days that are forgiven, and with the time zone."""
    place_id, days = tournament.place_id, tournament.days
    optional = forgiven_days.optional_days(
        db, place_id, EVERYONE, tournament.mode, after=days.start - 1
    )
    counted = max(1, min(tournament.best, sum(day not in optional for day in days)))
    if counted != tournament.counted:
        storage.update(db, tournament.id, counted=counted)
        jobs.schedule(db, Job(codes.RECOUNT_TOURNAMENT, place_id, tournament.id))
    if tournament.state == TournamentState.RUNNING:
        jobs.schedule(db, Job(codes.END_TOURNAMENT, place_id, tournament.id))


def start_next_editions(db: Db, place_id: int, today: int) -> None:
    """Follow each repeating tournament whose days are over with its next edition."""
    for old in storage.repeating(db, place_id):
        if old.last_day < today:
            length = len(old.days)
            # Editions that would have passed while the bot was offline are left out.
            first_day = today - (today - old.first_day) % length
            new = create(
                db, place_id, old.name, old.mode, range(first_day, first_day + length), old.best
            )
            storage.update(db, old.id, repeats=False)
            storage.update(
                db,
                new.id,
                repeats=True,
                edition=old.edition + 1,
                teams=old.next_teams,
                team_size=old.next_team_size,
                next_teams=old.next_teams,
                next_team_size=old.next_team_size,
            )


def enter(db: Db, daily: GameRow, role_ids: Collection[int]) -> None:
    """Enter a player who has begun a daily in its tournaments, in the first team that they hold."""
    start_next_editions(db, daily.place_id, daily.puzzle_day)  # in case its job is behind
    for tournament in of_daily(db, daily):
        team = next((role_id for role_id in tournament.role_ids if role_id in role_ids), None)
        storage.add_player(db, tournament, daily.player_id, team)


def of_daily(db: Db, game: GameRow) -> list[Tournament]:
    if game.kind != GameKind.DAILY:
        return []
    found = storage.on_day(db, game.place_id, game.puzzle_day)
    return [tournament for tournament in found if tournament.mode == game.mode]


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if change is GameChange.STARTED:
        return
    for tournament in of_daily(db, game):
        if change is GameChange.ERASED:
            storage.delete_player(db, tournament.id, game.player_id)
        elif change is not GameChange.EXCLUSION_CHANGED:
            points = scoring.points(game) if game.ranked or game.forfeited else None
            storage.set_day(db, tournament.id, game.player_id, game.puzzle_day, points)
            _recount(db, tournament, game.player_id)
        # A card follows today's dailies by itself, but not a late or a corrected result.
        today = calendar.today_in(db, game.place_id, now)
        if change is not GameChange.FINISHED or game.number != today:
            jobs.schedule(db, Job(codes.REDRAW_TOURNAMENT, game.place_id, tournament.id))
        if tournament.state == TournamentState.RUNNING and tournament.last_day < today:
            jobs.schedule(db, Job(codes.END_TOURNAMENT, game.place_id, tournament.id))


def recount_step(db: Db, job: Job, now: int) -> Job | None:
    """Work out the next few players' totals again. `job.progress` is the last player's id."""
    if not (tournament := storage.get(db, job.subject_id)):
        return None
    player_ids = storage.players_after(db, tournament.id, job.progress, _BATCH_SIZE)
    for player_id in player_ids:
        _recount(db, tournament, player_id)
    if player_ids:
        return job.continue_from(player_ids[-1])
    jobs.schedule(db, Job(codes.REDRAW_TOURNAMENT, job.place_id, tournament.id))
    return None


def moves(db: Db, daily: GameRow, viewer_id: int) -> TournamentMoves:
    """Return where a finished daily's player stands in its tournaments, and would without it."""
    found = []
    for tournament in of_daily(db, daily):
        source = storage.ranking_query(tournament.id)
        own = standings_storage.of_player(db, daily.place_id, source, daily.player_id)
        days = storage.days_of(db, tournament.id, daily.player_id)
        if not (own and own.figure and daily.number in days):
            continue
        others = {day: points for day, points in days.items() if day != daily.number}
        before = total(others, tournament.counted)
        above_now, above_before = (
            standings_storage.count_above(db, daily.place_id, source, score)
            for score in (own.score, before.score)
        )
        if own.score > before.score:
            above_before -= 1  # that count has the player themselves in it
        rank_before = above_before + 1 if before.points else None
        counts = own.figure > before.points
        found.append(
            TournamentMove(tournament, int(own.figure), above_now + 1, rank_before, counts)
        )
    return TournamentMoves(found)


def _recount(db: Db, tournament: Tournament, player_id: int) -> None:
    days = storage.days_of(db, tournament.id, player_id)
    storage.set_total(db, tournament.id, player_id, total(days, tournament.counted))


def on_day_placed(
    db: Db, place_id: int, game: str, day: int, points: Mapping[int, int | None], now: int
) -> None:
    """Follow the placings of a game that is played elsewhere."""
    if not points:
        return
    start_next_editions(db, place_id, calendar.today_in(db, place_id, now))
    for tournament in storage.on_day(db, place_id, day):
        if tournament.mode == game:
            for player_id, earned in points.items():
                if earned is not None:
                    storage.add_player(db, tournament, player_id, None)
                storage.set_day(db, tournament.id, player_id, day, earned)
                _recount(db, tournament, player_id)
            jobs.schedule(db, Job(codes.REDRAW_TOURNAMENT, place_id, tournament.id))
