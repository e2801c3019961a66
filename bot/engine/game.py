"""A game as a secret and the guesses so far, from which the rest is derived."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import takewhile
from random import Random
from typing import NamedTuple

from bot.engine.evading import largest_group
from bot.engine.marks import Clue, Mark, mark
from bot.engine.modes import Mode
from bot.errors import Refusal

CHEAT_CODE = "xxxxx"
_CHEAT_LETTERS = "x\N{CYRILLIC SMALL LETTER HA}"  # which look just the same


class Turn(NamedTuple):
    """One guess and the clue that it got."""

    word: str
    clue: Clue | None  # None for the cheat code


class Game(NamedTuple):
    """An immutable game: playing a guess returns a new one."""

    mode: Mode
    secret: str  # a word, or several with spaces between, to be found in turn
    hard: bool = False
    guesses: tuple[str, ...] = ()
    alternatives: tuple[str, ...] = ()  # words that fit every clue, and may yet replace the secret

    @classmethod
    def deal(cls, mode: Mode, first: str, words: Iterable[str], chance: Random) -> "Game":
        """Return a new game about `first`, and as many of the other words as the mode takes."""
        others = [word for word in words if word != first]
        if len(others) < mode.words - 1:
            raise Refusal(
                "{game} needs a list of {count} words or more.", game=mode.name, count=mode.words
            )
        chance.shuffle(others)
        secret = " ".join([first, *others[: mode.words - 1]])
        return cls(mode, secret, alternatives=tuple(others) if mode.evasive else ())

    @property
    def found(self) -> tuple[str, ...]:
        """Return the secret words that have been reached and guessed."""
        return tuple(takewhile(self.guesses.__contains__, self.secret.split()))

    @property
    def word(self) -> str:
        """Return the secret word that is sought now, or the last one if all are found."""
        for word in self.secret.split():
            if word not in self.guesses:
                break
        return word

    @property
    def won(self) -> bool:
        return self.word in self.guesses

    @property
    def over(self) -> bool:
        return self.won or len(self.guesses) == self.mode.limit

    @property
    def cheated(self) -> bool:
        return CHEAT_CODE in self.guesses

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.turns_of(self.guesses)

    def turns_of(self, words: Iterable[str]) -> tuple[Turn, ...]:
        """Return the turns that these words would make against the word that is sought."""
        clue, secret = self.mode.clue, self.word
        turns = [Turn(word, None if word == CHEAT_CODE else clue(word, secret)) for word in words]
        return tuple(turns)

    def play(self, text: str, dictionary: Container[str]) -> "Game":
        """Return the game with `text` played as its next guess.

        Raise a Refusal if the guess isn't legal. A refused guess doesn't use up a turn.
        """
        if self.over:
            raise Refusal("This game is over.")
        word = self.mode.language.fold(text)
        if len(word) in (len(CHEAT_CODE), len(self.word)) and not word.strip(_CHEAT_LETTERS):
            word = CHEAT_CODE
        if word not in (CHEAT_CODE, self.word):
            self._check_word(word, dictionary)
            if self.hard:
                self._check_hard_mode(word)
        return self.after(word)

    def after(self, word: str) -> "Game":
        """Return the game after a guess that is known to be legal."""
        secret, others = self.secret, list[str]()
        if self.alternatives and word != CHEAT_CODE:  # which fixes the word that it reveals
            secret, *others = largest_group(self.mode, word, (secret, *self.alternatives))
        return Game(self.mode, secret, self.hard, (*self.guesses, word), tuple(others))

    def _check_word(self, word: str, dictionary: Container[str]) -> None:
        if not self.mode.language.is_letters(word):
            raise Refusal("A guess can only have letters in it.")
        if len(word) != len(self.word):
            raise Refusal(
                "Your guess needs {length} letters, but it has {typed}.",
                length=len(self.word),
                typed=len(word),
            )
        if word not in dictionary:
            raise Refusal("I don't know the word {word}.", word=self.mode.language.capitals(word))

    def _check_hard_mode(self, word: str) -> None:
        """Raise HardModeBreach unless the word uses every letter that earlier guesses found."""
        for earlier in self.guesses:
            if earlier == CHEAT_CODE:
                continue
            marked = list(zip(earlier, mark(earlier, self.word), strict=True))
            for position, (letter, found) in enumerate(marked):
                if found is Mark.IN_PLACE and word[position] != letter:
                    raise HardModeBreach(
                        "Hard mode: letter {position} must be {letter}.",
                        position=position + 1,
                        letter=self.mode.language.capitals(letter),
                    )
            revealed = Counter(letter for letter, found in marked if found is not Mark.ABSENT)
            for letter, needed in revealed.items():
                if word.count(letter) < needed:
                    raise _missing_letter(self.mode.language.capitals(letter), needed)


class HardModeBreach(Refusal):
    """A guess in hard mode ignores an earlier clue."""


def _missing_letter(letter: str, copies: int) -> HardModeBreach:
    if copies == 1:
        return HardModeBreach("Hard mode: the guess must contain {letter}.", letter=letter)
    return HardModeBreach(
        "Hard mode: the guess must contain {copies} {letter}s.", copies=copies, letter=letter
    )
