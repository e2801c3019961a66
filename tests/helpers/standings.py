"""Winning and losing games, and reading the rows of a leaderboard."""

import re


async def win(player, command="wordle daily", guesses=1, **options):
    await player.slash(command, **options)
    return await player.win(guesses)


async def lose(player, command="wordle daily"):
    await player.click(await player.click(await player.slash(command), "Give up"), "Yes, give up")


async def rows(player, board="daily", **options):
    """Return each row, ranked or not, with its small print on the same line."""
    shown = await player.slash("leaderboard", board=board, **options)
    lines = re.sub(r"\n-# (?=won \d)", " · ", shown.text).splitlines()
    return [line for line in lines if line.startswith(("🥇", "🥈", "🥉", "`#", "`–`"))]
