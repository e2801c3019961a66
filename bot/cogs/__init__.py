"""The features, in order. Each is a package that imports only the core and those before it."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

FEATURES = (
    "play",
    "menus",
    "admin",
    "standings",
    "badges",
    "lists",
    "challenges",
    "duels",
    "coops",
    "coaching",
    "streaks",
    "plans",
    "history",
    "channel",
    "scoreboard",
    "moderation",
    "privacy",
    "tournaments",
    "races",
    "nonstop",
    "reminders",
    "chats",
    "lessons",
    "puzzles",
    "versus",
    "time_off",
    "form",
    "specials",
    "stories",
)


@cache
def install() -> None:
    """Fill the seams with what the core and each feature declare, once for the process."""
    for module in (import_module("bot.core.feature"), *modules_named("feature")):
        module.FEATURE.install()


def modules_named(name: str) -> list[ModuleType]:
    """Import the module of that name from each feature that has one."""
    paths = (f"{__name__}.{feature}.{name}" for feature in FEATURES)
    return [import_module(path) for path in paths if find_spec(path)]
