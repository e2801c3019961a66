"""Looking up and winning daily puzzles."""

from datetime import datetime

from tests.harness import Stats

ONE_LOSS = Stats(played=1, ranked=1, win_rate="0%")


def at(moment):
    return datetime.fromisoformat(f"2026-{moment}Z")


async def word_of(player, game="wordle", **options):
    await player.slash(f"{game} daily", **options)
    return player.secret


async def win_days(player, days):
    """Win the Wordle daily on that many days, and move on to the next."""
    for _ in range(days):
        await player.finish_daily(4)
        await player.world.skip(days=1)


async def win_daily(player):
    await player.slash("wordle daily")
    return await player.win()
