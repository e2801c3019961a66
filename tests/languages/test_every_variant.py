"""Every language at every length, through the services and the coach."""

import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.coach.feedback import clue_table, encode_words
from bot.coach.report import CoachRequest
from bot.cogs.coaching import service as coaching
from bot.cogs.coaching import tasks as coaching_tasks
from bot.cogs.moderation import tasks as moderation_tasks
from bot.cogs.play.service import practice
from bot.cogs.play.service.practice import GameOptions
from bot.core.codes import Outcome
from bot.core.service import guessing
from bot.core.storage import games
from bot.engine import CHEAT_CODE, LANGUAGES, LENGTHS, MODES
from bot.errors import Refusal
from bot.words import builtin

WORDLES = [MODES["wordle"].variant(*pair) for pair in product(LANGUAGES.values(), LENGTHS)]


def answers(mode):
    return builtin.secrets(builtin.ANSWERS, mode)


def start(server, mode):
    game_id = practice.start(server.db, server.caller(), GameOptions(mode.key)).id
    return game_id, games.get(server.db, game_id).secret


def play(server, game_id, *words):
    for word in words:
        board = guessing.guess(server.db, server.caller(), word, game_id)
        assert board.notice is None
    return board


def others(mode, secret, count):
    return [word for word in answers(mode)[: count + 1] if word != secret][:count]


@pytest.mark.parametrize("wordle", WORDLES, ids=lambda mode: mode.key)
def test_a_game_in_every_mode_and_a_review(server, wordle):
    language = wordle.language
    for base in ("cinco", "greens", "endless", "wordle"):
        mode = MODES[base].variant(language, wordle.length)
        if base == "cinco" and len(answers(mode)) < 100:
            with pytest.raises(Refusal, match="too few words"):
                start(server, mode)
            continue
        game_id, secret = start(server, mode)
        [miss] = others(mode, secret, 1)
        typed = language.capitals(builtin.spelling(secret, language))
        assert play(server, game_id, miss, CHEAT_CODE, typed).outcome == Outcome.WON
    request, _ = coaching.review_request(server.db, server.caller(), game_id)
    steps = coaching_tasks.review(request).steps
    fitting = [w for w in answers(wordle) if wordle.clue(miss, w) == wordle.clue(miss, secret)]
    assert [step.word for step in steps] == [miss, CHEAT_CODE, secret]
    assert (steps[0].before, steps[0].after) == (len(answers(wordle)), len(fitting))


@pytest.mark.parametrize("key", ["cinco-tr", "greens-uk-4", "wordle-pl-8"])
def test_a_hint_and_the_evidence(server, key):
    mode = MODES[key]
    game_id, secret = start(server, mode)
    play(server, game_id, *others(mode, secret, 1))
    advice = coaching_tasks.advise(coaching.hint_request(server.db, server.caller(), game_id)[1])
    assert advice.guess in builtin.dictionary(mode)
    assert advice.letter is None or advice.letter in mode.language.alphabet
    play(server, game_id, secret)
    request, _ = coaching.review_request(server.db, server.caller(), game_id)
    assert moderation_tasks.win_chances([(request, frozenset())])[0]


@pytest.mark.parametrize("base", ["cinco", "wordle"])
def test_the_coach_skips_a_cheat_code_that_is_shorter_than_the_words(base):
    request = CoachRequest(
        f"{base}-7", "complex", False, (CHEAT_CODE,), ("complex", "problem", "country")
    )
    assert coaching_tasks.advise(request).remaining == 3
    assert coaching_tasks.review(request).steps[0].after == 3


@pytest.mark.parametrize("length", LENGTHS)
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32), letters=st.sampled_from(["ab", "aıй'", "abcdñłяїç"]))
def test_the_coachs_clues_are_the_engines(length, seed, letters):
    chance = random.Random(seed)
    words = ["".join(chance.choices(letters, k=length)) for _ in range(24)]
    for base in ("cinco", "wordle", "greens"):
        mode = MODES[base].variant(LANGUAGES["en"], length)
        table = clue_table(mode, encode_words(words), encode_words(words))
        pairs = {
            (table.item(row, column), mode.clue(guess, secret))
            for (row, secret), (column, guess) in product(enumerate(words), repeat=2)
        }
        assert len(pairs) == len(dict(pairs)) == len({clue for _, clue in pairs})


def test_too_few_secrets_are_refused_with_the_lengths_on_offer(server, monkeypatch):
    sizes = {4: 100, 5: 500, 6: 101, 7: 99, 8: 0}
    monkeypatch.setattr(builtin, "secrets", lambda _, mode: ("x" * 4,) * sizes[mode.length])
    for key, seed in product(("cinco-tr-7", "cinco-tr-8"), (None, 1)):
        with pytest.raises(Refusal, match=r"Türkçe has too few .* these lengths: 4, 5, 6\."):
            practice.start(server.db, server.caller(), GameOptions(key, seed=seed))
    assert server.sql("SELECT id FROM games") == []
    start(server, MODES["cinco-tr-4"])


@pytest.mark.parametrize(
    ("key", "limit"), [("wordle-4", 7), ("greens-es-4", 7), ("wordle-es", 6), ("wordle-8", 6)]
)
def test_only_four_letters_get_seven_guesses(server, key, limit):
    game_id, secret = start(server, MODES[key])
    *early, last = others(MODES[key], secret, limit)
    assert not play(server, game_id, *early).over
    assert play(server, game_id, last).outcome == Outcome.LOST
    assert MODES[key].loss_cost == limit + 1


@pytest.mark.parametrize("key", ["wordle-ru", "cinco-uk-8"])
def test_the_cheat_code_can_be_typed_on_a_cyrillic_keyboard(server, key):
    game_id, _ = start(server, MODES[key])
    assert play(server, game_id, "\N{CYRILLIC SMALL LETTER HA}" * 5).cheated
