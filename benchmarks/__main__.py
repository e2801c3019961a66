"""Measure the bot against a stand-in for Discord, and exit 1 on a missed target."""

import argparse
import asyncio
import sys
import time
from collections.abc import AsyncIterator, Callable
from functools import partial

import uvloop

from benchmarks import (
    backup,
    capacity,
    chat,
    coaching,
    cpu,
    evidence,
    form,
    importing,
    kills,
    languages,
    learning,
    memory,
    midnight,
    panel,
    races,
    replica,
    scale,
    screens,
    stalls,
    upgrade,
    workload,
)
from benchmarks.table import HEADER, Row

Part = Callable[[], AsyncIterator[Row]]

PARTS: dict[str, Part] = {
    "cpu": cpu.rows,
    "memory": memory.rows,
    "panel": panel.rows,
    "scale": scale.rows,
    "coaching": coaching.rows,
    "evidence": evidence.rows,
    "form": form.rows,
    "languages": languages.rows,
    "kills": kills.rows,
    "stalls": stalls.rows,
    "midnight": midnight.rows,
    "races": races.rows,
    "chat": chat.rows,
    "capacity": capacity.rows,
    "upgrade": upgrade.rows,
    "backup": backup.rows,
    "importing": importing.rows,
    "screens": screens.rows,
    "learning": learning.rows,
}
# These run only when they are named.
SHORTCUTS: dict[str, Part] = {
    "queries": scale.query_rows,
    "deletion": stalls.deletion_rows,
    "replica": replica.rows,
}
ALL = PARTS | SHORTCUTS


async def report(parts: dict[str, Part]) -> bool:
    """Run the parts and print their rows. Return whether every target was met."""
    print(HEADER)
    met = True
    for name, rows in parts.items():
        began = time.monotonic()
        async for row in rows():
            print(row, flush=True)
            met = met and row.met
        print(Row(f"`{name}` took", f"{time.monotonic() - began:.0f} s"), flush=True)
    return met


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError("give a whole number above 0")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(ALL)} (default: all)")
    parser.add_argument(
        "--rate", type=_positive, help="capacity: commands a second to hold, with no search"
    )
    parser.add_argument(
        "--hold",
        type=_positive,
        default=capacity.HOLD_SECONDS,
        help="capacity: seconds to hold for",
    )
    parser.add_argument("--kills", type=_positive, default=kills.KILLS, help="kills: how many")
    parser.add_argument(
        "--servers", type=_positive, default=workload.SERVERS, help="midnight: how many servers"
    )
    parser.add_argument(
        "--games", type=_positive, default=backup.GAMES, help="backup: how many games"
    )
    args = parser.parse_args()
    names = args.parts or list(PARTS)
    if unknown := set(names) - set(ALL):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    parts = ALL | {
        "capacity": partial(capacity.rows, args.rate, args.hold),
        "kills": partial(kills.rows, args.kills),
        "midnight": partial(midnight.rows, args.servers),
        "backup": partial(backup.rows, args.games),
    }
    # uvloop is faster, so the bot is the bottleneck and the stand-in is not.
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        return 0 if runner.run(report({name: parts[name] for name in names})) else 1


if __name__ == "__main__":
    sys.exit(main())
