"""Telling guesses from talk."""

import pytest

from bot.cogs.nonstop.service import chat
from bot.core.service.games import vocabulary
from bot.core.storage.places import Puzzle
from bot.engine import LANGUAGES
from bot.words import builtin
from tests.helpers.chat import say, switch_on

TALK = ("right", "Agree!", "**great**", "hello 👋", "sorry")
GREETINGS = {
    "de": "Tschüß", "en": "hello", "es": "Adiós", "fr": "désolé", "nl": "hallo", "pl": "cześć",
    "pt": "Ótimo", "ru": "Привет", "sv": "hallå", "tr": "HAYIR", "uk": "Дякую",
}  # fmt: skip


def played(world):
    return [word for (word,) in world.sql("SELECT word FROM moves ORDER BY game_id, turn")]


async def start(world, admin):
    await switch_on(world)
    return await admin.slash("admin nonstop", channel=world.channel)


@pytest.mark.parametrize(
    "typed",
    [
        "**crane**", "||crane||", "crane 🤞", "`crane`", "__*crane*__!", "||**crane?**|| 🤞🏽",
        "👩‍💻 crane ❤️", "crane <a:party_parrot:123456789012345678>",
    ],
)  # fmt: skip
def test_formatting_and_emoji_are_looked_through(typed):
    assert chat.single_word(typed) == "crane"


@pytest.mark.parametrize(
    "typed",
    ["", "🤞", "*crane", "~~crane~~", "> crane", "!crane", ":crane:", "**a** crane", "cr🤞ane"],
)
def test_other_messages_are_no_word(typed):
    assert chat.single_word(typed) is None


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_has_its_talk(code):
    assert chat.is_talk(LANGUAGES[code].fold(GREETINGS[code]), LANGUAGES[code])


@pytest.mark.parametrize("secret", ["vogue", "right"])
async def test_talk_is_ignored_whatever_the_secret_and_can_still_be_played(
    world, admin, ann, rig, secret
):
    rig(secret)
    await start(world, admin)
    assert [await say(ann, talk) for talk in TALK] == [""] * len(TALK)
    await say(ann, "||crane|| 🤞")
    await ann.guess_by_button(world.posts()[-1], "hello")
    await ann.guess("right")
    assert played(world) == ["crane", "hello", "right"]


async def test_talk_is_passed_over_as_a_secret(world, admin, monkeypatch):
    drawn = (Puzzle(word, builtin.ANSWERS) for word in ("right", "hello", "vogue"))
    monkeypatch.setattr(vocabulary, "random_puzzle", lambda *_: next(drawn))
    await start(world, admin)
    assert world.sql("SELECT secret FROM games") == [("vogue",)]


async def test_the_words_of_a_channels_own_list_are_never_talk(world, admin, ann):
    await admin.upload_words(("words.txt", b"hello\nsorry"), name="Manners")
    await admin.pick(await start(world, admin), "The list Manners")
    await say(ann, "right")
    await say(ann, "hello")
    assert played(world) == ["hello"]
