"""That changing the answers changes no earlier game and no seed.

The checksums, reviews and odds of the original lists were recorded before any answer changed.
"""

import hashlib

import pytest

from bot.coach.report import CoachRequest
from bot.cogs.coaching import service as coaching
from bot.cogs.coaching import tasks as coaching_tasks
from bot.cogs.lists import service as lists
from bot.cogs.moderation import tasks as moderation_tasks
from bot.cogs.moderation.service import evidence
from bot.cogs.play import storage as play_storage
from bot.cogs.play.service import dailies, practice
from bot.core.service import guessing
from bot.core.service.games import vocabulary
from bot.core.storage import games
from bot.core.storage.places import Puzzle
from bot.engine import LANGUAGES, LENGTHS, MODES
from bot.words import builtin
from tests.helpers.long_jobs import finish
from tests.helpers.service_server import PLACE

ORIGINAL = {
    "en": "45007f3eb8cc", "es": "7be8f59d629c", "de": "461fe7435423", "fr": "819a1a130fc2",
    "pt": "5e73c98bc946", "nl": "a382664cca79", "pl": "2a36d91820b8", "sv": "666da7f2c99b",
    "tr": "9a704f037875", "ru": "df785ec34be2", "uk": "d3580b1386ea",
}  # fmt: skip
CURRENT = "f8feed07e2aa"


def checksum(words):
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]


def every_length(key, language):
    modes = [MODES["wordle"].variant(language, length) for length in LENGTHS]
    return [word for mode in modes for word in builtin.words(key, mode)]


@pytest.mark.parametrize("code", ORIGINAL)
def test_the_original_answers_never_change(code):
    assert checksum(every_length("answers", LANGUAGES[code])) == ORIGINAL[code]


@pytest.mark.parametrize("code", ORIGINAL)
def test_the_lists_that_seeds_index_never_change(code):
    expected = "bb05675a3600" if code == "en" else ORIGINAL[code]
    assert checksum(every_length("classic", LANGUAGES[code])) == expected


def test_the_guesses_that_challenges_are_reviewed_against_never_change():
    assert checksum(builtin.words("guesses")) == "c62c8df978c8"


def test_the_current_answers_change_only_with_their_key():
    """Once this key has been released, other answers need another. See data/README.md."""
    words = [word for code in ORIGINAL for word in every_length(builtin.ANSWERS, LANGUAGES[code])]
    assert (builtin.ANSWERS, checksum(words)) == ("answers-2", CURRENT)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_retiring_answers_takes_no_game_off_offer(language):
    def offered(key):
        modes = [MODES["cinco"].variant(language, length) for length in LENGTHS]
        return {each for each in modes if len(builtin.secrets(key, each)) >= builtin.FEWEST_SECRETS}

    assert offered(builtin.ANSWERS) >= offered(builtin.ORIGINAL_ANSWERS)


@pytest.mark.parametrize(
    ("mode", "guesses", "steps", "coach_guesses", "chances"),
    [
        (
            "wordle",
            "crane moist phlox",
            [(2324, 96, 5, "raise"), (258, 97, 43, "toils"), (6, 82, 91, "flood")],
            "raise clump pylon phlox",
            [(0, 2324, False), (1, 258, False), (2, 6, True)],
        ),
        (
            "wordle-6",
            "planet mirror morgue",
            [(1688, 91, 3, "satire"), (91, 78, 67, "demise"), (2, 99, 74, "morgue")],
            "satire become morgue",
            [(0, 1688, False), (2, 2, True)],
        ),
        (
            "wordle-ru",
            "книга сосна война",
            [(910, 80, 70, "катер"), (19, 62, 63, "совет"), (3, 99, 82, "война")],
            "катер волна война",
            [(0, 910, False), (1, 19, False), (2, 3, True)],
        ),
        (
            "wordle-nl",
            "kamer stoel water",
            [(434, 90, 78, "toren"), (4, 74, 74, "dalen"), (1, 99, 50, "water")],
            "toren bizar water",
            [(0, 434, False)],
        ),
    ],
)
def test_a_daily_of_the_original_list_keeps_its_review_and_evidence(
    server, mode, guesses, steps, coach_guesses, chances
):
    db, secret = server.db, guesses.split()[-1]
    dailies.start(db, server.caller(2), "cinco")  # so that the place exists
    play_storage.add_puzzle(
        db, PLACE, mode, 10, Puzzle(secret, "answers"), late=False, spoiled=False
    )
    game_id = dailies.start(db, server.caller(1), mode).id
    for word in guesses.split():
        guessing.guess(db, server.caller(1), word, game_id)

    review = coaching_tasks.review(coaching.review_request(db, server.caller(1), game_id)[0])
    assert [(step.before, step.skill, step.luck, step.suggestion) for step in review.steps] == steps
    assert review.coach_guesses == tuple(coach_guesses.split())
    [game], _ = finish(evidence.load(db, [game_id]))
    assert moderation_tasks.win_chances([(game.request, game.ruled_out)]) == [chances]


@pytest.mark.parametrize("mode", ["wordle", "wordle-ru"])
def test_new_games_draw_from_the_current_answers(server, mode):
    game = games.get(server.db, dailies.start(server.db, server.caller(1), mode).id)
    assert game.word_list == builtin.ANSWERS
    assert vocabulary.random_puzzle(server.db, PLACE, MODES[mode]).word_list == builtin.ANSWERS
    review = coaching_tasks.review(
        CoachRequest(mode, game.secret, False, (game.secret,), game.word_list)
    )
    assert review.steps[0].before == len(builtin.words(builtin.ANSWERS, MODES[mode]))


def test_a_server_that_goes_back_to_our_words_gets_the_current_answers(server):
    lists.replace_answers(server.db, server.caller(), lists.Upload(("qwert",), {}, "en"))
    lists.replace_answers(server.db, server.caller(), None)
    assert vocabulary.word_list_key(server.db, PLACE, MODES["wordle"]) == builtin.ANSWERS


def test_a_seed_still_gives_a_retired_word(server):
    seed = builtin.words("answers", MODES["wordle-ru"]).index("война")
    options = practice.GameOptions("wordle-ru", False, False, seed, None)
    board = practice.start(server.db, server.caller(1), options)
    assert games.get(server.db, board.id).secret == "война"


@pytest.mark.parametrize(("mode", "word"), [("wordle", "noose"), ("wordle-ru", "война")])
def test_only_games_of_the_current_answers_lose_retired_suggestions(mode, word):
    assert word not in builtin.familiar(MODES[mode], builtin.ANSWERS)
    for key in ("answers", "classic", None):
        assert word in builtin.familiar(MODES[mode], key)


def test_a_retired_answer_keeps_its_spelling_and_meaning():
    assert builtin.spelling("копье", LANGUAGES["ru"]) == "копьё"
    assert builtin.definition("phlox")
