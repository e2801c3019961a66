"""Keeping the stored streaks in step with the dailies and the forgiven days."""

from bot.cogs.badges.service import awarding
from bot.cogs.play.codes import GameKind
from bot.cogs.standings.service import scoring
from bot.cogs.streaks import codes, storage
from bot.cogs.streaks.service.counting import counter_for
from bot.cogs.streaks.storage import StreakKey
from bot.core.codes import HIGHEST_ID, Forgiveness, GameChange, Outcome
from bot.core.service import calendar
from bot.core.storage import Db, forgiven_days, games, jobs
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job

BATCH_SIZE = 10  # dailies


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind != GameKind.DAILY or change not in (GameChange.FINISHED, GameChange.VOID_CHANGED):
        return
    day = game.puzzle_day
    if change is GameChange.FINISHED and game.outcome == Outcome.INTERRUPTED:
        forgiven_days.add(db, game.place_id, game.player_id, day, Forgiveness.OUTAGE)
        recount_player(db, game.place_id, game.player_id, day)
    else:
        recount(db, storage.key_of(game), day)


def recount_player(db: Db, place_id: int, player_id: int, first_day: int) -> bool:
    """Recount a player's streak in every daily. Return False if a job has taken some over."""
    keys = [
        StreakKey(place_id, player_id, mode) for mode in storage.lengths(db, place_id, player_id)
    ]
    return max((recount(db, key, first_day) for key in keys), default=0) <= BATCH_SIZE


def recount(db: Db, key: StreakKey, first_day: int) -> int:
    """Work out a streak again from a day onwards, and return how many dailies that took.

    If there are many, a job takes over the rest.
    """
    streak = storage.before(db, key, first_day)
    dailies = storage.dailies_from(db, key, first_day, BATCH_SIZE + 1)
    counter = counter_for(db, key, streak, dailies[-1].day if dailies else streak.day)
    last_day = dailies[-1].day if len(dailies) > BATCH_SIZE else HIGHEST_ID
    storage.clear_uncounted(db, key, first_day, last_day)
    shortened: dict[tuple[str, int], GameRow] = {}  # periods that may have lost their longest
    for daily in dailies[:BATCH_SIZE]:
        streak = counter.after(streak, daily)
        if streak == daily.stored:
            continue
        game = storage.store_with_game(db, daily.game_id, streak)
        periods = scoring.periods_of(game)
        if streak.length < daily.stored.length:
            shortened |= dict.fromkeys(periods, game)
        else:
            storage.raise_longest(db, game, periods, streak.length)
        awarding.reassess(db, game)
    for (period, ordinal), game in shortened.items():
        storage.find_longest(db, game, period, ordinal, calendar.days_of(period, ordinal))

    if len(dailies) > BATCH_SIZE:
        following = dailies[-1]
        job = Job(codes.RECOUNT_STREAKS, key.place_id, following.game_id, progress=following.day)
        jobs.schedule(db, job)
    else:
        if counter.carried and counter.carried.day >= streak.day:
            streak = counter.until(streak, counter.carried.day)
        storage.set_latest(db, key, streak, counter.last_chance(streak))
    return len(dailies)


def recount_step(db: Db, job: Job, now: int) -> None:
    """Go on with a long recount, from the day in `job.progress`."""
    if game := games.get(db, job.subject_id):
        recount(db, storage.key_of(game), job.progress)
