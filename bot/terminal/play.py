"""`cinco play` and `cinco check`."""

import os
import random
import sys
from collections.abc import Collection, Container, Iterable
from pathlib import Path

from bot.coach.report import CoachRequest
from bot.cogs.coaching import render as coaching_render
from bot.cogs.coaching import tasks as coaching_tasks
from bot.core.render import text
from bot.core.render.results import reveal
from bot.engine import Counts, Game, HardModeBreach, Mark, Marks, Mode, notation, pluralize
from bot.errors import HostError, Refusal
from bot.terminal import load_words
from bot.words import builtin

_DEFAULT_FILE = Path("cinco-words.txt")
_LENGTH_PHRASES = {4: "a four", 5: "a five", 6: "a six", 7: "a seven", 8: "an eight"}
_COLOURS = {Mark.IN_PLACE: "\x1b[1;30;42m", Mark.ELSEWHERE: "\x1b[1;30;43m"}


def check(mode: Mode) -> None:
    """Ask for a word, and say whether it is in the dictionary."""
    known = mode.language.fold(input(_prompt(mode))) in _dictionary(mode, builtin.CLASSIC)
    print("It's a word!" if known else "It's not a word!")


def play(mode: Mode, file: Path | None, seed: int | None, *, hard: bool, review: bool) -> None:
    """Play one game. If there is a `file`, it supplies both the secrets and the dictionary."""
    mode.check_options(hard=hard)
    if review and not mode.has_one_secret:
        raise Refusal("{game} has no review, since it isn't about one fixed word.", game=mode.name)
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
    if file is None and mode.key == "cinco" and _DEFAULT_FILE.exists():
        file = _DEFAULT_FILE
    custom = load_words(file, mode) if file else None
    if custom and not mode.secrets(custom):
        raise HostError(f"{file} has no legal secret: every word in it repeats a letter.")
    if not custom:
        builtin.check_offered(mode)
    if seed is None and not (mode.gives_counts or mode.evasive):
        seed = _ask_seed()
    key = builtin.ANSWERS if seed is None else builtin.CLASSIC
    secrets = mode.secrets(custom or builtin.words(key, mode))
    secret = random.SystemRandom().choice(secrets) if seed is None else secrets[seed % len(secrets)]
    dictionary = builtin.dictionary(mode)
    if custom:
        dictionary = frozenset(custom)
    elif not mode.gives_counts:
        dictionary = _dictionary(mode, key)
    listed_only = dictionary is not builtin.dictionary(mode)
    play_to_end = _play_counts if mode.gives_counts else _play_marks
    others = (word for word in secrets if custom or word not in builtin.offensive(mode.language))
    game = play_to_end(
        Game.deal(mode, secret, others, random.Random(seed))._replace(hard=hard), dictionary
    )
    if review:
        request = CoachRequest(mode.key, secret, hard, game.guesses, custom or key, listed_only)
        _print_review(request)


def _dictionary(mode: Mode, key: str) -> Collection[str]:
    """Return the legal guesses: in five-letter English, the classic list and the list `key`."""
    if mode.is_five_letter_english:
        # Retired answers stay guesses.
        original = builtin.words(builtin.ORIGINAL_ANSWERS) if key == builtin.ANSWERS else ()
        return frozenset(builtin.words(builtin.CLASSIC) + builtin.words(key) + original)
    return builtin.dictionary(mode)


def _prompt(mode: Mode) -> str:
    return f"Enter {'an' if mode.length == 8 else 'a'} {mode.length}-letter guess: "


def _ask_seed() -> int | None:
    """Ask for a seed. Return None, for a random word, if the player just presses Enter."""
    while answer := input("Enter any integer: ").strip():
        try:
            return int(answer)
        except ValueError:
            print("That's not an integer. Type one, or just press Enter for a random word.")
    return None


def _play_counts(game: Game, dictionary: Container[str]) -> Game:
    print(f"Cinco!\nI'm thinking of {_LENGTH_PHRASES[game.mode.length]} letter word...")
    while not game.over:
        try:
            game = game.play(input("Your Guess? "), dictionary)
        except Refusal:
            print("I don't know that word.")
            continue
        clue = game.turns[-1].clue
        if game.won:
            print(_win_message(len(game.guesses), cheated=game.cheated))
        elif isinstance(clue, Counts):
            print(f"Matching: {clue.matching}\nIn-Place: {clue.in_place}")
        else:
            print(reveal(game.secret, game.mode))
    return game


def _play_marks(game: Game, dictionary: Container[str]) -> Game:
    if game.mode.words > 1:
        print(f"Word 1 of {game.mode.words}:")
    while not game.over:
        try:
            before, game = game, game.play(input(_prompt(game.mode)), dictionary)
        except HardModeBreach as breach:
            print(breach)
            continue
        except Refusal:
            continue  # the prompt comes again, with no row above it
        has_moved_on = game.found != before.found and not game.won
        _print_rows(before if has_moved_on else game, game.guesses[-1:])
        if has_moved_on and not game.over:
            print(f"Word {len(game.found) + 1} of {game.mode.words}:")
            _print_rows(game, game.guesses)
    if not game.won:
        print(f"You lost. The word was: {builtin.spelling(game.word, game.mode.language)}")
    else:
        print(_win_message(len(game.guesses), cheated=True) if game.cheated else "You won!")
    return game


def _print_rows(game: Game, words: Iterable[str]) -> None:
    for word, clue in game.turns_of(words):
        if clue is None or isinstance(clue, Counts):
            print(reveal(game.word, game.mode))
        else:
            letters = notation(word, clue, game.mode.language)
            print(" " * len(_prompt(game.mode)) + _coloured(letters, clue))


def _win_message(guesses: int, *, cheated: bool) -> str:
    ending = ",\nbut only by cheating." if cheated else "."
    return f"Correct! You got it in {pluralize(guesses, 'guess')}{ending}"


def _coloured(letters: str, marks: Marks) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return letters
    return "".join(
        f"{_COLOURS[mark]}{letter}\x1b[0m" if mark in _COLOURS else letter
        for letter, mark in zip(letters, marks, strict=True)
    )


def _print_review(request: CoachRequest) -> None:
    report = coaching_tasks.review(request)
    blocks = coaching_render.guesses(report, request) + coaching_render.summary(report, request)
    for block in filter(None, blocks):
        print("\n" + text.plain(block).replace("\n", "\n   "))
