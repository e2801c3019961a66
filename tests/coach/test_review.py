"""The coach's reviews and hints."""

import subprocess
import sys
from dataclasses import replace

import pytest

from bot.coach import position
from bot.coach.report import CoachRequest
from bot.coach.review import advise, review
from bot.engine import CHEAT_CODE, MODES, Game
from bot.words import builtin

WORDS = builtin.words(builtin.ANSWERS)[::12]
RHYMES = ("batch", "catch", "hatch", "latch", "match", "patch", "watch")


def request(secret, *guesses, mode="wordle", hard=False, words=RHYMES):
    return CoachRequest(mode, secret, hard, guesses, words)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_counts_follow_the_engine_and_the_coach_finds_the_secret(mode):
    possible = mode.secrets(WORDS)
    secret = possible[40]
    result = review(request(secret, "crane", "moist", secret, mode=mode.key, words=WORDS))
    for step in result.steps:
        assert step.before == len(possible)
        clue = mode.clue(step.word, secret)
        possible = tuple(word for word in possible if mode.clue(step.word, word) == clue)
        assert step.after == len(possible)
        assert step.remaining == (possible if len(possible) <= 8 else ())
        assert 0 <= step.skill <= 99
        assert 0 <= step.luck <= 99
    assert result.skill == round((result.steps[1].skill + result.steps[2].skill) / 2)
    assert result.coach_guesses[-1] == secret
    assert not result.sampled


@pytest.mark.parametrize("words", [RHYMES, WORDS], ids=["look-ahead", "entropy"])
def test_skill_and_advice_ignore_the_secret_but_luck_does_not(words):
    steps = [review(request(secret, words[0], words=words)).steps[0] for secret in words[:7]]
    assert len({(step.skill, step.suggestion, step.mean_words_left) for step in steps}) == 1
    assert steps[0].luck > max(step.luck for step in steps[1:])
    assert len({advise(request(secret, words=words)) for secret in words[:7]}) == 1


def test_walking_into_a_trap_is_poor_unless_hard_mode_forces_it():
    free = review(request("watch", "batch", "catch")).steps[1]
    assert free.skill < 50
    assert free.suggestion not in RHYMES
    forced = review(request("watch", "batch", "catch", hard=True)).steps[1]
    assert (forced.skill, forced.suggestion) == (99, "catch")


def test_the_coachs_line_is_legal_in_hard_mode():
    for secret in WORDS[:10]:
        game = Game(MODES["wordle"], secret, hard=True)
        for guess in review(request(secret, secret, hard=True, words=WORDS)).coach_guesses:
            game = game.play(guess, builtin.dictionary())
        assert game.won


@pytest.mark.parametrize(("last", "skill"), [("match", 99), ("clamp", 0)])
def test_only_a_possible_word_is_a_good_last_guess(last, skill):
    steps = review(request("watch", *["fuzzy"] * 5, last)).steps
    assert [step.skill for step in steps] == [0] * 5 + [skill]
    assert steps[-1].suggestion in RHYMES


def test_the_cheat_code_is_not_scored_and_teaches_nothing():
    result = review(request("watch", CHEAT_CODE, "watch"))
    cheat = result.steps[0]
    assert (cheat.skill, cheat.luck, cheat.before, cheat.after) == (None, None, 7, 7)
    assert result.skill is None


def test_offensive_words_are_never_suggested_or_listed():
    words = tuple(sorted(word for word in builtin.offensive() if len(word) == 5))[:6]
    result = review(request(words[0], words[1], words[0], words=words))
    shown = {*result.coach_guesses[:-1], advise(request(words[0], words=words[:1])).guess}
    for step in result.steps:
        shown |= {step.suggestion, *step.remaining}
    assert shown.isdisjoint(builtin.offensive())


def test_a_secret_that_left_its_list_is_put_back():
    result = review(request("ñandú", "ñandú", words=builtin.ANSWERS))
    assert result.steps[0].before == len(builtin.words(builtin.ANSWERS)) + 1


def test_a_large_list_is_sampled_but_counted_exactly(monkeypatch):
    monkeypatch.setattr(position, "MAX_EXACT_SECRETS", 100)
    monkeypatch.setattr(position, "SAMPLE_SIZE", 100)
    words = builtin.words(builtin.ANSWERS)[::5]
    game = request(words[0], "crane", words=words)
    result, other = review(game), review(replace(game, secret=words[-1], words=words[::-1]))
    assert result.sampled
    assert result.steps[0].before == len(words)
    assert result.steps[0].skill == other.steps[0].skill
    assert advise(replace(game, guesses=())).sampled


def test_a_very_long_game():
    guesses = builtin.words(builtin.CLASSIC)[:200]
    assert len(review(request("watch", *guesses, mode="endless")).steps) == 200


def test_advice_names_an_untried_letter_of_its_guess():
    advice = advise(request("watch", "batch"))
    assert advice.remaining == 6
    assert advice.letter in set(advice.guess) - set("batch")
    assert advise(request("least", "steal", words=("least", "steal"))).letter is None


def test_reports_need_no_numpy():
    code = "import sys, bot.coach.report; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_closed_dictionary_bounds_the_suggestions():
    words = ("batch", "catch", "hatch", "latch", "match", "patch", "watch")
    report = review(
        CoachRequest("wordle", "watch", False, ("batch", "catch", "watch"), words, listed_only=True)
    )
    assert {step.suggestion for step in report.steps} <= set(words)


@pytest.mark.parametrize("secret", ["sarge", "agora", "hands"])
def test_obscure_words_of_our_lists_are_not_suggested(secret):
    request = CoachRequest("wordle", secret, False, (), "classic")
    while (advice := advise(request)).remaining > 2 and advice.guess != secret:
        assert advice.guess in builtin.familiar()
        request = CoachRequest("wordle", secret, False, (*request.guesses, advice.guess), "classic")
    assert request.guesses


def test_a_hint_names_a_letter_while_a_useful_one_is_untried():
    guesses = ("witch", "above", "lobby", "spray")
    letter = advise(CoachRequest("greens", "gassy", False, guesses, "classic")).letter
    assert letter.isalpha()
    assert letter not in "".join(guesses)
