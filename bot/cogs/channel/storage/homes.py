from typing import NamedTuple, TypedDict, Unpack

from bot.core.storage import Db, sql


class Home(NamedTuple):
    home_channel_id: int | None = None
    cards: int = 0  # Without them, it gets only recaps.
    recapped_day: int = 0
    champion_role_id: int | None = None

    @property
    def card_channel_id(self) -> int | None:
        return self.home_channel_id if self.cards else None


class HomeChanges(TypedDict, total=False):
    home_channel_id: int | None
    cards: bool
    recapped_day: int
    champion_role_id: int | None


def get(db: Db, place_id: int) -> Home:
    return sql.first(db, Home, "places WHERE id = ?", place_id) or Home()


def update(db: Db, place_id: int, **changes: Unpack[HomeChanges]) -> None:
    sql.upsert(db, "places", place_id, **changes)
