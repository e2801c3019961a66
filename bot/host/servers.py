"""`cinco servers`: listing, blocking and exporting, also while the bot runs."""

import time
from datetime import UTC, datetime
from pathlib import Path

from bot.core.service import servers
from bot.core.storage import blocks, extracting, files, lock, places
from bot.errors import HostError
from bot.host.maintenance import current_database


def show() -> None:
    with files.opened(current_database()) as db:
        listed, blocked = places.servers(db), blocks.everyone(db)
    print(f"{'ID':<20} {'Players':>7}  {'Last game':<10}  {'State':<7}  Name")
    for each in listed:
        state = "blocked" if each.id in blocked else "active" if each.installed else "removed"
        day = (
            f"{datetime.fromtimestamp(each.last_game, UTC):%Y-%m-%d}" if each.last_game else "never"
        )
        name = "".join(filter(str.isprintable, each.name))
        print(f"{each.id:<20} {each.players:>7,}  {day:<10}  {state:<7}  {name}")
    if others := blocked - {each.id for each in listed}:
        print("Also blocked:", *sorted(others))


def block(discord_id: int) -> None:
    with files.opened(current_database()) as db:
        blocks.add(db, discord_id)
        is_known = blocks.is_known(db, discord_id)
    print(f"Blocked {discord_id}. A running bot follows within a minute. Nothing is deleted.")
    if not is_known:
        print("Cinco knows no server, chat or player with that ID. Is it mistyped?")


def unblock(discord_id: int) -> None:
    with files.opened(current_database()) as db:
        if not servers.unblock(db, discord_id, int(time.time())):
            raise HostError(f"{discord_id} isn't blocked.")
    print(f"Unblocked {discord_id}. A server that the bot has left must invite it again.")


def export(server_id: int, target: Path) -> None:
    database = current_database()
    with files.opened(database) as db:
        server = next((each for each in places.servers(db) if each.id == server_id), None)
    if server is None:
        raise HostError(f"Cinco has no server with the ID {server_id}. `cinco servers` lists them.")
    extracting.extract(database, server_id, target, at_rest=not lock.in_use(database))
    print(f"Exported {server_id} to {target}. Its new host starts with `cinco restore {target}`.")
