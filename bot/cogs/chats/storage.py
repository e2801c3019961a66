from typing import NamedTuple

from bot.core.storage import Db, sql


class Chat(NamedTuple):
    place_id: int
    card_day: int = 0
    previous_day: int = 0
    has_zone: int = 0


def get(db: Db, place_id: int) -> Chat:
    return sql.first(db, Chat, "chats WHERE place_id = ?", place_id) or Chat(place_id)


def put(db: Db, chat: Chat) -> None:
    db.execute("INSERT OR REPLACE INTO chats VALUES (?, ?, ?, ?)", chat)
