"""Voiding games and excluding players. Each has a preview, a log entry and an undo."""

from typing import NamedTuple

from bot.cogs.duels import storage as duels_storage
from bot.cogs.history.service import placing
from bot.cogs.moderation import codes
from bot.cogs.moderation.service import records
from bot.cogs.moderation.service.records import GameSummary
from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.service import scoring
from bot.cogs.streaks.service import reading
from bot.core.codes import HIGHEST_ID, GameChange, Period
from bot.core.service import Caller, Player, audit, calendar, listeners
from bot.core.service.games import rank_status
from bot.core.storage import Db, games, jobs, places, players
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job
from bot.core.storage.players import Member
from bot.errors import Refusal
from bot.messages import N_

_BATCH_SIZE = 20


class VoidEffect(NamedTuple):
    """What voiding a game would take away, or restoring it would give back."""

    summary: GameSummary
    points: int
    in_averages: bool
    streaks: tuple[int, int] | None  # with this game and without it, if they differ
    ratings: list[tuple[str, int | None]]  # each duellist's name and gain, where that is known


class ExcludeEffect(NamedTuple):
    player: Player
    excluded: bool
    season_points: int
    rated_duels: int


def void_effect(db: Db, caller: Caller, game_id: int) -> VoidEffect:
    game = _finished(db, caller, game_id)
    counted = rank_status.as_if_restored(game)
    today = calendar.today_in(db, game.place_id, caller.now)
    streak = reading.current(db, game.place_id, game.player_id, game.mode, today).length
    without = reading.if_voided(db, game, today).length if game.kind == GameKind.DAILY else streak
    return VoidEffect(
        records.summaries(db, caller, [game])[0],
        points=scoring.points(counted) if game.kind == GameKind.DAILY else 0,
        in_averages=bool(counted.ranked or counted.forfeited),
        streaks=(streak, without) if without != streak else None,
        ratings=[
            (players.name(db, game.place_id, player_id), change)
            for player_id, change in duels_storage.rating_changes(db, game)
        ],
    )


def void(db: Db, caller: Caller, game_id: int, reason: str | None, *, undo: bool) -> GameSummary:
    game = _finished(db, caller, game_id)
    if bool(game.voided) != undo:
        text = (
            N_("Game {id} has not been voided.")
            if undo
            else N_("Game {id} has been voided already.")
        )
        raise Refusal(text, id=game_id)
    game = games.update(db, game.id, voided=not undo)
    game = listeners.game_changed(db, game, GameChange.VOID_CHANGED, caller.now)
    action = codes.RESTORE if undo else codes.VOID
    audit.record(
        db, caller, action, subject_id=game.player_id, reason=reason, mode=game.mode, id=game.id
    )
    return records.summaries(db, caller, [game])[0]


def exclude_effect(db: Db, caller: Caller, player_id: int) -> ExcludeEffect:
    place = places.get(db, caller.place_id)
    modes = games.modes_played(db, place.id, player_id)
    season = place.season_on(calendar.today(place, caller.now))
    boards = (standings_storage.daily_points(mode, Period.SEASON, season) for mode in modes)
    rated = filter(
        None, (duels_storage.get_rating(db, place.id, mode, player_id) for mode in modes)
    )
    return ExcludeEffect(
        Player(player_id, players.name(db, place.id, player_id)),
        excluded=player_id in players.excluded(db, place.id),
        season_points=sum(
            standings_storage.figure(db, place.id, board, player_id) for board in boards
        ),
        rated_duels=sum(rating.played for rating in rated),
    )


def exclude(db: Db, caller: Caller, player: Player, reason: str | None, *, undo: bool) -> None:
    """Exclude or readmit a player. If `player` has no name, the stored one is kept."""
    if not players.set_excluded(db, caller.place_id, player.id, excluded=not undo):
        raise Refusal(
            N_("That player is not excluded.") if undo else N_("That player is excluded already.")
        )
    if player.name:
        players.save_name(db, caller.place_id, *player)
    jobs.schedule(db, Job(codes.APPLY_EXCLUSION, caller.place_id, player.id, progress=HIGHEST_ID))
    placing.place_again(db, Member(caller.place_id, player.id))
    action = codes.READMIT if undo else codes.EXCLUDE
    audit.record(db, caller, action, subject_id=player.id, reason=reason)


def apply_exclusion_step(db: Db, job: Job, now: int) -> Job | None:
    """Bring posts and ratings into line with an exclusion."""
    rows = games.of_player(db, job.place_id, job.subject_id, _BATCH_SIZE, before=job.progress)
    for game in rows:
        listeners.game_changed(db, game, GameChange.EXCLUSION_CHANGED, now)
    return job.continue_from(rows[-1].id) if rows else None


def _finished(db: Db, caller: Caller, game_id: int) -> GameRow:
    game = games.get(db, game_id)
    if game is None or game.place_id != caller.place_id:
        raise Refusal("This server has no game {id}. `/mod player` lists the numbers.", id=game_id)
    if not game.outcome:
        raise Refusal("Game {id} is still being played, so it has no result to void.", id=game_id)
    return game
