"""This module has the table of badges. To add one, add a row and its test.

A badge's code is stored, so it never changes. Past games earn a new badge only if a migration
schedules `JobKind.AWARD_PAST_BADGES` again.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine import LENGTHS
from bot.enums import ContestKind
from bot.messages import N_
from bot.services.badges.results import GameResult


class Badge(NamedTuple):
    code: str
    emoji: str
    name: str
    description: str
    # This returns something false unless a result counts. If it does, each different value that
    # is returned is one step towards the badge.
    counts: Callable[[GameResult], object]
    steps: int = 1
    streak: int = 0  # the length that it asks for, if it is for a streak
    is_joke: bool = False


def _for_streak(days: int, emoji: str, name: str) -> Badge:
    description = N_("Reach a {days}-day streak.")
    return Badge(
        f"streak {days}", emoji, name, description, lambda r: r.streak >= days, streak=days
    )


BADGES = (
    # Streaks
    Badge("first win", "🌱", N_("First win"), N_("Win a daily."), lambda r: r.streak > 0),
    _for_streak(7, "🔥", N_("Week streak")),
    _for_streak(30, "🌙", N_("Month streak")),
    _for_streak(100, "💯", N_("Hundred days")),
    _for_streak(365, "🌍", N_("Year streak")),
    Badge(
        "both dailies", "✌️", N_("Double"),
        N_("Win the Cinco daily and the Wordle daily on the same day."),
        lambda r: r.won_both_dailies(),
    ),
    # Skill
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
        "perfect week", "📅", N_("Perfect week"),
        N_("Win one game's daily on every day from Monday to Sunday."),
        lambda r: r.ended_perfect_week(),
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
    # Company
    Badge(
        "duel", "⚔️", N_("Duellist"), N_("Find the word and win a duel."),
        lambda r: bool(r.beaten_opponent()),
    ),
    Badge(
        "three opponents", "🛡️", N_("Three opponents"),
        N_("Find the word and win duels against three different players."),
        lambda r: r.beaten_opponent(), steps=3,
    ),
    Badge(
        "coop", "🤝", N_("Team player"),
        N_("Solve a co-op together with someone else."),
        lambda r: r.solved_together(),
    ),
    Badge(
        "coop finish", "🏁", N_("Finishing touch"),
        N_("Make the winning guess in a co-op with someone else."),
        lambda r: r.solved_together() and r.movers[-1] == r.player_id,
    ),
    Badge(
        "challenge", "🧩", N_("Challenge accepted"),
        N_("Solve another player's challenge."),
        lambda r: r.won and r.game.kind == ContestKind.CHALLENGE,
    ),
    Badge(
        "unsolved challenge", "🔒", N_("Unbeaten word"),
        N_("Set a challenge that others try and nobody solves."),
        lambda r: r.unsolved_challenge(),
    ),
    Badge(
        "race", "🏃", N_("Racer"), N_("Solve a word in a race."),
        lambda r: r.race_id() is not None,
    ),
    Badge(
        "race win", "🏆", N_("Race winner"), N_("Win a race against other players."),
        lambda r: r.won_race(),
    ),
    Badge(
        "race sweep", "🧹", N_("Every word"),
        N_("Solve every word in a race of five rounds or more."),
        lambda r: r.solved_every_round(at_least=5),
    ),
    Badge(
        "nonstop solve", "♾️", N_("Nonstop solver"), N_("Solve a word in a nonstop channel."),
        lambda r: r.solved_nonstop(),
    ),
    Badge(
        "nonstop discovery", "🔦", N_("Big discovery"),
        N_("Score five points in a nonstop channel with a guess that isn't the word."),
        lambda r: r.best_discovery() >= 5,
    ),
    Badge(
        "nonstop run", "🚂", N_("Ten in a row"),
        N_("Help a nonstop channel that has solved ten words in a row."),
        lambda r: r.nonstop_run() >= 10,
    ),
    # Range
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
        lambda r: r.won and r.mode.base, steps=4,
    ),
    # The joke
    Badge(
        "cheat", "🕵️", N_("Master detective (just a joke)"),
        N_("Win only by cheating. This badge is a joke, and counts for nothing."),
        lambda r: r.won_by_cheating(), is_joke=True,
    ),
)  # fmt: skip
