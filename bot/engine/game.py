"""A game as a secret and the guesses so far, from which the rest is derived."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import NamedTuple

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
    secret: str
    hard: bool = False
    guesses: tuple[str, ...] = ()

    @property
    def won(self) -> bool:
        return self.secret in self.guesses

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
        """Return the turns that these words would make against this game's secret."""
        clue, secret = self.mode.clue, self.secret
        turns = [Turn(word, None if word == CHEAT_CODE else clue(word, secret)) for word in words]
        return tuple(turns)

    def play(self, text: str, dictionary: Container[str]) -> "Game":
        """Return the game with `text` played as its next guess.

        Raise a Refusal if the guess isn't legal. A refused guess doesn't use up a turn.
        """
        if self.over:
            raise Refusal("This game is over.")
        word = self.mode.language.fold(text)
        if len(word) in (len(CHEAT_CODE), len(self.secret)) and not word.strip(_CHEAT_LETTERS):
            word = CHEAT_CODE
        if word not in (CHEAT_CODE, self.secret):
            self._check_word(word, dictionary)
            if self.hard:
                self._check_hard_mode(word)
        return Game(self.mode, self.secret, self.hard, (*self.guesses, word))

    def _check_word(self, word: str, dictionary: Container[str]) -> None:
        if not self.mode.language.is_letters(word):
            raise Refusal("A guess can only have letters in it.")
        if len(word) != len(self.secret):
            raise Refusal(
                "Your guess needs {length} letters, but it has {typed}.",
                length=len(self.secret),
                typed=len(word),
            )
        if word not in dictionary:
            raise Refusal("I don't know the word {word}.", word=self.mode.language.capitals(word))

    def _check_hard_mode(self, word: str) -> None:
        """Raise HardModeBreach unless the word uses every letter that earlier guesses found."""
        for earlier in self.guesses:
            if earlier == CHEAT_CODE:
                continue
            marked = list(zip(earlier, mark(earlier, self.secret), strict=True))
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
