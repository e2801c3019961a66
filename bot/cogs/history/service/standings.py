from collections.abc import Collection

from bot.cogs.history.readers.messages import LOSS
from bot.cogs.history.readers.results import puzzle_on
from bot.cogs.history.service import results
from bot.cogs.history.storage import imports, nyt
from bot.cogs.standings.codes import DAILY, PRACTICE
from bot.cogs.standings.storage import OutcomeCount, RankingQuery
from bot.cogs.streaks import storage as streaks_storage
from bot.cogs.streaks.codes import STREAK
from bot.core.codes import Outcome, Period, RankStatus
from bot.core.service import Caller, calendar
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db
from bot.core.storage.players import Member
from bot.messages import N_


class NytWordle:
    ladders: Collection[str] = (DAILY, STREAK, PRACTICE)
    description = N_("These are results that players reported from The New York Times's Wordle.")
    no_such_ladder = N_("Reported results have no duels and no nonstop games.")

    def source(self, ladder: str, period: str, ordinal: int, today: int) -> RankingQuery:
        shift = puzzle_on(calendar.date_of(0))  # from our days' numbers to the Times's
        if ladder == STREAK:
            return nyt.streaks(today - 1 + shift if period == Period.TODAY else None)
        first = calendar.days_of(period, ordinal).start + shift
        return (nyt.points if ladder == DAILY else nyt.averages)(period, first)

    def any_in(self, db: Db, place_id: int) -> bool:
        return nyt.any_in(db, place_id)

    def outcomes(self, db: Db, member: Member) -> list[OutcomeCount]:
        return [
            OutcomeCount(
                RankStatus.RANKED,
                Outcome.LOST if guesses == LOSS else Outcome.WON,
                guesses,
                cheated=False,
                hinted=False,
                games=count,
            )
            for guesses, count in nyt.guess_counts(db, *member).items()
        ]


class ResultData(PersonalData):
    def places(self, db: Db, player_id: int) -> list[int]:
        return imports.places_with_drafts_of(db, player_id)

    def export(self, db: Db, member: Member) -> Json:
        carried = streaks_storage.carried(db, *member)
        listed = [
            {
                "puzzle": r.number,
                "guesses": r.guesses,
                "hard": bool(r.hard),
                "voided": bool(r.voided),
            }
            for r in nyt.of_player(db, *member)
        ]
        return {
            "nyt": {
                "results": listed,
                "totals": nyt.totals(db, *member)._asdict(),
                "weeks_and_months": [each._asdict() for each in nyt.tallies(db, *member)],
                "awaiting_import": imports.draft_result_count(db, *member),
                "carried_streak": carried.length if carried else None,
            }
        }


def streak_and_best(db: Db, caller: Caller, player_id: int) -> tuple[int, int]:
    totals = nyt.totals(db, caller.place_id, player_id)
    is_alive = totals.latest >= results.todays_number(db, caller) - 1
    return totals.streak if is_alive else 0, totals.best
