"""How often the evidence flags an honest player, and how soon a cheater.

Each strategy has a pool of games in which every secret comes up equally often. Their cheating odds
are computed once, and each player's history is drawn from their strategy's pool.
"""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import cached_property, partial
from random import Random
from statistics import median

import numpy as np

from benchmarks.table import Row
from bot.coach.chances import win_chances
from bot.coach.feedback import Indices, clue_table, encode_words
from bot.coach.report import CoachRequest
from bot.cogs.moderation.service.evidence import RECENT_GAMES
from bot.cogs.play.service import dailies
from bot.engine import GAMES, MODES, Mode
from bot.engine.evidence import WinChance, cheating_odds, unlikely_run
from bot.words import builtin

SEED = 0
HONEST_PLAYERS, HONEST_GAMES = 1000, 100
CHEATERS, LONG_RECORD = 300, 500
SHORT_LIST = 30

_SHORT_LISTS, _DRAWS = 10, 8  # how many lists, and how often each of their words is the secret
_OPENERS = 30  # the best and the worst words, from which players choose theirs
_CONSIDERED = 25  # words that a strong player compares
_MAX_GUESSES = 20  # in a game that has no limit

Games = list[list[WinChance]]
# A strategy returns the next guess, given the turn, the words still possible and the secret.
Strategy = Callable[["SecretList", int, Indices, int], int]


class SecretList:
    """Secrets, known by their indices, and the clues between them."""

    def __init__(self, mode: Mode, words: str | tuple[str, ...], rng: Random) -> None:
        self.mode, self.key, self.rng = mode, words, rng
        self.words = builtin.secrets(words, mode) if isinstance(words, str) else words
        self.all = np.arange(len(self.words))
        self.clues = clue_table(mode, encode_words(self.words), encode_words(self.words))
        ranked = sorted(range(len(self.words)), key=partial(self.expected_remaining, self.all))
        self.best_openers, self.worst_openers = ranked[:_OPENERS], ranked[-_OPENERS:]

    @cached_property
    def best_opening_pair(self) -> tuple[int, int]:
        """Return the best opener, and the word that best follows it whatever its clue."""
        # A clue fits in a byte, so this packs the two clues of each secret into one number.
        first = self.clues[:, self.best_openers[0]].astype(np.intp) * 256
        sizes = (np.bincount(first + clues) for clues in self.clues.T)
        return self.best_openers[0], int(np.argmin([each @ each for each in sizes]))

    def expected_remaining(self, possible: Indices, guess: int) -> int:
        """Return a number proportional to how many words the guess leaves, on average."""
        sizes = np.bincount(self.clues[possible, guess])
        return int(sizes @ sizes)

    def random_word(self, words: Indices) -> int:
        return int(words[self.rng.randrange(len(words))])

    def play(self, strategy: Strategy, secret: int, recent_dailies: int = 0) -> list[WinChance]:
        """Play one game with the strategy, and return the chances of each of its guesses.

        The player remembers that `recent_dailies` other words were used lately, and rules them out.
        """
        recent = self.rng.sample(np.delete(self.all, secret).tolist(), recent_dailies)
        possible = np.delete(self.all, recent)
        guesses: list[int] = []
        while secret not in guesses and len(guesses) < (self.mode.limit or _MAX_GUESSES):
            guess = strategy(self, len(guesses), possible, secret)
            guesses.append(guess)
            possible = possible[self.clues[possible, guess] == self.clues[secret, guess]]
        played = tuple(self.words[guess] for guess in guesses)
        request = CoachRequest(self.mode.key, self.words[secret], False, played, self.key)
        return win_chances(request, frozenset(self.words[number] for number in recent))


def casual(secrets: SecretList, turn: int, possible: Indices, secret: int) -> int:
    """Guess a word that could win, but forget the clues one time in three."""
    return secrets.random_word(secrets.all if secrets.rng.random() < 1 / 3 else possible)


def consistent(secrets: SecretList, turn: int, possible: Indices, secret: int) -> int:
    """Guess only words that could win, which gives the most opportunities for luck."""
    return secrets.random_word(possible)


def strong(secrets: SecretList, turn: int, possible: Indices, secret: int) -> int:
    """Guess a word that could win and that leaves few others."""
    if len(possible) > max(_OPENERS, len(secrets.words) - 1):
        return secrets.rng.choice(secrets.best_openers)
    some = secrets.rng.sample(possible.tolist(), min(len(possible), _CONSIDERED))
    return int(min(some, key=partial(secrets.expected_remaining, possible)))


def cheat_after_poor_guesses(secrets: SecretList, turn: int, possible: Indices, secret: int) -> int:
    """Guess two of the worst openers, and then the secret."""
    return secrets.rng.choice(secrets.worst_openers) if turn < 2 else secret


def cheat_after_fixed_openers(
    secrets: SecretList, turn: int, possible: Indices, secret: int
) -> int:
    """Guess the same two good openers every day, and then the secret."""
    return secrets.best_opening_pair[turn] if turn < 2 else secret


def cheat_after_strong_guesses(
    count: int, secrets: SecretList, turn: int, possible: Indices, secret: int
) -> int:
    """Make `count` guesses as a strong player would, and then guess the secret."""
    return strong(secrets, turn, possible, secret) if turn < count else secret


HONEST_STRATEGIES: dict[str, Strategy] = {
    "casual": casual,
    "consistent": consistent,
    "strong": strong,
}
CHEATING_STRATEGIES: dict[str, Strategy] = {
    "throwaways": cheat_after_poor_guesses,
    "openers": cheat_after_fixed_openers,
    "two guesses": partial(cheat_after_strong_guesses, 2),
    "three guesses": partial(cheat_after_strong_guesses, 3),
}


def play_pools(mode: Mode, rng: Random) -> dict[str, Games]:
    """Return each strategy's pool of games, on the built-in list and on short lists."""
    secrets = SecretList(mode, builtin.ANSWERS, rng)
    found = {
        name: [secrets.play(strategy, secret) for secret in range(len(secrets.words))]
        for name, strategy in (HONEST_STRATEGIES | CHEATING_STRATEGIES).items()
    }
    lists = [tuple(rng.sample(secrets.words, SHORT_LIST)) for _ in range(_SHORT_LISTS)]
    on_short_lists = HONEST_STRATEGIES | {"at once": partial(cheat_after_strong_guesses, 0)}
    for name, strategy in on_short_lists.items():
        found[f"short {name}"] = [
            short.play(strategy, secret, dailies.days_before_repeat(SHORT_LIST))
            for short in (SecretList(mode, words, rng) for words in lists)
            for secret in [*range(SHORT_LIST)] * _DRAWS
        ]
    return found


def measure(game: str, played: dict[str, Games], rng: Random) -> Iterator[Row]:
    """Yield rows that say how many honest players and cheaters are flagged in one game."""
    odds = {name: list(map(cheating_odds, games)) for name, games in played.items()}
    strategies = list(HONEST_STRATEGIES)

    def draw(pool: str, count: int) -> list[list[float]]:
        return rng.choices(odds[pool], k=count)

    def honest(player: int, count: int, prefix: str = "") -> list[list[float]]:
        return draw(prefix + strategies[player % len(strategies)], count)

    def detection_row(what: str, within: int, waits: list[int | None], target: int = 0) -> Row:
        flagged = [wait for wait in waits if wait]
        typical = f", half of them by game {median(flagged):.0f}" if flagged else ""
        return Row(
            f"{game}: {what}, in {within} games",
            f"{len(flagged)} of {CHEATERS}{typical}",
            f"≥ {target}" if target else "",
            len(flagged) >= target,
        )

    for what, prefix in (("honest", ""), (f"honest, {SHORT_LIST} words", "short ")):
        records = (honest(player, HONEST_GAMES, prefix) for player in range(HONEST_PLAYERS))
        flagged = len([record for record in records if _is_flagged(record)])
        label = f"{game}: {what}, named in {HONEST_GAMES} games"
        yield Row(label, f"{flagged} of {HONEST_PLAYERS:,}", "0", not flagged)
    for what, pool, within, target in (
        ("two throwaway words", "throwaways", 8, CHEATERS),
        ("two sound openers", "openers", 20, CHEATERS - 1),
        ("two strong guesses", "two guesses", 20, 0),
        ("three strong guesses", "three guesses", 60, 0),
        (f"first-guess wins, {SHORT_LIST} words", "short at once", 60, 0),
    ):
        waits = [_games_until_flagged([], draw(pool, within)) for _ in range(CHEATERS)]
        yield detection_row(what, within, waits, target)
    late = [
        _games_until_flagged(honest(player, LONG_RECORD), draw("throwaways", 8))
        for player in range(CHEATERS)
    ]
    yield detection_row(f"throwaways after {LONG_RECORD} honest games", 8, late, CHEATERS)
    for what, pool in (("throwaways", "throwaways"), ("sound openers", "openers")):
        histories = (
            [draw(pool, 1)[0] if day % 3 == 2 else honest(player, 1)[0] for day in range(60)]
            for player in range(CHEATERS)
        )
        waits = [_games_until_flagged([], games) for games in histories]
        yield detection_row(f"{what} one day in three", 60, waits)


async def rows() -> AsyncIterator[Row]:
    for key in GAMES:
        rng = Random(SEED)
        for row in measure(MODES[key].name, play_pools(MODES[key], rng), rng):
            yield row


def _is_flagged(odds: Sequence[list[float]]) -> bool:
    return unlikely_run(odds[-RECENT_GAMES:]) is not None


def _games_until_flagged(before: list[list[float]], games: list[list[float]]) -> int | None:
    """Return after how many of `games` their player is first flagged, or None if never."""
    return next((n for n in range(1, len(games) + 1) if _is_flagged(before + games[:n])), None)
