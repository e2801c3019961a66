"""Working out a race's standings from its games."""

from collections import defaultdict
from typing import NamedTuple

from bot.cogs.races import storage
from bot.cogs.races.storage import Race
from bot.cogs.races.storage import RoundResult as RoundResult
from bot.cogs.standings.service import scoring
from bot.core.codes import HIGHEST_ID, Outcome
from bot.core.storage import Db
from bot.core.storage.games import GameRow


class RaceStanding(NamedTuple):
    player_id: int
    name: str
    team: int
    points: int
    spare_ms: int  # the time that was left after their solves, which breaks ties
    played: bool
    cheated: bool  # whether they won any round only by cheating


def points(result: RoundResult | GameRow) -> int:
    """Return what a round scores, which is what a daily would."""
    solved = result.outcome == Outcome.WON and not result.cheated
    return scoring.points_for_win(result.mode, result.turns) if solved else 0


def place_of(table: list[RaceStanding], player_id: int) -> int | None:
    return next((place for place, row in enumerate(table, 1) if row.player_id == player_id), None)


def standings(db: Db, race_id: int, last_round_id: int = HIGHEST_ID) -> list[RaceStanding]:
    """Return a race's table after a round, best first. No two players share a place."""
    by_player: defaultdict[int, list[RoundResult]] = defaultdict(list)
    for result in storage.results(db, race_id, 0, last_round_id):
        by_player[result.player_id].append(result)
    names, table = storage.names(db, race_id), []
    for _id, player_id, team, _sat_out, has_left in storage.racers(db, race_id):
        results = by_player[player_id]
        if player_id in names and (results or not has_left):
            standing = RaceStanding(
                player_id,
                names[player_id],
                team,
                points=sum(map(points, results)),
                spare_ms=sum(each.spare_ms or 0 for each in results if points(each)),
                played=bool(results),
                cheated=any(each.cheated and each.outcome == Outcome.WON for each in results),
            )
            table.append(standing)
    # The sort is stable, so a tie to the millisecond goes to whoever joined first.
    return sorted(table, key=lambda each: (-each.points, -each.spare_ms, not each.played))


def winner(race: Race, rounds_played: int, table: list[RaceStanding]) -> RaceStanding | None:
    """Return the leader, if they have scored, had somebody to beat, and most rounds were played."""
    has_opponent = sum(each.played for each in table) > 1
    return (
        table[0] if has_opponent and table[0].points and 2 * rounds_played > race.rounds else None
    )


def team_averages(table: list[RaceStanding]) -> list[float]:
    """Return the average points in each of the two teams, over those who have made a guess."""
    teams = ([row.points for row in table if row.played and row.team == team] for team in (0, 1))
    return [sum(scores) / len(scores) if scores else 0 for scores in teams]
