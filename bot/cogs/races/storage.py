from typing import NamedTuple

from bot.core.codes import RankStatus
from bot.core.storage import Db, sql
from bot.core.storage.contests import Contest
from bot.core.storage.players import Member

_NOT_EXCLUDED = (
    "player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = racers.place_id)"
)
# Each racer's game in each round, to be narrowed down by `racers.race_id`.
_GAMES = """racers CROSS JOIN race_rounds USING (race_id)
    CROSS JOIN games ON contest_id = race_rounds.id AND games.player_id = racers.player_id"""


IDLE_ROUNDS = 2  # Whoever has sat out this many in a row has probably gone.


class Race(NamedTuple):
    """A race's options. Its id is that of its contest."""

    id: int
    place_id: int
    rounds: int
    seconds: int
    list_id: int | None
    length: int | None
    teams: int


class Round(NamedTuple):
    id: int
    race_id: int
    number: int
    counts: int


class Racer(NamedTuple):
    id: int
    player_id: int
    team: int
    sat_out: int
    has_left: int


class RoundResult(NamedTuple):
    player_id: int
    round_id: int
    game_id: int
    mode: str
    outcome: str | None
    turns: int
    cheated: int
    spare_ms: int | None  # how much of the round's time was left when they finished


def create(db: Db, race: Race) -> None:
    sql.insert(db, "races", **race._asdict())


def put_in_team(db: Db, racer_id: int, team: int) -> None:
    sql.update(db, "racers", racer_id, team=team)


def leave(db: Db, race_id: int, player_id: int) -> None:
    statement = "UPDATE racers SET has_left = 1 WHERE race_id = ? AND player_id = ?"
    db.execute(statement, (race_id, player_id))


def has_left(db: Db, race_id: int, player_id: int) -> bool:
    query = "SELECT has_left FROM racers WHERE race_id = ? AND player_id = ?"
    return sql.exists(db, query, race_id, player_id)


def round_at(db: Db, race: Race, time: float) -> int | None:
    """Return the id of the round that was a race's newest at a time."""
    query = """SELECT max(id) FROM race_rounds JOIN contests USING (id)
        WHERE race_id = ? AND deadline - ? <= ?"""
    return sql.number(db, query, race.id, race.seconds, time)


def get(db: Db, race_id: int) -> Race:
    [race] = sql.select(db, Race, "races WHERE id = ?", race_id)
    return race


def set_teams(db: Db, race_id: int, *, teams: bool) -> None:
    sql.update(db, "races", race_id, teams=teams)


def add_round(db: Db, contest: Contest, race: Race, number: int, started_ms: int) -> None:
    """Store a round, with a game for every racer."""
    where = {"place_id": race.place_id, "race_id": race.id}
    sql.insert(db, "race_rounds", id=contest.id, number=number, **where)
    db.execute(
        f"""INSERT INTO games (place_id, player_id, kind, mode, secret, word_list, contest_id,
            deadline, started_ms, list_id, rank_status, started_ranked)
        SELECT racers.place_id, player_id, kind, mode, secret, word_list, contests.id, deadline,
            ?3, ?4, '{RankStatus.CONTEST}', 0
        FROM racers, contests WHERE contests.id = ?1 AND race_id = ?2 AND NOT has_left""",
        (contest.id, race.id, started_ms, race.list_id),
    )


def get_round(db: Db, contest_id: int | None) -> Round | None:
    return sql.first(db, Round, "race_rounds WHERE id = ?", contest_id)


def rounds(db: Db, race_id: int) -> list[Round]:
    return sql.select(db, Round, "race_rounds WHERE race_id = ? ORDER BY id", race_id)


def discount_round(db: Db, round_id: int) -> None:
    sql.update(db, "race_rounds", round_id, counts=False)


def secrets(db: Db, race_id: int) -> list[str]:
    """Return the words that a race has used, in order."""
    query = "SELECT secret FROM race_rounds JOIN contests USING (id) WHERE race_id = ? ORDER BY id"
    return sql.column(db, query, race_id)


def add_racer(db: Db, race: Race, player_id: int, team: int) -> None:
    """Add a player to a race, or bring them back into it. They are waited for again."""
    statement = """INSERT INTO racers (place_id, race_id, player_id, team) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET sat_out = 0, has_left = 0"""
    db.execute(statement, (race.place_id, race.id, player_id, team))


def hold_seats(db: Db, race_id: int, earlier_id: int) -> None:
    """Keep the teams of an earlier race's players, who count as having left until they join."""
    statement = """INSERT INTO racers (place_id, race_id, player_id, team, has_left)
        SELECT place_id, ?, player_id, team, 1 FROM racers WHERE race_id = ? ORDER BY id
        ON CONFLICT DO UPDATE SET team = excluded.team"""
    db.execute(statement, (race_id, earlier_id))


def release_seats(db: Db, race_id: int) -> None:
    """Forget the seats in a lobby that nobody has come back to."""
    db.execute("DELETE FROM racers WHERE race_id = ? AND has_left", (race_id,))


def racers(db: Db, race_id: int) -> list[Racer]:
    """Return everyone who has joined a race, in the order of joining."""
    return sql.select(db, Racer, "racers WHERE race_id = ? ORDER BY id", race_id)


def delete_racer(db: Db, race_id: int, player_id: int) -> None:
    db.execute("DELETE FROM racers WHERE race_id = ? AND player_id = ?", (race_id, player_id))


def names(db: Db, race_id: int) -> dict[int, str]:
    """Return the names of a race's players by their ids, except those of excluded players."""
    query = f"""SELECT player_id, name FROM racers JOIN members USING (place_id, player_id)
        WHERE race_id = ? AND {_NOT_EXCLUDED}"""
    return dict(db.execute(query, (race_id,)))


def note_who_sat_out(db: Db, ended: Round) -> None:
    statement = """UPDATE racers SET sat_out = iif(EXISTS (SELECT 1 FROM games
        WHERE contest_id = ? AND games.player_id = racers.player_id AND turns), 0, sat_out + 1)
        WHERE race_id = ?"""
    db.execute(statement, (ended.id, ended.race_id))


def team_of(db: Db, race_id: int, player_id: int) -> int | None:
    query = "SELECT team FROM racers WHERE race_id = ? AND player_id = ?"
    return sql.number(db, query, race_id, player_id)


def everyone_finished(db: Db, round_id: int) -> bool:
    """Return whether somebody has finished a round, and nobody else is waited for."""
    query = """SELECT EXISTS (SELECT 1 FROM games WHERE contest_id = ?1 AND outcome IS NOT NULL)
        AND NOT EXISTS (SELECT 1 FROM race_rounds JOIN racers USING (race_id)
            CROSS JOIN games ON contest_id = ?1 AND games.player_id = racers.player_id
            WHERE race_rounds.id = ?1 AND outcome IS NULL AND NOT has_left
            AND (turns OR NOT sat_out))"""
    return sql.exists(db, query, round_id)


def results(db: Db, race_id: int, first_round_id: int, last_round_id: int) -> list[RoundResult]:
    """Return the results in a span of a race's rounds, except voided ones and spoiled rounds'."""
    query = """SELECT player_id, contest_id, games.id, games.mode, outcome, turns, cheated,
        contests.deadline * 1000 - finished_ms
        FROM race_rounds JOIN contests USING (id) CROSS JOIN games ON contest_id = contests.id
        WHERE race_id = ? AND race_rounds.id BETWEEN ? AND ? AND counts AND turns AND NOT voided"""
    return list(map(RoundResult._make, db.execute(query, (race_id, first_round_id, last_round_id))))


def game_ids(db: Db, race_id: int, player_id: int) -> dict[int, int]:
    """Return a racer's game in each round that counts, by the round's number."""
    query = f"""SELECT race_rounds.number, games.id FROM {_GAMES}
        WHERE racers.race_id = ? AND racers.player_id = ? AND counts ORDER BY race_rounds.id"""
    return dict(db.execute(query, (race_id, player_id)))


def count_solved(db: Db, race_id: int, player_id: int) -> int:
    query = f"""SELECT count(*) FROM {_GAMES} WHERE racers.race_id = ? AND racers.player_id = ?
        AND counts AND outcome = 'won' AND NOT (cheated OR voided)"""
    return int(sql.value(db, query, race_id, player_id))


def record_of(
    db: Db, place_id: int, player_id: int, *, after: int, limit: int
) -> list[tuple[int, bool]]:
    """Return some of the finished races that a player guessed in, and whether they won each."""
    query = """SELECT racers.id, winner_id IS player_id FROM racers INDEXED BY racers_by_player
        JOIN contests ON contests.id = race_id
        WHERE racers.place_id = ? AND player_id = ? AND racers.id > ? AND state = 'closed'
        AND EXISTS (SELECT 1 FROM race_rounds CROSS JOIN games ON contest_id = race_rounds.id
            WHERE race_id = racers.race_id AND games.player_id = racers.player_id
            AND counts AND turns AND NOT voided)
        ORDER BY racers.id LIMIT ?"""
    return db.execute(query, (place_id, player_id, after, limit)).fetchall()


def races_of(db: Db, member: Member, limit: int) -> list[int]:
    query = "SELECT race_id FROM racers WHERE place_id = ? AND player_id = ? LIMIT ?"
    return sql.column(db, query, *member, limit)


def rounds_played(db: Db, race_id: int) -> int:
    """Count a finished race's rounds, without any that was spoiled or that its end cut short."""
    query = """SELECT count(*) FROM race_rounds JOIN contests USING (id) WHERE race_id = ?1
        AND counts AND closed_at < (SELECT closed_at FROM contests WHERE id = ?1)"""
    return int(sql.value(db, query, race_id))
