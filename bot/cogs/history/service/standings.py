"""Self-reported results as the leaderboards, the stats and /mydata need them."""

from datetime import timedelta

from bot.cogs.history import codes
from bot.cogs.history.readers.games import GAMES, PUZZLE_ZERO, WORDLE, Game
from bot.cogs.history.service import placing
from bot.cogs.history.service.placing import DAY_ZERO
from bot.cogs.history.storage import imports, rankings, recording, reported
from bot.cogs.standings.codes import DAILY
from bot.cogs.standings.service.stats import CALENDAR_WEEKS, DailyRecord, DayResult
from bot.cogs.standings.storage import OutcomeCount, RankingQuery
from bot.cogs.streaks import storage as streaks_storage
from bot.cogs.streaks.codes import STREAK
from bot.core.codes import Outcome, Period, RankStatus
from bot.core.service import Caller, calendar
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db
from bot.core.storage.players import Member


def source(game: Game, ladder: str, period: str, ordinal: int, today: int) -> RankingQuery:
    if ladder == STREAK:
        return rankings.streaks(game, DAY_ZERO + today - 1 if period == Period.TODAY else None)
    first = DAY_ZERO + calendar.days_of(period, ordinal).start
    if ladder != DAILY:
        return rankings.averages(game, period, first)
    if game.key == WORDLE:
        return rankings.wordle_points(game, period, first)
    return rankings.placings(game.key, period, ordinal)


def all_round(period: str, ordinal: int) -> RankingQuery:
    return rankings.placings(codes.ALL_ROUND, period, ordinal)


def outcomes(db: Db, member: Member, game: Game) -> list[OutcomeCount]:
    return [
        OutcomeCount(
            RankStatus.RANKED,
            Outcome.WON if game.is_win(score) else Outcome.LOST,
            score,
            0,
            0,
            count,
        )
        for score, count in reported.score_counts(db, member, game.key).items()
    ]


def daily_record(db: Db, member: Member, key: str, today: int) -> DailyRecord | None:
    if key not in GAMES:
        return None
    scores = reported.scores_since(db, member, key, DAY_ZERO + today - 7 * CALENDAR_WEEKS)
    days = {
        PUZZLE_ZERO + timedelta(number): DayResult.WON
        if GAMES[key].is_win(score)
        else DayResult.LOST
        for number, score in scores.items()
    }
    totals = reported.totals(db, member, key)
    return DailyRecord(totals.streak if totals.latest >= DAY_ZERO + today - 1 else 0, days)


def best_streak(db: Db, caller: Caller, player_id: int, key: str) -> int:
    return reported.totals(db, Member(caller.place_id, player_id), key).best


class ResultData(PersonalData):
    def places(self, db: Db, player_id: int) -> list[int]:
        return imports.places_with_drafts_of(db, player_id)

    def export(self, db: Db, member: Member) -> Json:
        carried = streaks_storage.carried(db, *member)
        listed = [
            {
                "game": each.game,
                "date": str(PUZZLE_ZERO + timedelta(each.number)),
                "score": each.score,
                "hard": bool(each.hard),
                "voided": bool(each.voided),
            }
            for each in reported.of_player(db, *member)
        ]
        return {
            "self_reported": {
                "results": listed,
                "awaiting_import": imports.draft_result_count(db, *member),
                "carried_streak": carried.length if carried else None,
            }
        }

    def erase(self, db: Db, member: Member, alias: int, now: int) -> None:
        placing.place_again(db, member)


def games_played(db: Db, place_id: int) -> list[str]:
    """Return the games that a server has results of, and has not turned off."""
    played = reported.games_in(db, place_id)
    off = recording.games_off(db, place_id) if played else []
    return [key for key in GAMES if key in played and key not in off]
