"""Sequence and the adversary, checked against plain code that shares nothing with the engine."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import CHEAT_CODE, LANGUAGES, MODES, Game
from bot.words import builtin


def colours(guess, secret):
    spare = Counter(s for g, s in zip(guess, secret, strict=True) if g != s)
    found = []
    for letter, there in zip(guess, secret, strict=True):
        is_yellow = letter != there and spare[letter] > 0
        spare[letter] -= is_yellow
        found.append(2 if letter == there else int(is_yellow))
    return tuple(found)


def counts(guess, secret):
    return len(set(guess) & set(secret)), sum(map(str.__eq__, guess, secret))


def dealt(base, language, seed, size):
    mode, random = MODES[base].variant(LANGUAGES[language]), Random(seed)
    words = random.sample(builtin.secrets(builtin.ANSWERS, mode), size)
    return Game.deal(mode, words[0], words, random), words, random


@pytest.mark.parametrize(("base", "clue"), [("adversary", colours), ("cinco-adversary", counts)])
@settings(max_examples=40, deadline=None)
@given(st.sampled_from(list(LANGUAGES)), st.integers(), st.integers(0, 12))
def test_the_adversary_keeps_the_most_words_and_never_lies(base, clue, language, seed, cheat_at):
    game, words, random = dealt(base, language, seed, 80)
    left, told, guesses = set(words), [], random.sample(words, len(words))
    guesses.insert(cheat_at, CHEAT_CODE)
    for guess in guesses:
        game = game.play(guess, words)
        told.append(game.turns[-1].clue)
        if guess == CHEAT_CODE:
            assert game.word in left
            left = {game.word}
            continue
        sizes = Counter(clue(guess, word) for word in left)
        largest = [each for each in sizes if sizes[each] == max(sizes.values())]
        assert told[-1] in largest
        assert sum(told[-1]) == min(map(sum, largest))
        left = {word for word in left if clue(guess, word) == told[-1]}
        assert game.won == (left == {guess})
        if game.won:
            break
    assert game.won
    assert [None if g == CHEAT_CODE else clue(g, game.secret) for g in game.guesses] == told


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(list(LANGUAGES)), st.integers())
def test_a_sequence_marks_every_guess_on_the_first_word_not_yet_guessed(language, seed):
    game, words, random = dealt("sequence", language, seed, 12)
    waiting, guesses = game.secret.split(), []
    assert len(set(waiting)) == 4
    while waiting and len(guesses) < 10:
        assert not game.over
        assert [turn.clue for turn in game.turns] == [colours(g, waiting[0]) for g in guesses]
        guesses.append(random.choice([word for word in words if word not in guesses]))
        game = game.play(guesses[-1], words)
        while waiting and waiting[0] in guesses:
            waiting.pop(0)
    assert (game.over, game.won) == (True, not waiting)
