from typing import Any, NamedTuple, TypedDict, Unpack

from bot.cogs.history.readers.games import GAMES as REPORTED
from bot.cogs.standings.storage import RankingQuery
from bot.cogs.tournaments import codes
from bot.cogs.tournaments.codes import TournamentState
from bot.core.storage import Db, posts, sql
from bot.core.storage.posts import Post

MAX_DAYS = 92

_NOT_EXCLUDED = "player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?1)"


class TournamentChanges(TypedDict, total=False):
    name: str
    counted: int
    edition: int
    repeats: bool
    teams: str
    team_size: int
    next_teams: str
    next_team_size: int
    state: TournamentState
    top_score: float
    winning_teams: str


def final_post(db: Db, tournament_id: int) -> Post | None:
    return sql.first(db, Post, "posts WHERE tournament_id = ?", tournament_id)


class Tournament(NamedTuple):
    id: int
    place_id: int
    name: str
    mode: str
    first_day: int
    last_day: int
    best: int
    counted: int
    edition: int
    repeats: int
    teams: str
    team_size: int
    next_teams: str
    next_team_size: int
    state: str

    @property
    def days(self) -> range:
        return range(self.first_day, self.last_day + 1)

    @property
    def dailies(self) -> list[str]:
        """Return the daily that it is played in, or none if that is played elsewhere."""
        return [] if self.mode in REPORTED else [self.mode]

    @property
    def role_ids(self) -> list[int]:
        """Return the ids of its teams' roles, in the order in which they claim a player."""
        return [int(each) for each in self.teams.split()]

    @property
    def title(self) -> str:
        return f"{self.name} {self.edition}" if self.edition else self.name


class Total(NamedTuple):
    played: int
    points: int
    score: int  # what the table is sorted by


def create(db: Db, place_id: int, name: str, mode: str, days: range, best: int) -> Tournament:
    span = {"first_day": days[0], "last_day": days[-1], "best": best, "counted": best}
    tournament_id = sql.insert(db, "tournaments", place_id=place_id, name=name, mode=mode, **span)
    return _all(db, "id = ?", tournament_id)[0]


def update(db: Db, tournament_id: int, **changes: Unpack[TournamentChanges]) -> Tournament:
    sql.update(db, "tournaments", tournament_id, **changes)
    return _all(db, "id = ?", tournament_id)[0]


def create_final_post(db: Db, tournament: Tournament, channel_id: int) -> Post:
    post = posts.create(db, codes.FINAL, tournament.place_id, channel_id)
    sql.update(db, "posts", post.id, tournament_id=tournament.id)
    return post


def of_final_post(db: Db, post: Post) -> Tournament | None:
    return get(db, sql.value(db, "SELECT tournament_id FROM posts WHERE id = ?", post.id))


def get(db: Db, tournament_id: int | None) -> Tournament | None:
    return next(iter(_all(db, "id = ?", tournament_id)), None)


def on_day(db: Db, place_id: int, day: int) -> list[Tournament]:
    """Return the tournaments that a day is part of, except cancelled ones."""
    where = f"""place_id = ?1 AND last_day BETWEEN ?2 AND ?2 + {MAX_DAYS} AND first_day <= ?2
        AND state != 'cancelled' ORDER BY id"""
    return _all(db, where, place_id, day)


def ending_from(db: Db, place_id: int, day: int) -> list[Tournament]:
    """Return the tournaments whose last day is that one or later, except cancelled ones."""
    return _all(db, "place_id = ? AND last_day >= ? AND state != 'cancelled'", place_id, day)


def repeating(db: Db, place_id: int) -> list[Tournament]:
    return _all(db, "place_id = ? AND repeats", place_id)


def latest(db: Db, place_id: int, limit: int, offset: int = 0) -> list[Tournament]:
    """Return a place's tournaments, except cancelled ones, with the last to end first."""
    where = "place_id = ? AND state != 'cancelled' ORDER BY last_day DESC, id DESC LIMIT ? OFFSET ?"
    return _all(db, where, place_id, limit, offset)


def add_player(db: Db, tournament: Tournament, player_id: int, role_id: int | None) -> None:
    """Give a player a row and a team, unless they have a row already."""
    statement = """INSERT OR IGNORE INTO tournament_players (tournament_id, player_id, place_id,
        role_id) VALUES (?, ?, ?, ?)"""
    db.execute(statement, (tournament.id, player_id, tournament.place_id, role_id))


def delete_player(db: Db, tournament_id: int, player_id: int) -> None:
    for table in ("tournament_days", "tournament_players"):
        statement = f"DELETE FROM {table} WHERE tournament_id = ? AND player_id = ?"
        db.execute(statement, (tournament_id, player_id))


def team_of(db: Db, tournament_id: int, player_id: int) -> int | None:
    query = "SELECT role_id FROM tournament_players WHERE tournament_id = ? AND player_id = ?"
    return sql.number(db, query, tournament_id, player_id)


def players_after(db: Db, tournament_id: int, player_id: int, limit: int) -> list[int]:
    query = """SELECT player_id FROM tournament_players WHERE tournament_id = ? AND player_id > ?
        ORDER BY player_id LIMIT ?"""
    return sql.column(db, query, tournament_id, player_id, limit)


def set_day(db: Db, tournament_id: int, player_id: int, day: int, points: int | None) -> None:
    """Store a player's points for a day, or delete them if that is None."""
    theirs, key = "tournament_id = ?1 AND player_id = ?2", (tournament_id, player_id, day)
    if points is None:
        db.execute(f"DELETE FROM tournament_days WHERE {theirs} AND day = ?3", key)
    else:
        statement = f"""INSERT OR REPLACE INTO tournament_days
            SELECT ?1, ?2, ?3, place_id, role_id, ?4 FROM tournament_players WHERE {theirs}"""
        db.execute(statement, (*key, points))


def days_of(db: Db, tournament_id: int, player_id: int) -> dict[int, int]:
    """Return a player's points by day, in order."""
    query = """SELECT day, points FROM tournament_days WHERE tournament_id = ? AND player_id = ?
        ORDER BY day"""
    return dict(db.execute(query, (tournament_id, player_id)))


def set_total(db: Db, tournament_id: int, player_id: int, total: Total) -> None:
    statement = """UPDATE tournament_players SET played = ?, points = ?, score = ?
        WHERE tournament_id = ? AND player_id = ?"""
    db.execute(statement, (*total, tournament_id, player_id))


def ranking_query(tournament_id: int) -> RankingQuery:
    query = """SELECT player_id, score, points AS figure, played, points > 0 AS wins,
        0 AS qualifying_count FROM tournament_players
        WHERE tournament_id = :tournament AND tournament_players.played > 0"""
    return RankingQuery(query, {"tournament": tournament_id})


def team_points(db: Db, tournament: Tournament, role_id: int) -> int:
    """Return the sum, over a tournament's days, of a team's best few members on each."""
    query = f"""WITH RECURSIVE days (day_) AS (
            SELECT ?4 UNION ALL SELECT day_ + 1 FROM days WHERE day_ < ?5)
        SELECT total((SELECT total(points) FROM (
            SELECT points FROM tournament_days INDEXED BY team_days WHERE tournament_id = ?2
            AND role_id = ?3 AND day = day_ AND {_NOT_EXCLUDED} ORDER BY points DESC LIMIT ?6)))
        FROM days"""
    span = (tournament.first_day, tournament.last_day, tournament.team_size)
    return int(sql.value(db, query, tournament.place_id, tournament.id, role_id, *span))


def count_winners(db: Db, tournament: Tournament) -> int:
    query = f"""SELECT count(*) FROM tournament_players JOIN tournaments ON id = tournament_id
        WHERE id = ?2 AND played > 0 AND score = top_score AND {_NOT_EXCLUDED}"""
    return int(sql.value(db, query, tournament.place_id, tournament.id))


def trophies(db: Db, place_id: int, player_id: int) -> list[tuple[Tournament, bool]]:
    """Return the tournaments that a player won, newest first, and if it was only with a team."""
    query = f"""SELECT {", ".join(f"tournaments.{name}" for name in Tournament._fields)},
        score != top_score FROM tournament_players AS own JOIN tournaments ON id = tournament_id
        WHERE own.place_id = ?1 AND player_id = ?2 AND state = 'finished' AND points > 0
        AND (score = top_score OR instr(winning_teams, role_id)) AND {_NOT_EXCLUDED}
        ORDER BY last_day DESC, id DESC"""
    rows = db.execute(query, (place_id, player_id))
    return [(Tournament._make(columns), bool(with_team)) for *columns, with_team in rows]


def _all(db: Db, where: str, *parameters: Any) -> list[Tournament]:
    return sql.select(db, Tournament, f"tournaments WHERE {where}", *parameters)
