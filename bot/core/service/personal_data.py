"""What a feature declares about the data that it keeps on a player, for /mydata."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from bot.core.seams import Seam
from bot.core.storage import Db
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member as Member

Json: TypeAlias = dict[str, Any]


class PersonalData:
    """One feature's data about players. Most features need only name their tables."""

    def __init__(self, *tables: str, by_hand: Iterable[str] = ()) -> None:
        """Declare the tables that hold a player's id.

        The rows of `tables`, which have a `place_id` and a `player_id`, are exported as they are
        and deleted last. Those named in `by_hand` are left to the methods below.
        """
        self.tables, self.by_hand = tables, tuple(by_hand)

    def places(self, db: Db, player_id: int) -> list[int]:
        """Return any places that have data on a player who may not be a member there."""
        return []

    def export(self, db: Db, member: Member) -> Json:
        """Return what the export says about a place, besides the rows of `tables`."""
        return {}

    def export_game(self, db: Db, game: GameRow) -> Json:
        return {}

    def withdraw(self, db: Db, member: Member, now: int) -> None:
        """Stop whatever the player has going on, as their deletion begins."""

    def erase_some(self, db: Db, member: Member) -> bool:
        """Delete a few of any rows that may be many. Return False if none were left."""
        return False

    def after_erasing_game(self, db: Db, game: GameRow) -> None:
        """Catch up with a game that has been deleted, or left to an alias."""

    def erase(self, db: Db, member: Member, alias: int, now: int) -> None:
        """Delete the rest, just before `tables`. What others rely on may stay, under the alias."""


PERSONAL_DATA: Seam[PersonalData] = Seam()
