"""The coach's requests and results.

The bot's own process imports it, so it must not import numpy.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CoachRequest:
    """The game that the coach is to review or give a hint for."""

    mode: str  # a key of MODES
    secret: str
    hard: bool
    guesses: tuple[str, ...]
    words: str | tuple[str, ...]  # a built-in list's key or the list itself, before `mode.secrets`
    listed_only: bool = False  # whether the game accepted no words but the list's


@dataclass(frozen=True, slots=True)
class GuessReview:
    """The coach's assessment of one guess."""

    word: str
    before: int  # how many words were possible before the guess
    after: int  # and how many after it
    remaining: tuple[str, ...]  # the words left, if there are few, without the offensive ones
    skill: int | None  # From the cheat code on, there is neither skill nor luck.
    luck: int | None
    suggestion: str
    mean_words_left: float  # how many words the suggestion leaves, on average
    own_words_left: float  # and how many the guess does
    is_opener: bool

    @property
    def scored_skill(self) -> int | None:
        """Return the skill, or None for the opener, which is a habit rather than a decision."""
        return None if self.is_opener else self.skill

    @property
    def scored_luck(self) -> int | None:
        """Return the luck, or None if only one word was possible."""
        return self.luck if self.before > 1 else None


@dataclass(frozen=True, slots=True)
class Review:
    """The coach's assessment of a finished game, guess by guess and overall."""

    steps: tuple[GuessReview, ...]
    skill: int | None  # without the opener; None if there is nothing to score
    luck: int | None
    coach_guesses: tuple[str, ...]  # what the coach would have played against this secret
    sampled: bool  # whether the figures come from a sample of the list


@dataclass(frozen=True, slots=True)
class Advice:
    """What the hints for a game in progress are made from."""

    remaining: int  # how many words are still possible
    letter: str | None  # an untried letter of a possible word, and of `guess` if it has one
    guess: str
    sampled: bool
    last_guess: bool = False  # If so, `letter` is in the secret, and `guess` could win.
