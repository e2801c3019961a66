"""This module stores games and their moves."""

from itertools import accumulate, chain
from typing import Any, NamedTuple

import orjson

from bot.engine import CHEAT_CODE, MODES, Game
from bot.enums import RankStatus
from bot.storage import Db, sql

# A game is loaded with this many of its last moves. The index `late_moves` repeats it.
RECENT_MOVES = 40
_MOVES_A_STEP = 3_000

# One board for a whole channel. Its `player_id` is only whoever started it, if anyone did.
SHARED = "(games.kind IN ('coop', 'nonstop'))"
# Games that are part of somebody else's result too, and so outlast their player's other data.
AFFECTS_OTHERS = f"(games.kind = 'duel' OR {SHARED})"


class GameRow(NamedTuple):
    """A game row is one row of `games`, with its most recent guesses."""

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
    streak: int
    # This is older guesses that still say something about the letters.
    informative_guesses: str | None
    summarised_turns: int | None
    started_ranked: int | None
    won_among: int | None
    rating_change: int | None
    list_id: int | None
    rank_status: str
    shared: int
    words: str | None  # the recent guesses, with spaces between

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(self.words.split()[-RECENT_MOVES:]) if self.words else ()

    @property
    def game(self) -> Game:
        return Game(MODES[self.mode], self.secret, bool(self.hard), self.guesses)

    @property
    def ranked(self) -> bool:
        """Return whether the game has finished and earns its result on the leaderboards."""
        return self.outcome is not None and self.rank_status == RankStatus.RANKED

    @property
    def forfeited(self) -> bool:
        return self.outcome is not None and self.rank_status == RankStatus.FORFEITED

    def is_open(self, now: int) -> bool:
        return self.outcome is None and (self.deadline is None or now < self.deadline)


_DERIVED = {
    "shared": SHARED,
    "words": f"""(SELECT group_concat(word, ' ') FROM (SELECT word FROM moves
        WHERE game_id = games.id AND turn > turns - {RECENT_MOVES} ORDER BY turn))""",
}
_COLUMNS = ", ".join(_DERIVED.get(field, field) for field in GameRow._fields)
# One JSON column, because Python 3.11's sqlite3 hands over the GIL once for every column.
_SELECT = f"SELECT json_array({_COLUMNS}) FROM games WHERE "


def _all(db: Db, where: str, *parameters: Any) -> list[GameRow]:
    return [GameRow._make(orjson.loads(row)) for (row,) in db.execute(_SELECT + where, parameters)]


def _first(db: Db, where: str, *parameters: Any) -> GameRow | None:
    row = db.execute(_SELECT + where, parameters).fetchone()
    return GameRow._make(orjson.loads(row[0])) if row else None


def take_within_move_budget(rows: list[GameRow]) -> list[GameRow]:
    """Return the first games whose moves are few enough to handle in one step, or at least one."""
    totals = accumulate(row.turns for row in rows)
    return rows[: max(1, sum(total <= _MOVES_A_STEP for total in totals))]


def create(db: Db, **columns: Any) -> GameRow:
    return _all(db, "id = ?", sql.insert(db, "games", **columns))[0]


def update(db: Db, game_id: int, **columns: Any) -> GameRow:
    sql.update(db, "games", game_id, **columns)
    return _all(db, "id = ?", game_id)[0]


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


def add_guesser(db: Db, game: GameRow, player_id: int) -> None:
    """Record that a player has joined a shared board."""
    statement = "INSERT OR IGNORE INTO guessers (game_id, player_id, place_id) VALUES (?, ?, ?)"
    db.execute(statement, (game.id, player_id, game.place_id))


def record_attempt(db: Db, game: GameRow, player_id: int, now: int) -> None:
    """Record that a player has tried to guess on a shared board, and was turned away."""
    statement = """INSERT INTO guessers (game_id, player_id, place_id, moved_at) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET moved_at = excluded.moved_at"""
    db.execute(statement, (game.id, player_id, game.place_id, now))


def time_of_own_last_move(db: Db, game: GameRow, player_id: int) -> int | None:
    """Return when a shared board's last move was made, if it was this player's and others play."""
    query = """SELECT moved_at FROM guessers JOIN moves USING (game_id, player_id)
        WHERE game_id = ?1 AND player_id = ?2 AND turn = ?3
        AND EXISTS (SELECT 1 FROM guessers WHERE game_id = ?1 AND player_id != ?2)"""
    moved_at: int | None = sql.value(db, query, game.id, player_id, game.turns)
    return moved_at


def last_move(db: Db, game: GameRow) -> tuple[int, int] | None:
    """Return who made a shared board's last move, and when."""
    query = """SELECT player_id, moved_at FROM moves JOIN guessers USING (game_id, player_id)
        WHERE game_id = ? AND turn = ?"""
    found: tuple[int, int] | None = db.execute(query, (game.id, game.turns)).fetchone()
    return found


def has_tried(db: Db, game: GameRow, word: str) -> bool:
    if game.turns <= RECENT_MOVES:
        return word in game.guesses
    query = f"""SELECT 1 FROM moves WHERE game_id = ?1 AND turn <= {RECENT_MOVES} AND word = ?2
        UNION SELECT 1 FROM moves INDEXED BY late_moves
        WHERE game_id = ?1 AND turn > {RECENT_MOVES} AND word = ?2"""
    return bool(sql.value(db, query, game.id, word))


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
    return _first(db, "id = ?", game_id)


def under_way(db: Db, place_id: int, player_id: int, limit: int = -1) -> list[GameRow]:
    """Return a player's unfinished games, newest first."""
    where = """id IN (SELECT id FROM games INDEXED BY games_open WHERE place_id = ?
        AND player_id = ? AND outcome IS NULL ORDER BY id DESC LIMIT ?) ORDER BY id DESC"""
    return _all(db, where, place_id, player_id, limit)


def open_practice(db: Db, place_id: int, player_id: int, mode: str) -> GameRow | None:
    where = "place_id = ? AND player_id = ? AND mode = ? AND kind = 'practice' AND outcome IS NULL"
    return _first(db, where, place_id, player_id, mode)


def count_before(db: Db, game: GameRow, most: int) -> int:
    """Count the player's earlier games of the same mode, but no further than `most`."""
    query = """SELECT count(*) FROM (SELECT 1 FROM games
        WHERE place_id = ? AND player_id = ? AND mode = ? AND id < ? LIMIT ?)"""
    return int(sql.value(db, query, game.place_id, game.player_id, game.mode, game.id, most))


def last_finished(db: Db, place_id: int, player_id: int) -> GameRow | None:
    where = """id = (SELECT id FROM (SELECT id, finished_ms FROM games
        WHERE place_id = ? AND player_id = ? AND outcome IS NOT NULL ORDER BY id DESC LIMIT 50)
        ORDER BY finished_ms DESC, id DESC LIMIT 1)"""
    return _first(db, where, place_id, player_id)


def attempt(db: Db, place_id: int, player_id: int, mode: str, number: int) -> GameRow | None:
    """Return a player's game of one day's puzzle, if they have begun it."""
    where = "place_id = ? AND player_id = ? AND mode = ? AND number = ?"
    return _first(db, where, place_id, player_id, mode, number)


def in_contest(db: Db, contest_id: int, player_id: int) -> GameRow | None:
    return _first(db, "contest_id = ? AND player_id = ?", contest_id, player_id)


def newest_shared_in_channel(db: Db, channel_id: int) -> GameRow | None:
    """Return the game on the newest shared board that a channel has had."""
    where = """contest_id = (SELECT max(id) FROM contests
        WHERE channel_id = ? AND contests.kind IN ('coop', 'nonstop'))"""
    return _first(db, where, channel_id)


def extend_dailies(db: Db, place_id: int, number: int, deadline: int) -> None:
    statement = """UPDATE games SET deadline = max(deadline, ?)
        WHERE place_id = ? AND number = ? AND kind = 'daily' AND outcome IS NULL"""
    db.execute(statement, (deadline, place_id, number))


def of_contest(db: Db, contest_id: int) -> list[GameRow]:
    """Return all of a contest's games. Use it only where the number of players is fixed."""
    return _all(db, "contest_id = ? ORDER BY player_id", contest_id)


def unfinished_in(db: Db, contest_id: int, limit: int) -> list[GameRow]:
    return _all(db, "contest_id = ? AND outcome IS NULL LIMIT ?", contest_id, limit)


def expire_in(db: Db, contest_id: int, now: int) -> None:
    """Move the deadline of a contest's unfinished games to now."""
    statement = "UPDATE games SET deadline = ? WHERE contest_id = ? AND outcome IS NULL"
    db.execute(statement, (now, contest_id))


_VISIBLE = """contest_id = ?1 AND NOT voided
    AND player_id NOT IN (SELECT player_id FROM exclusions WHERE place_id = ?2)"""


def best_in(db: Db, contest_id: int, place_id: int, limit: int) -> list[GameRow]:
    """Return a contest's best games, except voided ones and those of excluded players."""
    order = "ORDER BY outcome IS NOT 'won', cheated, turns, player_id"
    where = f"id IN (SELECT id FROM games WHERE {_VISIBLE} {order} LIMIT ?3) {order}"
    return _all(db, where, contest_id, place_id, limit)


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
    before: int = sql.HIGHEST_ID,
) -> list[GameRow]:
    """Return a player's games, newest first, with the shared ones that they took part in."""
    where = """id IN (
        SELECT id FROM games WHERE place_id = ?1 AND player_id = ?2 AND id < ?5
        UNION SELECT game_id FROM guessers WHERE place_id = ?1 AND player_id = ?2 AND game_id < ?5
        UNION SELECT game_id FROM notes CROSS JOIN games ON id = game_id
            WHERE place_id = ?1 AND notes.player_id = ?2 AND game_id < ?5
        ORDER BY 1 DESC LIMIT ?3 OFFSET ?4) ORDER BY id DESC"""
    return _all(db, where, place_id, player_id, limit, offset, before)


def lucky_wins(
    db: Db,
    place_id: int,
    player_id: int,
    spans: list[tuple[str, str, int, int]],
    limit: int,
    offset: int,
) -> list[GameRow]:
    """Return a player's wins, luckiest first, within spans of (kind, mode, first id, last id)."""
    within = " OR ".join(["(kind = ? AND mode = ? AND id BETWEEN ? AND ?)"] * len(spans))
    first = min(first for *_, first, _ in spans)
    where = f"""id IN (SELECT id FROM games INDEXED BY games_in_order WHERE place_id = ?
        AND player_id = ? AND id >= ? AND ({within}) AND won_among
        ORDER BY won_among DESC, id LIMIT ? OFFSET ?) ORDER BY won_among DESC, id"""
    return _all(db, where, place_id, player_id, first, *chain(*spans), limit, offset)


def of_place(db: Db, place_id: int, limit: int, *, before: int) -> list[GameRow]:
    return _all(db, "place_id = ? AND id < ? ORDER BY id DESC LIMIT ?", place_id, before, limit)


def of_list(db: Db, list_id: int, limit: int, *, before: int) -> list[GameRow]:
    return _all(db, "list_id = ? AND id < ? ORDER BY id DESC LIMIT ?", list_id, before, limit)


def nth_older_id(db: Db, place_id: int, count: int, *, before: int) -> int | None:
    """Return the id of the place's game that is `count` games older than `before`."""
    query = "SELECT id FROM games WHERE place_id = ? AND id < ? ORDER BY id DESC LIMIT 1 OFFSET ?"
    found: int | None = sql.value(db, query, place_id, before, count - 1)
    return found


def dailies_in_play(db: Db, place_id: int) -> set[tuple[str, int | None]]:
    """Return the mode and number of each daily that somebody has yet to finish."""
    query = """SELECT DISTINCT mode, number FROM games INDEXED BY dailies_open
        WHERE place_id = ? AND outcome IS NULL AND kind = 'daily'"""
    return set(db.execute(query, (place_id,)))


def after(db: Db, place_id: int, game_id: int, limit: int) -> list[GameRow]:
    """Return a place's games that were started after one, oldest first."""
    return _all(db, "place_id = ? AND id > ? ORDER BY id LIMIT ?", place_id, game_id, limit)


def first_two_in(db: Db, contest_id: int) -> list[GameRow]:
    """Return two of a contest's games, in a fixed order. For a duel, that is both."""
    return _all(db, "contest_id = ? ORDER BY player_id LIMIT 2", contest_id)


def stumped_everyone(db: Db, contest_id: int) -> bool:
    """Return whether somebody tried a contest's word to the end, and nobody found it fairly."""
    counted = "SELECT 1 FROM games WHERE contest_id = ?1 AND NOT (voided OR cheated)"
    query = f"""SELECT NOT EXISTS ({counted} AND outcome = 'won')
        AND EXISTS ({counted} AND turns AND outcome IN ('lost', 'gave up', 'timed out'))"""
    return bool(sql.value(db, query, contest_id))
