"""Starting on a database that another host or another bot's account has used."""

from bot.core.codes import Priority
from bot.core.service import listeners
from bot.core.storage import Db, extracting, meta, posts


def start(db: Db, account_id: int, now: int) -> None:
    if meta.get(db, extracting.EXTRACTED):
        meta.put(db, extracting.EXTRACTED, "")
        for listener in listeners.KEY_CHANGED:
            listener(db)
    if meta.get(db, extracting.ACCOUNT) not in ("", str(account_id)):
        for post in posts.forget_messages(db):  # which only their author could edit
            posts.enqueue_redraw(db, post, Priority.NEWS)
        for moved in listeners.ACCOUNT_CHANGED:
            moved(db, now)
    meta.put(db, extracting.ACCOUNT, str(account_id))
