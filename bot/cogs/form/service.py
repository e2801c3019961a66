from bot.cogs.form import codes, storage
from bot.cogs.form.storage import Ahead, HeadToHead
from bot.cogs.play import storage as play_storage
from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage as standings_storage
from bot.cogs.standings.service.ladders import Ladder
from bot.cogs.standings.storage import RankingQuery
from bot.core.codes import HIGHEST_ID, GameChange, Period
from bot.core.service import Caller, calendar
from bot.core.storage import Db, jobs, places
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job
from bot.core.storage.players import Member

DAYS = 28
_PLAYERS_A_STEP = 150
_YEAR = 365


class FormLadder(Ladder):
    follows_dailies, has_periods = True, False

    def source(self, mode: str, period: str, ordinal: int, today: int) -> RankingQuery:
        return storage.ranking_query(mode)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    """Have Form counted at once if a past day has changed, or else when today is over."""
    if game.kind != GameKind.DAILY or change is GameChange.STARTED:
        return
    place = places.get(db, game.place_id)
    today = calendar.today(place, now)
    if today - DAYS <= game.puzzle_day < today:
        jobs.schedule(db, Job(codes.COUNT_FORM, place.id))
    elif not jobs.find(db, codes.COUNT_FORM, place.id):
        jobs.schedule(db, Job(codes.COUNT_FORM, place.id, due_at=calendar.end_of(place, today)))


def count_step(db: Db, job: Job, now: int) -> Job | None:
    """Count the days, and then the players. `job.progress` is how many days, or the last id."""
    place = places.get(db, job.place_id)
    today = calendar.today(place, now)
    if not job.progress:
        storage.forget_days(db, place.id)
    if job.progress < DAYS:
        is_large = storage.nth_player(db, place.id, 0, _PLAYERS_A_STEP)
        days = range(today - DAYS, today)[job.progress :][: 1 if is_large else DAYS]
        for mode in standings_storage.modes_ranked(db, place.id, GameKind.DAILY):
            storage.count_days(db, place.id, mode, days)
        if is_large:
            return job.continue_from(job.progress + 1)
    after = job.progress if job.progress > DAYS else 0
    until = storage.nth_player(db, place.id, after, _PLAYERS_A_STEP)
    storage.count_players(db, place.id, after, until or HIGHEST_ID)
    if until:
        return job.continue_from(until)
    is_played = storage.has_days(db, place.id) or play_storage.anyone_played(db, place.id, today)
    return job.continue_from(0).again_at(calendar.end_of(place, today)) if is_played else None


def just_ahead(db: Db, game: GameRow, viewer_id: int) -> Ahead | None:
    if game.kind != GameKind.DAILY:
        return None
    week = calendar.days_around(game.puzzle_day, Period.WEEK).start
    return storage.just_ahead(db, Member(game.place_id, game.player_id), game.mode, week)


def head_to_head(db: Db, caller: Caller, player_id: int, mode: str) -> HeadToHead:
    """Compare the caller with a player, in the last year's dailies that both have played."""
    today = calendar.today_in(db, caller.place_id, caller.now)
    own, theirs = (
        storage.points_on(
            db, Member(caller.place_id, each), mode, range(today - _YEAR + 1, today + 1)
        )
        for each in (caller.id, player_id)
    )
    gaps = [own[day] - theirs[day] for day in own.keys() & theirs.keys()]
    return HeadToHead(sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps))
