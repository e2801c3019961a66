"""How often the evidence names an honest player, and how soon it names a cheat.

Each way of playing has a pool of games in which every secret comes up equally often. They are
weighed once, and each player's history is drawn from their pool.
"""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import cached_property, partial
from random import Random
from statistics import median

import numpy as np

from benchmarks.table import Row
from bot.coach.chances import chances
from bot.coach.feedback import Indices, clue_table, spell
from bot.coach.report import Case
from bot.engine import GAMES, MODES, Mode
from bot.engine.evidence import Chance, cheating_odds, unlikely_run
from bot.services.moderation.evidence import RECENT_GAMES
from bot.services.play import dailies
from bot.words import builtin

SEED = 0
HONEST, HONEST_GAMES = 1000, 100
CHEATS, LONG_RECORD = 300, 500
SHORT_LIST = 30

_SHORT_LISTS, _DRAWS = 10, 8  # how many lists, and how often each of their words is the secret
_OPENERS = 30  # the best and the worst words, from which players choose theirs
_CONSIDERED = 25  # words that a strong player compares
_LONGEST = 20  # guesses, in a game that has no limit

Games = list[list[Chance]]
# The next guess, from how many have been made, the words still possible and the secret.
Style = Callable[["Table", int, Indices, int], int]


class Table:
    """A list of secrets, which are known by their numbers, and the clues between them."""

    def __init__(self, mode: Mode, words: str | tuple[str, ...], chance: Random) -> None:
        self.mode, self.key, self.chance = mode, words, chance
        self.words = builtin.secrets(words, mode) if isinstance(words, str) else words
        self.all = np.arange(len(self.words))
        self.clues = clue_table(mode, spell(self.words), spell(self.words))
        ranked = sorted(range(len(self.words)), key=partial(self.left, self.all))
        self.sound, self.poor = ranked[:_OPENERS], ranked[-_OPENERS:]

    @cached_property
    def pair(self) -> tuple[int, int]:
        """The best opener, and the word that best follows it whatever its clue."""
        first = self.clues[:, self.sound[0]].astype(np.intp) << 8
        sizes = (np.bincount(first + clues) for clues in self.clues.T)
        return self.sound[0], int(np.argmin([each @ each for each in sizes]))

    def left(self, possible: Indices, guess: int) -> int:
        """In proportion to how many words the guess leaves, on average."""
        sizes = np.bincount(self.clues[possible, guess])
        return int(sizes @ sizes)

    def any_of(self, words: Indices) -> int:
        return int(words[self.chance.randrange(len(words))])

    def play(self, style: Style, secret: int, counted_off: int = 0) -> list[Chance]:
        """`counted_off` other words were recent dailies, and the player remembers them."""
        others = self.chance.sample(range(len(self.words) - 1), counted_off)
        recent = [number + (number >= secret) for number in others]
        possible = np.delete(self.all, recent)
        guesses: list[int] = []
        while secret not in guesses and len(guesses) < (self.mode.limit or _LONGEST):
            guesses.append(guess := style(self, len(guesses), possible, secret))
            possible = possible[self.clues[possible, guess] == self.clues[secret, guess]]
        played = tuple(self.words[guess] for guess in guesses)
        case = Case(self.mode.key, self.words[secret], False, played, self.key)
        return chances(case, frozenset(self.words[number] for number in recent))


def casual(table: Table, turn: int, possible: Indices, secret: int) -> int:
    """Forgets the clues one time in three."""
    return table.any_of(table.all if table.chance.random() < 1 / 3 else possible)


def consistent(table: Table, turn: int, possible: Indices, secret: int) -> int:
    """Every guess could win, which gives luck the most openings."""
    return table.any_of(possible)


def splitter(table: Table, turn: int, possible: Indices, secret: int) -> int:
    """Plays a possible word that leaves few others."""
    if len(possible) > max(_OPENERS, len(table.words) - 1):
        return table.chance.choice(table.sound)
    some = table.chance.sample(possible.tolist(), min(len(possible), _CONSIDERED))
    return int(min(some, key=partial(table.left, possible)))


def throwaways(table: Table, turn: int, possible: Indices, secret: int) -> int:
    return table.chance.choice(table.poor) if turn < 2 else secret


def openers(table: Table, turn: int, possible: Indices, secret: int) -> int:
    """The same two every day, and then the word."""
    return table.pair[turn] if turn < 2 else secret


def mimic(count: int, table: Table, turn: int, possible: Indices, secret: int) -> int:
    """Plays as a strong player would, and then the word."""
    return splitter(table, turn, possible, secret) if turn < count else secret


HONEST_STYLES: dict[str, Style] = {"casual": casual, "consistent": consistent, "splitter": splitter}
CHEATING_STYLES: dict[str, Style] = {
    "throwaways": throwaways,
    "openers": openers,
    "two guesses": partial(mimic, 2),
    "three guesses": partial(mimic, 3),
}


def pools(mode: Mode, chance: Random) -> dict[str, Games]:
    table = Table(mode, builtin.ANSWERS, chance)
    found = {
        name: [table.play(style, secret) for secret in range(len(table.words))]
        for name, style in (HONEST_STYLES | CHEATING_STYLES).items()
    }
    lists = [tuple(chance.sample(table.words, SHORT_LIST)) for _ in range(_SHORT_LISTS)]
    for name, style in (HONEST_STYLES | {"at once": partial(mimic, 0)}).items():
        found[f"short {name}"] = [
            short.play(style, secret, dailies.days_before_repeat(SHORT_LIST))
            for short in (Table(mode, words, chance) for words in lists)
            for secret in [*range(SHORT_LIST)] * _DRAWS
        ]
    return found


def measure(game: str, played: dict[str, Games], chance: Random) -> Iterator[Row]:
    weights = {name: list(map(cheating_odds, games)) for name, games in played.items()}
    styles = list(HONEST_STYLES)

    def draw(pool: str, count: int) -> list[list[float]]:
        return chance.choices(weights[pool], k=count)

    def honest(player: int, count: int, prefix: str = "") -> list[list[float]]:
        return draw(prefix + styles[player % len(styles)], count)

    def caught(what: str, within: int, waits: list[int | None], target: int = 0) -> Row:
        named = [wait for wait in waits if wait]
        typical = f", half of them by game {median(named):.0f}" if named else ""
        return Row(
            f"{game}: {what}, in {within} games",
            f"{len(named)} of {CHEATS}{typical}",
            f"≥ {target}" if target else "",
            len(named) >= target,
        )

    for what, prefix in (("honest", ""), (f"honest, {SHORT_LIST} words", "short ")):
        named = sum(_named(honest(player, HONEST_GAMES, prefix)) for player in range(HONEST))
        label = f"{game}: {what}, named in {HONEST_GAMES} games"
        yield Row(label, f"{named} of {HONEST:,}", "0", not named)
    for what, pool, within, target in (
        ("two throwaway words", "throwaways", 8, CHEATS),
        ("two sound openers", "openers", 20, CHEATS - 1),
        ("two strong guesses", "two guesses", 20, 0),
        ("three strong guesses", "three guesses", 60, 0),
        (f"first-guess wins, {SHORT_LIST} words", "short at once", 60, 0),
    ):
        yield caught(what, within, [_wait([], draw(pool, within)) for _ in range(CHEATS)], target)
    late = [_wait(honest(player, LONG_RECORD), draw("throwaways", 8)) for player in range(CHEATS)]
    yield caught(f"throwaways after {LONG_RECORD} honest games", 8, late, CHEATS)
    for what, pool in (("throwaways", "throwaways"), ("sound openers", "openers")):
        histories = (
            [draw(pool, 1)[0] if day % 3 == 2 else honest(player, 1)[0] for day in range(60)]
            for player in range(CHEATS)
        )
        yield caught(f"{what} one day in three", 60, [_wait([], games) for games in histories])


async def rows() -> AsyncIterator[Row]:
    for key in GAMES:
        chance = Random(SEED)
        for row in measure(MODES[key].name, pools(MODES[key], chance), chance):
            yield row


def _named(weights: Sequence[list[float]]) -> bool:
    return unlikely_run(weights[-RECENT_GAMES:]) is not None


def _wait(before: list[list[float]], games: list[list[float]]) -> int | None:
    """After how many of the games their player is first named."""
    return next((n for n in range(1, len(games) + 1) if _named(before + games[:n])), None)
