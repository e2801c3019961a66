"""The table of modes, which commands, boards, scoring and the solver follow."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product, starmap

from bot.engine.languages import ENGLISH, LANGUAGES, LENGTHS, USUAL_LENGTH, Language
from bot.engine.marks import Clue, Counts, Mark, Marks, mark
from bot.errors import Refusal
from bot.messages import N_, _


def _two_counts(marks: Marks) -> Clue:
    return Counts(len(marks) - marks.count(Mark.ABSENT), marks.count(Mark.IN_PLACE))


def _every_mark(marks: Marks) -> Clue:
    return marks


def _only_in_place(marks: Marks) -> Clue:
    return tuple(found if found is Mark.IN_PLACE else Mark.UNKNOWN for found in marks)


@dataclass(frozen=True)
class Mode:
    """The rules of a game: its clues, its guess limit, its language and word length."""

    base: str  # the key without a language or length, such as `wordle`
    summary: str
    clue_from_marks: Callable[[Marks], Clue]
    limit: int | None  # on the number of guesses
    loss_cost: int  # how many guesses a loss is worth in a score
    distinct_letters: bool = False
    has_hard_mode: bool = False
    words: int = 1  # how many secret words are found in turn
    evasive: bool = False  # whether the secret changes for as long as the clues let it
    language: Language = ENGLISH
    length: int = USUAL_LENGTH

    @cached_property
    def is_five_letter_english(self) -> bool:
        return self.language is ENGLISH and self.length == USUAL_LENGTH

    @cached_property
    def key(self) -> str:
        """Return the mode's identifier: `wordle`, `wordle-es`, `wordle-7` or `wordle-es-7`.

        Keys are stored in the database and in buttons, so they must not change.
        """
        return _key(self.base, self.language, self.length)

    @property
    def name(self) -> str:
        name = self.base.replace("-", " ").capitalize()
        if self.is_five_letter_english:
            return name
        language = [] if self.language is ENGLISH else [self.language.name]
        length = [] if self.length == USUAL_LENGTH else [_("{length} letters", length=self.length)]
        return f"{name} ({', '.join(language + length)})"

    def variant(self, language: Language, length: int = USUAL_LENGTH) -> "Mode":
        return MODES[_key(self.base, language, length)]

    @cached_property
    def has_one_secret(self) -> bool:
        """Return whether a game is about one fixed word, as reviews and the solver assume."""
        return self.words == 1 and not self.evasive

    @cached_property
    def gives_counts(self) -> bool:
        return self.clue_from_marks is _two_counts

    @cached_property
    def marks_every_letter(self) -> bool:
        return self.clue_from_marks is _every_mark

    def clue(self, guess: str, secret: str) -> Clue:
        return self.clue_from_marks(mark(guess, secret))

    def check_options(self, *, hard: bool) -> None:
        """Raise a Refusal if hard mode is asked for and this mode has none."""
        if hard and not self.has_hard_mode:
            raise Refusal("{game} has no hard mode; only Wordle does.", game=self.name)

    def allows(self, secret: str) -> bool:
        """Return whether the word can be a secret in this mode."""
        repeats = self.distinct_letters and len(set(secret)) < len(secret)
        return len(secret) == self.length and not repeats

    def secrets(self, words: Iterable[str]) -> tuple[str, ...]:
        """Return the words that can be secrets in this mode, in the same order."""
        return tuple(filter(self.allows, words))


def _key(base: str, language: Language, length: int) -> str:
    code = "" if language is ENGLISH else f"-{language.code}"
    return base + code + ("" if length == USUAL_LENGTH else f"-{length}")


class _ModeTable(dict[str, Mode]):
    """A dict that lists only the five-letter English modes, but can look up any variant's key."""

    def __missing__(self, key: str) -> Mode:
        return _variants()[key]


@cache
def _variants() -> dict[str, Mode]:
    """Return every mode in every language and length, by key."""

    def variant(mode: Mode, language: Language, length: int) -> Mode:
        if mode.limit is not None and length < USUAL_LENGTH:  # short words are harder
            mode = replace(mode, limit=mode.limit + 1, loss_cost=mode.loss_cost + 1)
        return replace(mode, language=language, length=length)

    varied = starmap(variant, product(MODES.values(), LANGUAGES.values(), LENGTHS))
    return {mode.key: mode for mode in varied}


_EVASIVE = N_("the word dodges your guesses, unranked")
MODES = _ModeTable(
    (mode.key, mode)
    for mode in (
        Mode(
            "cinco",
            N_("how many letters are right, unlimited guesses"),
            _two_counts,
            None,
            16,
            distinct_letters=True,
        ),
        Mode(
            "wordle",
            N_("a colour for every letter, {limit} guesses"),
            _every_mark,
            6,
            7,
            has_hard_mode=True,
        ),
        Mode("greens", N_("only letters in place, {limit} guesses"), _only_in_place, 6, 7),
        Mode("endless", N_("only letters in place, unlimited guesses"), _only_in_place, None, 21),
        Mode("sequence", N_("four words in turn, {limit} guesses"), _every_mark, 10, 11, words=4),
        Mode("adversary", _EVASIVE, _every_mark, None, 11, evasive=True),
        Mode(
            "cinco-adversary", _EVASIVE, _two_counts, None, 16, distinct_letters=True, evasive=True
        ),
    )
)
# The two main games, which have dailies and contests. The other modes are for practice.
GAMES = ("cinco", "wordle")
