"""Measure the real process against a stand-in for Discord. Exits 1 if a target is missed."""

import argparse
import asyncio
import sys

import uvloop

from benchmarks import coaching, cpu, kills, memory, scale
from benchmarks.table import HEADER

PARTS = {
    "cpu": cpu.rows,
    "memory": memory.rows,
    "scale": scale.rows,
    "coaching": coaching.rows,
    "kills": kills.rows,
}
SHORTCUTS = {"queries": scale.query_rows}
ALL = PARTS | SHORTCUTS


async def report(names: list[str]) -> bool:
    print(HEADER)
    met = True
    for name in names:
        async for row in ALL[name]():
            print(row, flush=True)
            met &= row.met
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(ALL)} (default: all)")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(ALL):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    # The faster loop, so that the bot is the bottleneck and the stand-in is not.
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        return 0 if runner.run(report(names)) else 1


if __name__ == "__main__":
    sys.exit(main())
