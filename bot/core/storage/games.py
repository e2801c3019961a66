from itertools import accumulate
from typing import Any, NamedTuple, TypedDict, Unpack

import orjson

from bot.core.codes import HIGHEST_ID, Outcome, RankStatus
from bot.core.storage import Db, sql
from bot.core.storage.places import Puzzle
from bot.engine import CHEAT_CODE, MODES, Game

# A game is loaded with this many of its last moves. The index `late_moves` repeats it.
RECENT_MOVES = 40
_MOVES_A_STEP = 3_000


_VISIBLE = """contest_id = ?1 AND NOT voided
    AND player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?2)"""


class GameRow(NamedTuple):
    id: int
    place_id: int
    player_id: int
    kind: str
    mode: str
    secret: str
    word_list: str
    started_ms: int
    hard: int
    public: int
    seed: int | None
    number: int | None
    contest_id: int | None
    deadline: int | None
    hints: int
    hint_turn: int
    hint_step: int
    voided: int
    posted: int
    outcome: str | None
    finished_ms: int | None
    turns: int
    cheated: int
    day: int | None
    season: int | None
    # Older guesses that still say something about the letters.
    informative_guesses: str | None
    summarised_turns: int | None
    started_ranked: int | None
    list_id: int | None
    rank_status: str
    shared: int  # a whole channel plays on it, and `player_id` is only whoever started it
    alternatives: str | None  # as in `Game`, with spaces between
    words: str | None  # the recent guesses, with spaces between

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(self.words.split()[-RECENT_MOVES:]) if self.words else ()

    @property
    def game(self) -> Game:
        alternatives = tuple(self.alternatives.split()) if self.alternatives else ()
        return Game(MODES[self.mode], self.secret, bool(self.hard), self.guesses, alternatives)

    @property
    def ranked(self) -> bool:
        """Return whether the game has finished and earns its result on the leaderboards."""
        return self.outcome is not None and self.rank_status == RankStatus.RANKED

    @property
    def forfeited(self) -> bool:
        return self.outcome is not None and self.rank_status == RankStatus.FORFEITED

    def is_open(self, now: int) -> bool:
        return self.outcome is None and (self.deadline is None or now < self.deadline)

    @property
    def ended_at(self) -> float:
        """Return when a game that is no longer open stopped taking guesses, in seconds."""
        return min(filter(None, (self.deadline, self.finished_ms and self.finished_ms / 1000)))

    @property
    def puzzle_day(self) -> int:
        """Return the number of a game that is known to be some day's puzzle."""
        assert self.number
        return self.number


_WORDS = f"""(SELECT group_concat(word, ' ') FROM (SELECT word FROM moves
    WHERE game_id = games.id AND turn > turns - {RECENT_MOVES} ORDER BY turn))"""
# One JSON column, because Python 3.11's sqlite3 hands over the GIL once for every column.
_SELECT = f"SELECT json_array({', '.join(GameRow._fields[:-1])}, {_WORDS}) FROM games WHERE "


class GameSetup(TypedDict, total=False):
    """What only some kinds of game are started with."""

    hard: bool
    public: bool
    seed: int | None
    number: int
    season: int
    contest_id: int
    deadline: int
    list_id: int | None
    alternatives: str | None


class GameChanges(TypedDict, total=False):
    alternatives: str | None
    secret: str
    hard: bool
    hints: int
    hint_turn: int
    hint_step: int
    voided: bool
    posted: bool
    outcome: Outcome | None
    finished_ms: int
    day: int
    season: int
    rank_status: str
    informative_guesses: str
    summarised_turns: int


def select(db: Db, where: str, *parameters: Any) -> list[GameRow]:
    return [GameRow._make(orjson.loads(row)) for (row,) in db.execute(_SELECT + where, parameters)]


def first(db: Db, where: str, *parameters: Any) -> GameRow | None:
    row = db.execute(_SELECT + where, parameters).fetchone()
    return GameRow._make(orjson.loads(row[0])) if row else None


def take_within_move_budget(rows: list[GameRow]) -> list[GameRow]:
    """Return the first games whose moves are few enough to handle in one step, or at least one."""
    totals = accumulate(row.turns for row in rows)
    return rows[: max(1, sum(total <= _MOVES_A_STEP for total in totals))]


def create(
    db: Db,
    place_id: int,
    player_id: int,
    kind: str,
    mode: str,
    puzzle: Puzzle,
    *,
    started_ms: int,
    rank_status: RankStatus,
    shared: bool,
    **setup: Unpack[GameSetup],
) -> GameRow:
    what = {"place_id": place_id, "player_id": player_id, "kind": kind, "mode": mode}
    rank = {"rank_status": rank_status, "started_ranked": rank_status == RankStatus.RANKED}
    columns = what | rank | puzzle._asdict() | setup
    game_id = sql.insert(db, "games", started_ms=started_ms, shared=shared, **columns)
    return select(db, "id = ?", game_id)[0]


def update(db: Db, game_id: int, **changes: Unpack[GameChanges]) -> GameRow:
    sql.update(db, "games", game_id, **changes)
    return select(db, "id = ?", game_id)[0]


def delete(db: Db, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def add_move(
    db: Db, game: GameRow, word: str, *, player_id: int, interaction_id: int, now: int
) -> GameRow | None:
    """Store a guess and return the updated game, or None if this interaction has made its move."""
    turns, cheated = game.turns + 1, game.cheated or word == CHEAT_CODE
    statement = "INSERT INTO moves VALUES (?, ?, ?, ?, ?) ON CONFLICT (interaction_id) DO NOTHING"
    if not db.execute(statement, (game.id, turns, word, player_id, interaction_id)).rowcount:
        return None
    db.execute("UPDATE games SET turns = ?, cheated = ? WHERE id = ?", (turns, cheated, game.id))
    if game.shared:
        db.execute(
            """INSERT INTO guessers VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET cheated = cheated OR excluded.cheated, moved_at = excluded.moved_at""",
            (game.id, player_id, game.place_id, word == CHEAT_CODE, now),
        )
    return game._replace(turns=turns, cheated=cheated, words=f"{game.words or ''} {word}")


def follow_secret(db: Db, row: GameRow, game: Game) -> GameRow:
    """Store a game's secret and its alternatives, if a guess has changed them."""
    alternatives = " ".join(game.alternatives) or None
    if alternatives == row.alternatives:
        return row
    return update(db, row.id, secret=game.secret, alternatives=alternatives)


def add_guesser(db: Db, game: GameRow, player_id: int) -> None:
    """Record that a player has joined a shared board."""
    statement = "INSERT OR IGNORE INTO guessers (game_id, player_id, place_id) VALUES (?, ?, ?)"
    db.execute(statement, (game.id, player_id, game.place_id))


def has_tried(db: Db, game: GameRow, word: str) -> bool:
    if game.turns <= RECENT_MOVES:
        return word in game.guesses
    query = f"""SELECT 1 FROM moves WHERE game_id = ?1 AND turn <= {RECENT_MOVES} AND word = ?2
        UNION SELECT 1 FROM moves INDEXED BY late_moves
        WHERE game_id = ?1 AND turn > {RECENT_MOVES} AND word = ?2"""
    return sql.exists(db, query, game.id, word)


def guesses_between(db: Db, game_id: int, after: int, until: int) -> list[str]:
    query = "SELECT word FROM moves WHERE game_id = ? AND turn > ? AND turn <= ? ORDER BY turn"
    return sql.column(db, query, game_id, after, until)


def guesses_by(db: Db, game_id: int, player_id: int) -> list[str]:
    query = "SELECT word FROM moves WHERE game_id = ? AND player_id = ? ORDER BY turn"
    return sql.column(db, query, game_id, player_id)


def movers(db: Db, game: GameRow) -> list[int]:
    """Return the id of the player who made each of a game's recent guesses."""
    query = "SELECT player_id FROM moves WHERE game_id = ? AND turn > ? ORDER BY turn"
    return sql.column(db, query, game.id, game.turns - RECENT_MOVES)


def cheater(db: Db, game: GameRow) -> int | None:
    """Return the id of the player who used the cheat code in a game, if anyone did."""
    if not (game.cheated and game.shared):
        return game.player_id if game.cheated else None
    query = "SELECT player_id FROM guessers WHERE game_id = ? AND cheated"
    return int(sql.value(db, query, game.id))


def get(db: Db, game_id: int | None) -> GameRow | None:
    return first(db, "id = ?", game_id)


def under_way(db: Db, place_id: int, player_id: int, limit: int = -1) -> list[GameRow]:
    """Return a player's unfinished games, newest first."""
    where = """id IN (SELECT id FROM games INDEXED BY games_open WHERE place_id = ?
        AND player_id = ? AND outcome IS NULL ORDER BY id DESC LIMIT ?) ORDER BY id DESC"""
    return select(db, where, place_id, player_id, limit)


def count_before(db: Db, game: GameRow, kinds: list[str], most: int) -> int:
    """Count the player's earlier games of the same mode, but no further than `most`."""
    query = """SELECT count(*) FROM (SELECT 1 FROM games WHERE place_id = ? AND player_id = ?
        AND mode = ? AND id < ? AND kind IN (SELECT value FROM json_each(?)) LIMIT ?)"""
    theirs = game.place_id, game.player_id, game.mode, game.id
    return int(sql.value(db, query, *theirs, orjson.dumps(kinds).decode(), most))


def last_finished(db: Db, place_id: int, player_id: int) -> GameRow | None:
    where = """id = (SELECT id FROM (SELECT id, finished_ms FROM games
        WHERE place_id = ? AND player_id = ? AND outcome IS NOT NULL ORDER BY id DESC LIMIT 50)
        ORDER BY finished_ms DESC, id DESC LIMIT 1)"""
    return first(db, where, place_id, player_id)


def in_contest(db: Db, contest_id: int, player_id: int) -> GameRow | None:
    return first(db, "contest_id = ? AND player_id = ?", contest_id, player_id)


def of_contest(db: Db, contest_id: int | None) -> list[GameRow]:
    """Return all of a contest's games. Use it only where the number of players is fixed."""
    return select(db, "contest_id = ? ORDER BY player_id", contest_id)


def unfinished_in(db: Db, contest_id: int, limit: int) -> list[GameRow]:
    return select(db, "contest_id = ? AND outcome IS NULL LIMIT ?", contest_id, limit)


def expire_in(db: Db, contest_id: int, now: int) -> None:
    """Move the deadline of a contest's unfinished games to now."""
    statement = "UPDATE games SET deadline = ? WHERE contest_id = ? AND outcome IS NULL"
    db.execute(statement, (now, contest_id))


def best_in(db: Db, contest_id: int, place_id: int, limit: int) -> list[GameRow]:
    """Return a contest's best games, except voided ones and those of excluded players."""
    order = "ORDER BY outcome IS NOT 'won', cheated, turns, player_id"
    where = f"id IN (SELECT id FROM games WHERE {_VISIBLE} {order} LIMIT ?3) {order}"
    return select(db, where, contest_id, place_id, limit)


def count_in(db: Db, contest_id: int, place_id: int) -> tuple[int, int]:
    """Return how many games `best_in` chooses among, and how many were won without cheating."""
    query = f"SELECT count(*), total(outcome = 'won' AND NOT cheated) FROM games WHERE {_VISIBLE}"
    played, solved = db.execute(query, (contest_id, place_id)).fetchone()
    return played, int(solved)


def of_player(
    db: Db,
    place_id: int,
    player_id: int,
    limit: int,
    offset: int = 0,
    *,
    before: int = HIGHEST_ID,
) -> list[GameRow]:
    """Return a player's games, newest first, with the shared ones that they took part in."""
    where = """id IN (
        SELECT id FROM games WHERE place_id = ?1 AND player_id = ?2 AND id < ?5
        UNION SELECT game_id FROM guessers WHERE place_id = ?1 AND player_id = ?2 AND game_id < ?5
        UNION SELECT game_id FROM notes CROSS JOIN games ON id = game_id
            WHERE place_id = ?1 AND notes.player_id = ?2 AND game_id < ?5
        ORDER BY 1 DESC LIMIT ?3 OFFSET ?4) ORDER BY id DESC"""
    return select(db, where, place_id, player_id, limit, offset, before)


def of_place(db: Db, place_id: int, limit: int, *, before: int) -> list[GameRow]:
    return select(db, "place_id = ? AND id < ? ORDER BY id DESC LIMIT ?", place_id, before, limit)


def after(db: Db, place_id: int, game_id: int, limit: int) -> list[GameRow]:
    """Return a place's games that were started after one, oldest first."""
    return select(db, "place_id = ? AND id > ? ORDER BY id LIMIT ?", place_id, game_id, limit)


def modes_played(db: Db, place_id: int, player_id: int) -> list[str]:
    return sql.modes(db, "games", place_id=place_id, player_id=player_id)


def secrets_from_list(db: Db, place_id: int, player_id: int, list_id: int) -> list[str]:
    """Return the words that a named list has given in a player's latest games, oldest first."""
    query = """SELECT secret FROM (SELECT id, secret, list_id FROM games INDEXED BY games_in_order
        WHERE place_id = ? AND player_id = ? ORDER BY id DESC LIMIT 1000)
        WHERE list_id = ? ORDER BY id"""
    return sql.column(db, query, place_id, player_id, list_id)


def count_all(db: Db) -> int:
    return int(sql.value(db, "SELECT count(*) FROM games"))
