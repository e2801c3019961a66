"""Starting on a database that another host or another bot's account has used."""

from bot.core.codes import Priority
from bot.core.service import listeners, servers
from bot.core.storage import Db, copies, extracting, meta, places, posts


def start(db: Db, account_id: int, now: int) -> None:
    if meta.get(db, copies.EXTRACTED):
        meta.put(db, copies.EXTRACTED, "")
        for server in places.servers(db):  # It may have removed the old bot long ago.
            servers.postpone_erasure(db, server.id, now)
        for listener in listeners.KEY_CHANGED:
            listener(db)
    if meta.get(db, extracting.ACCOUNT) not in ("", str(account_id)):
        for post in posts.forget_messages(db):  # which only their author could edit
            posts.enqueue_redraw(db, post, Priority.NEWS)
        for moved in listeners.ACCOUNT_CHANGED:
            moved(db, now)
    meta.put(db, extracting.ACCOUNT, str(account_id))
