"""A place's settings. A place is a server, or one player's direct messages."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict, Unpack

from bot.core.storage import Db, sql

BUILTIN_WORDS = "answers"  # a place's word list when it uses Cinco's own, whichever are current


class Place(NamedTuple):
    id: int
    zone: str = "UTC"
    earliest_day: int = 1
    season: int = 1
    cheats: int = 1
    word_list: str = BUILTIN_WORDS
    home_channel_id: int | None = None
    quiet_elsewhere: int = 0
    welcomed: int = 0
    language: str = "en"
    locale: str | None = None
    installed: int = 0
    removed_at: int | None = None
    dailies: str = "cinco wordle"
    season_first_day: int = 0

    def season_on(self, day: int) -> int:
        """Return the season of today or a later day. `season` may be yet to begin."""
        return self.season if day >= self.season_first_day else self.season - 1

    @property
    def games(self) -> list[str]:
        """Return the games whose dailies the place plays, in its own order."""
        return self.dailies.split()

    @property
    def usual_game(self) -> str:
        """Return the game to offer when nobody has named one."""
        return "wordle" if "wordle" in self.games else self.games[0]


class Puzzle(NamedTuple):
    secret: str
    word_list: str


class PlaceChanges(TypedDict, total=False):
    zone: str
    earliest_day: int
    season: int
    season_first_day: int
    cheats: bool
    word_list: str
    home_channel_id: int | None
    quiet_elsewhere: bool
    language: str
    locale: str | None
    dailies: str
    welcomed: bool
    installed: bool
    removed_at: int | None


def get(db: Db, place_id: int) -> Place:
    return sql.first(db, Place, "places WHERE id = ?", place_id) or Place(place_id)


def update(db: Db, place_id: int, **changes: Unpack[PlaceChanges]) -> None:
    sql.upsert(db, "places", place_id, **changes)


def installed(db: Db) -> set[int]:
    return set(sql.column(db, "SELECT id FROM places WHERE installed"))


class ListedServer(NamedTuple):
    id: int
    name: str
    installed: int
    players: int
    last_game: int | None  # when it began


def save_names(db: Db, names: Mapping[int, str]) -> None:
    db.executemany("UPDATE places SET name = ?2 WHERE id = ?1 AND name != ?2", names.items())


def servers(db: Db) -> list[ListedServer]:
    """Return every server that has had the bot and still has data, the largest first."""
    query = """SELECT id, name, installed,
        (SELECT count(*) FROM members WHERE place_id = places.id AND player_id > 0),
        (SELECT started_ms / 1000 FROM games WHERE place_id = places.id ORDER BY id DESC LIMIT 1)
        FROM places WHERE installed OR removed_at ORDER BY 4 DESC, id"""
    return [ListedServer(*row) for row in db.execute(query)]
