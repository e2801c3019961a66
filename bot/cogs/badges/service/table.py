"""What a badge is, and those that any game can earn. Other features declare their own.

A badge's code is stored, so it never changes. Past games earn a new badge only if a migration
schedules `AWARD_PAST_BADGES` again.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.cogs.badges.service.results import GameResult
from bot.core.seams import Seam
from bot.core.storage import Db
from bot.core.storage.players import Member
from bot.engine import LENGTHS
from bot.messages import N_

_ALL_ROUND = ("cinco", "wordle", "greens", "endless")


class Badge(NamedTuple):
    code: str
    emoji: str
    name: str
    description: str  # It may have the goal, as `{days}`.
    # Returns something false unless a result counts. If it does, each different value that is
    # returned is one step towards the badge.
    counts: Callable[[GameResult], object]
    steps: int = 1
    # A badge that one game earns may have a figure to reach, and read a player's as of a day.
    goal: int = 0
    so_far: Callable[[Db, Member, int], int] | None = None
    is_joke: bool = False


BADGES: Seam[Badge] = Seam()

SKILL_BADGES = (
    Badge(
        "wordle in 3", "🎯", N_("Wordle in three"),
        N_("Win a ranked Wordle in three guesses or fewer."),
        lambda r: r.ranked_win("wordle", within=3),
    ),
    Badge(
        "wordle in 2", "⚡", N_("Wordle in two"),
        N_("Win a ranked Wordle in two guesses or fewer."),
        lambda r: r.ranked_win("wordle", within=2),
    ),
    Badge(
        "cinco in 8", "🔎", N_("Cinco in eight"),
        N_("Win a ranked Cinco in eight guesses or fewer."),
        lambda r: r.ranked_win("cinco", within=8),
    ),
    Badge(
        "cinco in 5", "🖐️", N_("Cinco in five"),
        N_("Win a ranked Cinco in five guesses or fewer."),
        lambda r: r.ranked_win("cinco", within=5),
    ),
    Badge(
        "last guess", "😅", N_("Close call"),
        N_("Win a ranked game with your last guess."),
        lambda r: r.ranked_win() and r.game.turns == r.mode.limit,
    ),
    Badge(
        "hard mode", "💪", N_("The hard way"),
        N_("Win a ranked Wordle in hard mode."),
        lambda r: r.ranked_win() and bool(r.game.hard),
    ),
)  # fmt: skip

RANGE_BADGES = (
    Badge(
        "two languages", "💬", N_("Two languages"),
        N_("Win in two different languages."),
        lambda r: r.won and r.mode.language.code, steps=2,
    ),
    Badge(
        "five languages", "🗺️", N_("Five languages"),
        N_("Win in five different languages."),
        lambda r: r.won and r.mode.language.code, steps=5,
    ),
    Badge(
        "long word", "📏", N_("Long word"),
        N_("Find a word of eight letters."),
        lambda r: r.won and r.mode.length == LENGTHS[-1],
    ),
    Badge(
        "every length", "📐", N_("Every length"),
        N_("Find words of four, five, six, seven and eight letters."),
        lambda r: r.won and r.mode.length, steps=len(LENGTHS),
    ),
    Badge(
        "four games", "🎲", N_("All-rounder"),
        N_("Win at Cinco, Wordle, Greens and Endless."),
        lambda r: r.won and r.mode.base in _ALL_ROUND and r.mode.base, steps=len(_ALL_ROUND),
    ),
    Badge(
        "cheat", "🕵️", N_("Master detective (just a joke)"),
        N_("Win only by cheating. This badge is a joke, and counts for nothing."),
        lambda r: r.won_by_cheating(), is_joke=True,
    ),
)  # fmt: skip
