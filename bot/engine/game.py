"""A game is a secret and the guesses so far. Everything else is derived."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.marks import Clue, Mark, mark
from bot.engine.modes import Mode
from bot.engine.refusal import Refusal
from bot.engine.spelling import capitals, counted, normalise

CHEAT_CODE = "xxxxx"


class Turn(NamedTuple):
    word: str
    clue: Clue | None  # the cheat code earns none


@dataclass(frozen=True, slots=True)
class Game:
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
        return tuple(
            Turn(word, None if word == CHEAT_CODE else self.mode.clue(word, self.secret))
            for word in self.guesses
        )

    def play(self, text: str, dictionary: Container[str]) -> "Game":
        """The game one guess later. Raises a Refusal, which costs nothing, if it isn't legal."""
        if self.over:
            raise Refusal("This game is over.")
        word = normalise(text)
        if word not in (CHEAT_CODE, self.secret):
            self._check_word(word, dictionary)
            if self.hard:
                self._check_hard_mode(word)
        return Game(self.mode, self.secret, self.hard, (*self.guesses, word))

    def _check_word(self, word: str, dictionary: Container[str]) -> None:
        if word and not word.isalpha():
            raise Refusal("A guess is letters only.")
        if len(word) != len(self.secret):
            raise Refusal(f"A guess has {len(self.secret)} letters, and that has {len(word)}.")
        if word not in dictionary:
            raise Refusal(f"I don't know the word {capitals(word)}.")

    def _check_hard_mode(self, word: str) -> None:
        for earlier in self.guesses:
            if earlier == CHEAT_CODE:
                continue
            marked = list(zip(earlier, mark(earlier, self.secret), strict=True))
            for position, (letter, found) in enumerate(marked):
                if found is Mark.IN_PLACE and word[position] != letter:
                    raise HardModeBreach(f"letter {position + 1} must be {capitals(letter)}")
            lit = Counter(letter for letter, found in marked if found is not Mark.ABSENT)
            for letter, needed in lit.items():
                if word.count(letter) < needed:
                    copies = capitals(letter) if needed == 1 else f"{needed} {capitals(letter)}s"
                    raise HardModeBreach(f"the guess must contain {copies}")


class HardModeBreach(Refusal):
    def __init__(self, rule: str) -> None:
        super().__init__(f"Hard mode: {rule}.")


def victory(guesses: int, *, cheated: bool) -> str:
    ending = ",\nbut only by cheating." if cheated else "."
    return f"Correct! You got it in {counted(guesses, 'guess')}{ending}"
