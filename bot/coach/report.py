"""What the coach is asked and what it answers. No numpy here: the bot's process imports this."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Case:
    mode: str  # a key of MODES
    secret: str
    hard: bool
    guesses: tuple[str, ...]
    words: str | tuple[str, ...]  # a built-in list's key or the list itself, before `mode.secrets`
    closed: bool = False  # whether the game accepted no words but the list's


@dataclass(frozen=True, slots=True)
class Step:
    word: str
    before: int
    after: int
    remaining: tuple[str, ...]  # the words left after it, if few, less the offensive ones
    skill: int | None  # the cheat code has neither skill nor luck
    luck: int | None
    suggestion: str
    usually_left: float  # how many words the suggestion leaves, on average
    opener: bool

    @property
    def counted_skill(self) -> int | None:
        """An opener is a habit rather than a decision."""
        return None if self.opener else self.skill

    @property
    def counted_luck(self) -> int | None:
        return self.luck if self.before > 1 else None


@dataclass(frozen=True, slots=True)
class Review:
    steps: tuple[Step, ...]
    skill: int | None  # without the opener; None if there is nothing to score
    luck: int | None
    coach_line: tuple[str, ...]
    sampled: bool


@dataclass(frozen=True, slots=True)
class Advice:
    remaining: int
    letter: str | None  # an untried letter of a possible word, and of `guess` if it has one
    guess: str
    sampled: bool
