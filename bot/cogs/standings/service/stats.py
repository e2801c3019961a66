"""Reading one player's record in one game."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from bot.cogs.standings import storage
from bot.cogs.standings.service.ladders import REPORTED_GAMES, ReportedGame, game_of
from bot.cogs.standings.storage import OutcomeCount
from bot.core.codes import Outcome, RankStatus
from bot.core.seams import Seam
from bot.core.service import Caller, Player, StepwiseRead, calendar, variants
from bot.core.service.rules import RULES
from bot.core.storage import Db, games, places, players, preferences
from bot.core.storage.players import Member
from bot.engine import LANGUAGES, MODES, Mode

_BATCH_SIZE = 2_000
_MAX_SWITCHES = 24
CALENDAR_WEEKS = 17


class DayResult(Enum):
    WON = auto()
    LOST = auto()
    FROZEN = auto()
    FORGIVEN = auto()


class DailyRecord(NamedTuple):
    streak: int
    days: dict[date, DayResult]  # of the last `CALENDAR_WEEKS`, without those that were missed


# Each is given a player, a mode and today, and may know how their dailies went.
DAILY_RECORDS: Seam[Callable[[Db, Member, str, int], DailyRecord | None]] = Seam()


class Stats(NamedTuple):
    player: Player
    mode: Mode | ReportedGame
    other_modes: list[str]  # the modes to offer besides
    theme: str | None  # the viewer's
    excluded: bool
    played: int
    won: int
    hinted_wins: int
    cheated_wins: int
    cheated: int
    ranked: int
    forfeits: int
    wins: dict[int, int]  # ranked wins, by number of guesses
    dailies: DailyRecord | None
    today: date

    @property
    def win_rate(self) -> float:
        return sum(self.wins.values()) / (self.ranked + self.forfeits) if self.ranked else 0

    @property
    def average(self) -> float | None:
        total = sum(guesses * count for guesses, count in self.wins.items())
        return total / sum(self.wins.values()) if self.wins else None


def stats(
    db: Db, caller: Caller, player: Player, mode: str | None, code: str | None = None
) -> StepwiseRead[Stats]:
    """Return a player's stats in a mode, or in that of their last game if none is named."""
    place, member = places.get(db, caller.place_id), Member(caller.place_id, player.id)
    reported = {
        key: found for key, game in REPORTED_GAMES.items() if (found := game.outcomes(db, member))
    }
    if mode is None:
        last = games.last_finished(db, place.id, player.id)
        first = place.games[0] if code else next(iter(reported), place.games[0])
        mode = (
            last.mode
            if last
            else first
            if first in reported
            else variants.key(db, caller, first, code)
        )
        if code and MODES[mode].language.code != code:
            mode = variants.key(db, caller, MODES[mode].base, code)
    totals = (
        reported.get(mode, []) if mode in REPORTED_GAMES else (yield from _totals(db, member, mode))
    )
    won = [total for total in totals if total.outcome == Outcome.WON]
    wins: Counter[int] = Counter()
    for total in won:
        if total.rank_status == RankStatus.RANKED:
            wins[total.turns] += total.games
    language = LANGUAGES[place.language] if mode in REPORTED_GAMES else MODES[mode].language
    today = calendar.today(place, caller.now)
    records = (read(db, member, mode, today) for read in DAILY_RECORDS)
    modes = {*variants.dailies_in(language), *games.modes_played(db, *member)}
    others = [key for key in (*variants.in_order(modes, language), *reported) if key != mode]
    return Stats(
        player=Player(player.id, player.name or players.name(db, *member)),
        mode=game_of(mode),
        other_modes=others[:_MAX_SWITCHES],
        theme=preferences.get(db, caller.id).theme,
        excluded=player.id in players.excluded(db, place.id),
        played=sum(total.games for total in totals),
        won=sum(total.games for total in won),
        hinted_wins=sum(total.games for total in won if total.hinted and not total.cheated),
        cheated_wins=sum(total.games for total in won if total.cheated),
        cheated=sum(total.games for total in totals if total.cheated),
        ranked=sum(total.games for total in totals if total.rank_status == RankStatus.RANKED),
        forfeits=sum(total.games for total in totals if total.rank_status == RankStatus.FORFEITED),
        wins=dict(wins),
        dailies=next(filter(None, records), None),
        today=calendar.date_of(today),
    )


def _totals(db: Db, member: Member, mode: str) -> StepwiseRead[list[OutcomeCount]]:
    left_out = [kind for kind, rules in RULES.items() if not rules.in_stats]
    found: list[OutcomeCount] = []
    after = 0
    while True:
        some, last = storage.totals(db, member, mode, left_out, after=after, limit=_BATCH_SIZE)
        found += some
        if last is None:
            return found
        after = last
        yield
