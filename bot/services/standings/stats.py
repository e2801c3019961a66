"""This module reads one player's record in one game."""

from collections import Counter
from typing import NamedTuple

from bot.engine import MODES, NYT, Mode
from bot.enums import Outcome, RankStatus
from bot.history.messages import LOSS
from bot.history.results import puzzle_on
from bot.services.common import Caller, Player, StepwiseRead, calendar, variants
from bot.services.streaks import reading
from bot.storage import (
    Db,
    games,
    places,
    players,
    preferences,
    races,
    ratings,
    standings,
    tournaments,
)
from bot.storage.history import nyt
from bot.storage.standings import OutcomeCount, Standing
from bot.storage.tournaments import Tournament

_BATCH_SIZE = 2_000
_MAX_SWITCHES = 9


class Stats(NamedTuple):
    player: Player
    mode: Mode
    other_modes: list[str]  # the modes to offer buttons for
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
    streak: int
    best_streak: int
    freezes: int
    duels: Standing | None
    races: int  # in any game
    races_won: int
    trophies: list[tuple[Tournament, bool]]  # each with whether it was won only with a team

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
    place = places.get(db, caller.place_id)
    reported = nyt.totals(db, place.id, player.id)
    if mode is None:
        last = games.last_finished(db, place.id, player.id)
        first = NYT if reported.played and not code else place.games[0]
        mode = last.mode if last else variants.key(db, caller, first, code)
        if code and MODES[mode].language.code != code:
            mode = variants.key(db, caller, MODES[mode].base, code)
    if mode == NYT:
        totals = _reported_totals(db, place.id, player.id, reported.best)
    else:
        totals = yield from _totals(db, place.id, player.id, mode)
    won = [total for total in totals if total.outcome == Outcome.WON]
    wins: Counter[int] = Counter()
    for total in won:
        if total.rank_status == RankStatus.RANKED:
            wins[total.turns] += total.games
    language = MODES[mode].language
    modes = {*variants.dailies_in(language), *standings.modes_played(db, place.id, player.id)}
    if reported.played:
        modes.add(NYT)
    today = calendar.today(place, caller.now)
    current = reading.current(db, place.id, player.id, mode, today)
    streak = current.length
    if mode == NYT and reported.latest >= puzzle_on(calendar.date_of(today - 1)):
        streak = reported.streak
    races_won = yield from _races_won(db, place.id, player.id)
    return Stats(
        player=Player(player.id, player.name or players.name(db, place.id, player.id)),
        mode=MODES[mode],
        other_modes=variants.in_order(modes - {mode}, language)[:_MAX_SWITCHES],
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
        streak=streak,
        best_streak=max([streak, *(total.best_streak for total in totals)]),
        freezes=current.freezes,
        trophies=tournaments.trophies(db, place.id, player.id),
        races=len(races_won),
        races_won=sum(races_won),
        duels=standings.of_player(db, place.id, ratings.ranking_query(mode), player.id),
    )


def _totals(db: Db, place_id: int, player_id: int, mode: str) -> StepwiseRead[list[OutcomeCount]]:
    found: list[OutcomeCount] = []
    after = 0
    while True:
        some, last = standings.totals(
            db, place_id, player_id, mode=mode, after=after, limit=_BATCH_SIZE
        )
        found += some
        if last is None:
            return found
        after = last
        yield


def _races_won(db: Db, place_id: int, player_id: int) -> StepwiseRead[list[bool]]:
    """Return, for each race that a player has played, whether they won it."""
    won: list[bool] = []
    after = 0
    while some := races.record_of(db, place_id, player_id, after=after, limit=_BATCH_SIZE // 10):
        won += [is_win for _id, is_win in some]
        after = some[-1][0]
        yield
    return won


def _reported_totals(db: Db, place_id: int, player_id: int, best_streak: int) -> list[OutcomeCount]:
    return [
        OutcomeCount(
            rank_status=RankStatus.RANKED,
            outcome=Outcome.LOST if guesses == LOSS else Outcome.WON,
            turns=guesses,
            cheated=False,
            hinted=False,
            games=count,
            best_streak=best_streak,
        )
        for guesses, count in nyt.guess_counts(db, place_id, player_id).items()
    ]
